from datetime import datetime
from typing import TYPE_CHECKING

from outbox.errors import Unknown
from sagas.decisions.decision import Decision
from sagas.decisions.events import Cancel, Event, Fault, Operation, Started, Timer, UndoStray
from sagas.decisions.moves import Moves
from sagas.decisions.operations import on_operation, on_undo_stray
from sagas.decisions.replies import on_parked, on_reply
from sagas.decisions.timers import on_fault, on_timer
from sagas.errors import TooLate
from sagas.models import Saga
from sagas.protocol import Outcome, Reply

if TYPE_CHECKING:
    from sagas.workflow import Workflow


def decide(saga: Saga, workflow: "Workflow | None", event: Event, now: datetime) -> Decision:
    """Move a saga in memory by one event, and say what must be committed with it."""
    decision = Decision(saga, now)
    if isinstance(event, Fault):
        on_fault(decision, event)
    elif isinstance(event, Reply) and event.outcome is Outcome.PARKED:
        on_parked(decision, event)
    elif workflow is None:
        raise Unknown(f"Workflow {saga.workflow!r} version {saga.workflow_version} is not defined")
    else:
        moves = Moves(decision, workflow)
        match event:
            case Reply():
                on_reply(moves, event)
            case Started():
                _on_start(moves)
            case Timer():
                on_timer(moves, event)
            case Cancel():
                _on_cancel(moves, event)
            case Operation():
                on_operation(moves, event)
            case UndoStray():
                on_undo_stray(moves, event)
    if decision.entry or decision.timer_moved:
        _summarise(saga)
    return decision


def _on_start(moves: Moves) -> None:
    moves.decision.audit("application", "start", "started")
    moves.renew_deadline()
    moves.forward()


def _on_cancel(moves: Moves, cancel: Cancel) -> None:
    if moves.saga.undoing:
        return
    if not moves.saga.cancellable:
        raise TooLate(
            f"Too late to cancel {moves.saga}: it has "
            + ("completed." if moves.saga.ended else "reached its point of no return.")
        )
    moves.decision.audit(cancel.actor, "cancel", "cancelled")
    moves.decision.explain(cancel.reason)
    moves.decision.leave_step()
    moves.turn_back(cancel.reason)


def _summarise(saga: Saga) -> None:
    if saga.ended:
        saga.next_attempt_at = None
        return
    progress = saga.progress
    saga.attempts = progress.attempt
    timers = () if saga.paused_at else (progress.due, saga.deadline_at)
    saga.next_attempt_at = min(filter(None, timers), default=None)
