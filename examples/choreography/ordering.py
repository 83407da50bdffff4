from uuid import UUID, uuid4

from django.db import transaction

from orders.services.inventory.catalogue import Listing
from outbox import publish

ADDRESS = {
    "line1": "Rua das Flores 10",
    "line2": "",
    "city": "São Paulo",
    "region": "",
    "postal_code": "01000-000",
}


def order_one(product: Listing, *, method: str = "pm_ok", country: str = "BR") -> UUID:
    order_id = uuid4()
    order = {
        "order": order_id,
        "items": {product.sku: 1},
        "amount": product.price,
        "currency": product.currency,
        "method": method,
        "recipient": "Ana Souza",
        "address": ADDRESS | {"country": country},
    }
    # A real shop would save its order in this transaction too.
    with transaction.atomic():
        publish("order.created", order)
    return order_id
