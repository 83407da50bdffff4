"""Reserve a customer's credit, then approve the order or store why not."""

from decimal import Decimal

from django.db import transaction
from django.db.models import F

from credit.models import Customer, Order
from sagas import Command, Participant, Rejected, Saga, Step, Workflow

customers = Participant("customers")
orders = Participant("orders")


@customers.handler
def reserve(command: Command) -> None:
    customer = Customer.objects.select_for_update().filter(pk=command.data["customer"]).first()
    if customer is None:
        raise Rejected("unknown-customer")
    total = Decimal(command.data["total"])
    if customer.credit < total:
        raise Rejected("insufficient-credit", available=customer.credit)
    customer.credit -= total
    customer.save()


@customers.handler
def release(command: Command) -> None:
    customer = Customer.objects.filter(pk=command.data["customer"])
    customer.update(credit=F("credit") + Decimal(command.data["total"]))


@orders.handler
def approve(command: Command) -> None:
    Order.objects.filter(pk=command.data["order"]).update(state="approved")


create_order = Workflow(
    "create-order",
    steps=[
        Step("reserve-credit", reserve, compensation=release, milestone="CREDIT_RESERVED"),
        Step("approve-order", approve, pivot=True),
    ],
)


@create_order.on_end
def store_reason(saga: Saga) -> None:
    if saga.failure:
        order = Order.objects.filter(pk=saga.data["order"])
        order.update(state="rejected", rejection_reason=saga.failure["reason"])


@transaction.atomic
def place_order(customer_id: int, total: Decimal) -> Order:
    order = Order.objects.create(customer_id=customer_id, total=total)
    data = {"order": order.pk, "customer": customer_id, "total": total}
    create_order.start(key=order.pk, data=data)
    return order
