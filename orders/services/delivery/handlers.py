"""The delivery service as a saga participant."""

from uuid import UUID

from django.conf import settings

from orders.services.delivery import shipping
from outbox import Envelope, Subscriber
from sagas import Command, Participant, Rejected

delivery = Participant("delivery", using=settings.SERVICE_DATABASES["delivery"])
erasures = Subscriber("delivery.erasures", using=delivery.using)


@delivery.handler
def create(command: Command) -> dict[str, int]:
    data = command.data
    try:
        shipment = shipping.create(
            UUID(data["order"]), data["recipient"], data["address"], data["items"]
        )
    except shipping.Undeliverable as refusal:
        raise Rejected("undeliverable") from refusal
    return {"shipment": shipment}


@delivery.handler
def cancel(command: Command) -> None:
    order_id = UUID(command.data["order"])
    if not shipping.was_created(order_id):
        # A person marked the step done, and only they can stop the parcel.
        raise Rejected("booked-by-hand")
    shipping.cancel(order_id)


@erasures.on("shipment.erase.requested")
def erase(message: Envelope) -> None:
    shipping.erase(UUID(message.data["order"]))
