from django.utils.translation import gettext_lazy as _

from orders.models import Order, Reason, Status
from sagas import TooLate

TOO_LATE = _("It is too late to cancel: we have already started to take the payment.")


def request_cancellation(order: Order) -> bool:
    """Ask the saga to undo the order, which is cancelled once it has. False if it is too late."""
    if order.status == Status.CANCELLED:
        return True
    try:
        order.saga.cancel(Reason.BY_CUSTOMER.value, actor="customer")
    except TooLate:
        return False
    return True
