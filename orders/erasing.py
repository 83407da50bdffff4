"""Erasing the shop's own copies of a customer's data, along with the saga's."""

from uuid import UUID

from orders import lifecycle
from orders.refunds import keys
from outbox import publish
from sagas import Saga


class RefundNotErased(Exception):
    pass


def erase_order(saga: Saga) -> None:
    # A live refund still needs the e-mail address, and an ended one has notes of its own.
    for refund in keys.sagas_of(lifecycle.lock(UUID(saga.key))):
        if not refund.erased:
            raise RefundNotErased(f"Erase this order's refund saga first: {refund.id}")
    lifecycle.erase(UUID(saga.key))
    publish("shipment.erase.requested", {"order": saga.key}, saga_id=saga.id)
