from uuid import UUID

from django.conf import settings

from orders.services.delivery import shipping
from outbox import Envelope, Subscriber, publish

delivery = Subscriber("delivery:order-events", using=settings.SERVICE_DATABASES["delivery"])


@delivery.on("payment.authorized")
def create(event: Envelope) -> None:
    order = event.data
    hold = {name: order[name] for name in ("order", "amount", "currency", "reference")}
    try:
        shipping.create(UUID(order["order"]), order["recipient"], order["address"], order["items"])
    except shipping.Undeliverable:
        publish("delivery.refused", hold, using=delivery.using)
    else:
        publish("delivery.created", hold, using=delivery.using)


@delivery.on("payment.lapsed")
def cancel(event: Envelope) -> None:
    shipping.cancel(UUID(event.data["order"]))
    publish("delivery.cancelled", event.data, using=delivery.using)
