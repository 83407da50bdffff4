"""Where an order stands, in words fit for its customer."""

from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from orders import steps
from orders.ending import public_reason
from orders.models import Money, Order, Reason, Status
from sagas.models import Saga, State

PublicStatus = Literal["processing", "confirmed", "cancelled"]


class Standing(NamedTuple):
    status: PublicStatus
    reason: str | None
    guidance: str
    cancellable: bool = False


def standing(order: Order) -> Standing:
    if order.status == Status.CONFIRMED:
        return Standing("confirmed", None, _("Thank you. Your order is paid and confirmed."))
    if order.status == Status.CANCELLED:
        guidance = f"{Reason(order.reason).label} {Money(order.money).label}"
        return Standing("cancelled", order.reason, guidance)
    return Standing("processing", *_while_processing(order.saga), order.saga.cancellable)


def is_being_cancelled(saga: Saga) -> bool:
    return saga.undoing or saga.state in (State.COMPENSATED, State.FAILED)


def _while_processing(saga: Saga) -> tuple[str | None, str]:
    in_review = saga.state == State.MANUAL_REVIEW
    # An attempt to undo a capture in doubt may yet find the money taken, and go forward.
    unsure = saga.undoing and saga.current_step == steps.CAPTURE
    if is_being_cancelled(saga) and not unsure:
        reason = public_reason(saga)
        next_up = (
            _("Our team is finishing the cancellation, and will release any money held.")
            if in_review
            else _("We are cancelling it, and will release any money held.")
        )
        return reason.value, f"{reason.label} {next_up}"
    if in_review or unsure:
        return "under-review", _(
            "Our team is checking your order. Please do not order again: "
            "we will e-mail you as soon as it is settled."
        )
    if saga.last_error and saga.current_step in (steps.AUTHORIZE, steps.CAPTURE):
        return "payment-delayed", _(
            "Your payment is delayed, and we keep trying. Please do not order again: "
            "you will be charged at most once."
        )
    return None, _("We are working on your order, and will e-mail you the outcome.")
