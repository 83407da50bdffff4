"""The saga's steps as stages that a customer can follow."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from orders import steps
from orders.models import Order, Status
from orders.standing import is_being_cancelled
from sagas.progress import Status as StepStatus

STAGES = {
    steps.RESERVE: _("Stock reservation"),
    steps.AUTHORIZE: _("Payment authorization"),
    steps.DELIVER: _("Delivery booking"),
    steps.CAPTURE: _("Payment"),
    steps.CONFIRM: _("Confirmation"),
}
NOTES = {
    "done": _("Done"),
    "active": _("In progress"),
    "waiting": _("Waiting"),
    "failed": _("Not possible"),
    "undoing": _("Being undone"),
    "undone": _("Undone"),
    "skipped": _("Not started"),
    "stopped": _("Stopped"),
}
LOOKS = {
    StepStatus.DOING: "active",
    StepStatus.DONE: "done",
    StepStatus.REJECTED: "failed",
    StepStatus.UNDOING: "undoing",
    StepStatus.UNDO_REJECTED: "undoing",
    StepStatus.UNDONE: "undone",
}


class Stage(NamedTuple):
    title: str
    look: str
    note: str


def stages(order: Order) -> list[Stage]:
    looks = {step: _look(order, step) for step in STAGES}
    return [Stage(str(STAGES[step]), look, str(NOTES[look])) for step, look in looks.items()]


def _look(order: Order, step: str) -> str:
    if order.status == Status.CONFIRMED:
        return "done"
    progress = order.saga.steps.get(step)
    if progress is None:
        return "skipped" if is_being_cancelled(order.saga) else "waiting"
    look = LOOKS[progress.status]
    if progress.by_hand and look == "undone":
        return "stopped"  # As with the money, only a service's own answer is passed on.
    return look
