"""Reserving and releasing stock. Call these in a transaction on the inventory database."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.db import connections, router
from django.utils import timezone

from orders.services.inventory.models import Product, Reservation

# bulk_update builds a CASE with a branch for each product, which is slow for a long order.
# Served by the primary key.
_ADD = """
UPDATE inventory_product
SET available = available + (%(units)s::bigint[])[array_position(%(ids)s::bigint[], id)]
WHERE id = ANY (%(ids)s::bigint[])
"""


class OutOfStock(Exception):
    def __init__(self, skus: list[str]) -> None:
        super().__init__(", ".join(skus))
        self.skus = skus


def reserve(order_id: UUID, quantities: Mapping[str, int]) -> None:
    """Reserve every item or none. The database refuses a second reservation for an order."""
    products = _lock(quantities)
    available = {sku: count for _, sku, count in products}
    if short := sorted(sku for sku, wanted in quantities.items() if available.get(sku, 0) < wanted):
        raise OutOfStock(short)
    _add({id: -quantities[sku] for id, sku, _ in products})
    Reservation.objects.bulk_create(
        Reservation(order_id=order_id, product_id=id, quantity=quantities[sku])
        for id, sku, _ in products
    )


def release(order_id: UUID) -> None:
    """Put back whatever the order still holds."""
    held = Reservation.objects.filter(order_id=order_id, released_at=None)
    locked = held.select_for_update(of=("self",)).order_by("id")
    quantities = dict(locked.values_list("product__sku", "quantity"))
    _add({id: quantities[sku] for id, sku, _ in _lock(quantities)})
    held.update(released_at=timezone.now())


def was_reserved(order_id: UUID) -> bool:
    return Reservation.objects.filter(order_id=order_id).exists()


def _lock(skus: Iterable[str]) -> list[tuple[int, str, int]]:
    # Always in SKU order, or two orders that list the same items differently would deadlock.
    products = Product.objects.filter(sku__in=list(skus)).order_by("sku")
    return list(products.select_for_update(no_key=True).values_list("id", "sku", "available"))


def _add(units: dict[int, int]) -> None:
    with connections[router.db_for_write(Product)].cursor() as cursor:
        cursor.execute(_ADD, {"ids": list(units), "units": list(units.values())})
