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
    stock.release(UUID(command.data["order"]))
