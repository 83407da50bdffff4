from uuid import UUID

from django.conf import settings

from orders.services.inventory import stock
from outbox import Envelope, Subscriber, publish

inventory = Subscriber("inventory:order-events", using=settings.SERVICE_DATABASES["inventory"])


@inventory.on("order.created")
def reserve(event: Envelope) -> None:
    try:
        stock.reserve(UUID(event.data["order"]), event.data["items"])
    except stock.OutOfStock as short:
        refusal = {"order": event.data["order"], "skus": short.skus}
        publish("inventory.refused", refusal, using=inventory.using)
    else:
        publish("inventory.reserved", event.data, using=inventory.using)


@inventory.on("payment.declined")
@inventory.on("payment.voided")
def release(event: Envelope) -> None:
    stock.release(UUID(event.data["order"]))
    publish("inventory.released", {"order": event.data["order"]}, using=inventory.using)
