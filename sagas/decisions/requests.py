from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import msgspec

from outbox import limits
from outbox.payloads import clean
from sagas.decisions.decision import Decision
from sagas.masking import sensitive_names
from sagas.models import Saga
from sagas.progress import Progress
from sagas.protocol import Ask, Request, key_for
from sagas.step import Step

if TYPE_CHECKING:
    from sagas.workflow import Workflow


def build_request(
    decision: Decision, workflow: "Workflow", step: Step, progress: Progress, ask: Ask
) -> Request:
    """Raises whatever the step's input function raises."""
    saga = decision.saga
    results: dict[str, Any] = {}
    if ask in (Ask.STATUS, Ask.MARK_UNDONE):
        data = None
    elif ask is Ask.MARK_DONE:
        data = (saga.forcing or {})["result"]
    elif step.input:
        data = clean(consult(step.input, saga), "The input")
    else:
        data, results = saga.data, dict(saga.results)
    return Request(
        message_id=decision.next_message_id(),
        destination=step.destination,
        type=f"{_operation(step, ask)}.requested",
        data=data,
        saga_id=saga.id,
        ask=ask,
        step=progress.known_as or step.name,
        attempt=progress.attempt,
        round=progress.round,
        key=key_for(saga.id, progress.known_as or step.name, progress.direction, progress.round),
        workflow=saga.workflow,
        workflow_version=saga.workflow_version,
        saga_version=saga.version,
        action=step.action.name,
        compensation=step.undo.name if step.undo else None,
        pivot=step.pivot,
        timeout_seconds=step.timeout.total_seconds(),
        expires_at=decision.now + limits.horizon(),
        results=results,
        failure=saga.failure,
        sensitive=sensitive_names(data, saga, workflow),
        effect_known=step.name in saga.results,
    )


def _operation(step: Step, ask: Ask) -> str:
    if ask is Ask.ACTION:
        return step.action.operation
    if ask is Ask.COMPENSATION:
        return step.undo.operation if step.undo else f"{step.action.operation}.undo"
    return f"{step.action.operation}.{ask}"


def consult(function: Callable[[Any, dict[str, Any]], Any], saga: Saga) -> Any:
    """Call a step's `input` or `when`. It gets copies, as it may change what it is given."""
    return function(*msgspec.json.decode(msgspec.json.encode([saga.data, saga.results])))
