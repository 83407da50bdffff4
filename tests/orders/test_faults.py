"""The order saga's real handlers, under every fault. `FAULT_DEPTH=2` tries every pair too."""

import os

import pytest
from django.core import mail

from orders.models import Money, Order, Reason, Status
from orders.services.delivery.models import Shipment
from orders.services.inventory.models import Product, Reservation
from orders.services.payments.models import Payment, SandboxEntry
from sagas.models import State
from sagas.testing import LandLate, Reject, Simulation, check_faults

pytestmark = pytest.mark.django_db(databases="__all__")

DEPTH = int(os.environ.get("FAULT_DEPTH", 1))
VOIDED = ["authorization", "void"]


def at_the_provider():
    entries = SandboxEntry.objects.filter(refusal="").order_by("id")
    return list(entries.values_list("kind", flat=True))


def all_or_nothing(saga):
    order = Order.objects.get(saga=saga)
    taken = 1_000_000 - Product.objects.get(sku="MUG").available
    held = sum(Reservation.objects.filter(released_at=None).values_list("quantity", flat=True))
    shipments = Shipment.objects.filter(status="created").count()
    payments = list(Payment.objects.values_list("status", flat=True))
    # A mail may be sent twice after a crash, but never one that is untrue.
    assert {message.subject.split()[-1] for message in mail.outbox} == {order.status}
    if saga.state == State.COMPLETED:
        assert (order.status, taken, held, shipments) == (Status.CONFIRMED, 2, 2, 1)
        assert (at_the_provider(), payments) == (["authorization", "capture"], ["captured"])
    else:
        assert (order.status, taken, held, shipments) == (Status.CANCELLED, 0, 0, 0)
        # A hold that lands after its decline comes when the customer has already been told.
        landed_late = saga.cases.filter(kind="contradiction").exists()
        assert (order.money, at_the_provider(), payments) in (
            (Money.NEVER_HELD, [], []),
            (Money.NEVER_HELD if landed_late else Money.RELEASED, VOIDED, ["voided"]),
        )


def test_an_order_is_all_or_nothing_under_every_fault(place):
    report = check_faults(
        lambda: place().saga, all_or_nothing, reset=mail.outbox.clear, depth=DEPTH
    )
    print(report.runs, dict(report.states), report.cases)
    assert set(report.states) == {State.COMPLETED, State.COMPENSATED, State.FAILED}
    assert not report.cases


def test_an_undeliverable_order_is_undone_under_every_fault(place):
    report = check_faults(
        lambda: place(country="AQ").saga, all_or_nothing, reset=mail.outbox.clear, depth=1
    )
    assert set(report.states) == {State.COMPENSATED, State.FAILED}
    assert not report.cases


def test_a_hold_that_lands_after_its_decline_opens_one_case_and_can_be_voided(place):
    order = place()
    declined = Reject("authorize-payment", Reason.PAYMENT_DECLINED.value)
    with Simulation(order.saga, LandLate("authorize-payment"), declined) as simulation:
        assert simulation.run().state == State.COMPENSATED
        assert [case.kind for case in simulation.cases] == ["contradiction"]
        assert at_the_provider() == ["authorization"]

        simulation.act("undo-stray")
        simulation.run()
        assert simulation.cases == []
    assert at_the_provider() == ["authorization", "void"]
