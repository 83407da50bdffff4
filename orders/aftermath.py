"""What came to light about an order's money after it ended. The order itself never changes then,
so this is read from its sagas' cases."""

from orders import steps
from orders.models import Money, Order
from sagas.models import Case, CaseKind
from sagas.protocol import Direction

# The reply that closes the case of a stray hold, and the event that a failed refund parks.
VOIDED = "payment.void.undone"
REFUND_EVENT = "stripe.refund.changed"


def money_of(order: Order) -> Money:
    """Where a cancelled order's money stands, counting payments that landed after a decline."""
    strays = Case.objects.filter(
        saga=order.saga_id,
        kind=CaseKind.CONTRADICTION,
        step__in=(steps.AUTHORIZE, steps.CAPTURE),
        direction=Direction.DO,
    )
    closers = list(strays.values_list("step", "closed_by"))
    if not closers or order.money == Money.MAYBE_CHARGED:
        return Money(order.money)
    if any(step == steps.CAPTURE for step, _closer in closers):
        return Money.MAYBE_CHARGED
    # A person's closing of the case is not the provider's word, so it promises nothing.
    voided = all(closer == VOIDED for _step, closer in closers)
    return Money.RELEASED if voided else Money.MAYBE_HELD


def refund_is_in_doubt(order: Order) -> bool:
    """The provider has taken back its word on the refund, and nobody has settled that yet."""
    cases = Case.objects.filter(saga=order.refund_saga_id, closed_at=None)
    return cases.filter(kind=CaseKind.PARKED, reason=REFUND_EVENT).exists()
