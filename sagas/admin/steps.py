"""A saga's steps, as its page draws them."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from sagas import registry
from sagas.admin.words import word
from sagas.models import Saga, State
from sagas.progress import Progress, Status, Wait
from sagas.step import Step


class Drawn(NamedTuple):
    name: str
    participant: str
    look: str
    label: str
    pivot: bool
    current: bool
    progress: Progress | None


def current_step(saga: Saga) -> Step | None:
    workflow = registry.workflow_of(saga)
    return workflow.steps.get(saga.current_step) if workflow else None


def current_runbook(saga: Saga) -> Any:
    step = current_step(saga)
    return step.runbook if step else ""


def draw(saga: Saga) -> list[Drawn]:
    workflow = registry.workflow_of(saga)
    defined = workflow.steps if workflow else {}
    drawn = []
    for name in dict.fromkeys([*defined, *saga.steps]):
        step, progress = defined.get(name), saga.steps.get(name)
        pivot = step.pivot if step else saga.steps[name].pivot
        participant = step.action.participant if step else ""
        look, label = _look(saga, progress)
        drawn.append(
            Drawn(name, participant, look, label, pivot, name == saga.current_step, progress)
        )
    return drawn


def _look(saga: Saga, progress: Progress | None) -> tuple[str, str]:
    if progress is None:
        if saga.state == State.COMPLETED:
            return "ahead", _("Skipped")
        return "ahead", _("Not run") if saga.ended or saga.undoing else _("To come")
    troubled = saga.error_kind or progress.attempt > 1 or progress.wait is Wait.STATUS
    if progress.status is Status.DOING and troubled:
        return "doubt", _("In doubt")
    if progress.by_hand and not progress.in_flight:
        done = progress.status is Status.DONE
        return progress.status, _("Done by hand") if done else _("Undone by hand")
    return progress.status, word(progress.status, "status")
