"""Creating and cancelling shipments."""

from collections.abc import Collection, Mapping
from uuid import UUID

import pycountry
from django.utils import timezone

from orders.services.delivery.models import Country, Shipment


class Undeliverable(Exception):
    """The shop does not deliver to this country."""


def create(
    order_id: UUID, recipient: str, address: Mapping[str, str], items: Mapping[str, int]
) -> int:
    """Return the new shipment's id. The database refuses a second shipment for an order."""
    country = Country.objects.filter(code=address["country"], served=True).first()
    if country is None:
        raise Undeliverable(address["country"])
    shipment = Shipment.objects.create(
        order_id=order_id,
        recipient=recipient,
        line1=address["line1"],
        line2=address["line2"],
        city=address["city"],
        region=address["region"],
        postal_code=address["postal_code"],
        country=country,
        items=items,
    )
    return shipment.pk


def cancel(order_id: UUID) -> None:
    Shipment.objects.filter(order_id=order_id, status=Shipment.Status.CREATED).update(
        status=Shipment.Status.CANCELLED, cancelled_at=timezone.now()
    )


def add_missing_countries(*, unserved: Collection[str]) -> None:
    """Add every ISO 3166 country. One that exists stays as it is."""
    countries = [
        Country(code=country.alpha_2, name=country.name, served=country.alpha_2 not in unserved)
        for country in pycountry.countries
    ]
    Country.objects.bulk_create(countries, ignore_conflicts=True)
