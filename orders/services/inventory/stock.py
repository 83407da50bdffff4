"""Reserving and releasing stock. Call these in a transaction on the inventory database."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from django.utils import timezone

from orders.services.inventory.models import Product, Reservation


class OutOfStock(Exception):
    def __init__(self, skus: list[str]) -> None:
        super().__init__(", ".join(skus))
        self.skus = skus


def reserve(order_id: UUID, quantities: Mapping[str, int]) -> None:
    """Reserve every item or none. The database refuses a second reservation for an order."""
    products = _lock(quantities)
    available = {product.sku: product.available for product in products}
    if short := sorted(sku for sku, wanted in quantities.items() if available.get(sku, 0) < wanted):
        raise OutOfStock(short)
    for product in products:
        product.available -= quantities[product.sku]
    Product.objects.bulk_update(products, ["available"])
    Reservation.objects.bulk_create(
        Reservation(order_id=order_id, product=product, quantity=quantities[product.sku])
        for product in products
    )


def release(order_id: UUID) -> None:
    """Put back whatever the order still holds."""
    held = Reservation.objects.filter(order_id=order_id, released_at=None)
    locked = held.select_for_update(of=("self",)).order_by("id")
    quantities = dict(locked.values_list("product__sku", "quantity"))
    products = _lock(quantities)
    for product in products:
        product.available += quantities[product.sku]
    Product.objects.bulk_update(products, ["available"])
    held.update(released_at=timezone.now())


def was_reserved(order_id: UUID) -> bool:
    return Reservation.objects.filter(order_id=order_id).exists()


def _lock(skus: Iterable[str]) -> list[Product]:
    # Always in SKU order, or two orders that list the same items differently would deadlock.
    products = Product.objects.filter(sku__in=list(skus)).order_by("sku")
    return list(products.select_for_update(no_key=True))
