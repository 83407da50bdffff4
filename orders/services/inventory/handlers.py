"""The inventory service as a saga participant."""

from uuid import UUID

from django.conf import settings

from orders.services.inventory import stock
from sagas import Command, Participant, Rejected

inventory = Participant("inventory", using=settings.SERVICE_DATABASES["inventory"])


@inventory.handler
def reserve(command: Command) -> None:
    try:
        stock.reserve(UUID(command.data["order"]), command.data["items"])
    except stock.OutOfStock as short:
        raise Rejected("out-of-stock", skus=short.skus) from short


@inventory.handler
def release(command: Command) -> None:
    order_id = UUID(command.data["order"])
    if not stock.was_reserved(order_id):
        # A person marked the step done, and only they know what they took out.
        raise Rejected("reserved-by-hand")
    stock.release(order_id)
