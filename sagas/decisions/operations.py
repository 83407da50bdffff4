"""What a person may do to a saga, and what comes of it."""

from typing import TYPE_CHECKING

import msgspec

from sagas.decisions.events import Move, Operation, UndoStray
from sagas.decisions.moves import Moves
from sagas.decisions.requests import build_request
from sagas.errors import Refused
from sagas.models import Saga
from sagas.progress import Goal, Progress, Status
from sagas.protocol import Ask, Reply

if TYPE_CHECKING:
    from sagas.workflow import Workflow

BY_OPERATOR = "operator"


def why_not(saga: Saga, move: Move) -> str | None:
    """The code of the refusal that this move would meet now."""
    if saga.ended:
        return "ended"
    if move is Move.RESUME:
        return None if saga.paused_at else "not-paused"
    if move is Move.CORRECT_DATA:
        return None
    if saga.paused_at:
        return "paused"
    if move is Move.PAUSE:
        return None
    progress = saga.progress
    if move is Move.RESEND:
        return "undone" if progress.status is Status.UNDONE else None
    if saga.forcing:
        return "forcing"
    past_pivot = any(p.pivot and p.status is Status.DONE for p in saga.steps.values())
    match move:
        case Move.CHECK if progress.status is not Status.DOING:
            return "no-query" if progress.status is Status.UNDOING else "not-in-doubt"
        case Move.COMPENSATE | Move.MARK_COMPENSATED if past_pivot:
            return "past-pivot"
        case Move.COMPENSATE if saga.undoing:
            return "undoing"
        case Move.MARK_COMPLETE if any(p.status is Status.UNDONE for p in saga.steps.values()):
            return "step-undone"
        case Move.MARK_COMPLETE if saga.undoing:
            return "undoing"
    return None


def on_operation(moves: Moves, operation: Operation) -> None:
    decision, saga = moves.decision, moves.saga
    if refusal := why_not(saga, operation.move):
        raise Refused(refusal)
    decision.audit(operation.actor, operation.move, "ordered").user_id = operation.user_id
    match operation.move:
        case Move.RESEND:
            _send_again(moves)
        case Move.CHECK:
            moves.ask_status()
        case Move.COMPENSATE:
            decision.leave_step()
            moves.turn_back(BY_OPERATOR)
        case Move.MARK_STEP_DONE | Move.MARK_COMPLETE:
            goal = Goal.STEP if operation.move is Move.MARK_STEP_DONE else Goal.COMPLETE
            saga.forcing = {"goal": goal, "result": operation.value}
            _send_again(moves)
        case Move.MARK_COMPENSATED:
            saga.forcing = {"goal": Goal.COMPENSATED, "result": None}
            if saga.undoing:
                _send_again(moves)
            else:
                decision.leave_step()
                moves.turn_back(BY_OPERATOR)
        case Move.CORRECT_DATA:
            saga.data, decision.data_changed = operation.value, True
        case Move.PAUSE:
            saga.paused_at = decision.now
        case Move.RESUME:
            _resume(moves)


def _send_again(moves: Moves) -> None:
    """A step that has been answered needs a new round, with a new key. One in doubt must not."""
    saga, progress = moves.saga, moves.saga.progress
    if progress.in_flight:
        moves.spend_attempt()
    else:
        if progress.status is Status.UNDONE:
            # Its case is filed under the direction that the step is about to leave.
            moves.decision.leave_step()
            saga.go_forward()
            moves.renew_deadline()
        status = Status.UNDOING if saga.undoing else Status.DOING
        saga.steps[saga.current_step] = Progress(
            status, round=progress.round + 1, pivot=progress.pivot, since=moves.decision.now
        )
    moves.command()


def _resume(moves: Moves) -> None:
    decision, saga = moves.decision, moves.saga
    pause = decision.now - (saga.paused_at or decision.now)
    if saga.deadline_at:
        saga.deadline_at += pause
    for held in saga.held or []:
        reply = msgspec.convert(held, Reply)
        reply.message_id = decision.next_message_id()
        decision.messages.append(reply)
    if saga.progress.due:
        saga.progress.due += pause
    saga.paused_at = saga.held = None


def why_no_stray(saga: Saga, workflow: "Workflow", step: str) -> str | None:
    definition, progress = workflow.steps.get(step), saga.steps.get(step)
    if not (saga.undoing and progress and progress.status in (Status.REJECTED, Status.UNDONE)):
        return "no-stray"
    return None if definition and definition.undo else "no-compensation"


def on_undo_stray(moves: Moves, stray: UndoStray) -> None:
    """The saga itself does not move, as it may have ended. The reply goes to the case."""
    if refusal := why_no_stray(moves.saga, moves.workflow, stray.step):
        raise Refused(refusal)
    progress = Progress(Status.UNDOING, round=stray.round)
    step = moves.workflow.steps[stray.step]
    request = build_request(moves.decision, moves.workflow, step, progress, Ask.COMPENSATION)
    request.stray = True
    request.message_id = moves.decision.next_message_id(salt=moves.decision.now.isoformat())
    moves.decision.messages.append(request)
