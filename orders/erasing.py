"""Erasing the shop's own copies of a customer's data, along with the saga's."""

from uuid import UUID

from orders import lifecycle
from orders.services.delivery.handlers import erasures
from sagas import Saga


def erase_order(saga: Saga) -> None:
    lifecycle.erase(UUID(saga.key))
    erasures.send("shipment.erase.requested", {"order": saga.key}, saga_id=saga.id)
