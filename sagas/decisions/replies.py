"""What a reply means to a saga."""

from datetime import timedelta

import msgspec

from sagas.decisions.decision import Decision
from sagas.decisions.moves import ATTEMPTS_SPENT, Moves
from sagas.models import CaseKind, Ignored, Saga
from sagas.progress import Progress, Status, Wait
from sagas.protocol import Direction, Outcome, Reply

# These say nothing final, so they count only for the latest request.
PASSING = (Outcome.FAILED, Outcome.PENDING, Outcome.ABSENT)

# The status in which each final answer leaves its step.
SETTLES_AS = {
    (Direction.DO, Outcome.SUCCEEDED): Status.DONE,
    (Direction.DO, Outcome.STRAY): Status.DONE,
    (Direction.DO, Outcome.MARKED): Status.DONE,
    (Direction.DO, Outcome.REJECTED): Status.REJECTED,
    (Direction.DO, Outcome.UNDONE): Status.UNDONE,
    (Direction.UNDO, Outcome.IRREVERSIBLE): Status.DONE,
    (Direction.UNDO, Outcome.UNDONE): Status.UNDONE,
    (Direction.UNDO, Outcome.STRAY): Status.UNDONE,
    (Direction.UNDO, Outcome.MARKED): Status.UNDONE,
    (Direction.UNDO, Outcome.REJECTED): Status.UNDO_REJECTED,
}


def on_reply(moves: Moves, reply: Reply) -> None:
    decision, saga = moves.decision, moves.saga
    if reply.stray:
        decision.stray_reply = reply
    elif not _counts(saga, reply):
        _ignore(decision, reply)
    elif saga.paused_at:
        decision.audit(moves.step.action.participant, "held", reply.outcome)
        saga.held = [*(saga.held or []), msgspec.to_builtins(reply)]
    else:
        decision.audit(
            moves.step.action.participant, "reply", reply.outcome
        ).attempt = reply.attempt
        if reply.outcome in PASSING:
            _keep_trying(moves, reply)
        else:
            _settle(moves, reply)


def _settle(moves: Moves, reply: Reply) -> None:
    decision, saga, progress = moves.decision, moves.saga, moves.saga.progress
    decision.step_duration = decision.now - (progress.since or decision.now)
    decision.leave_step()
    progress.by_hand = reply.outcome is Outcome.MARKED
    if moves.goal and _overtook_the_mark(saga, reply):
        detail = f"A person was marking the step, but first came {reply.type}."
        decision.open_case(CaseKind.CONTRADICTION, reply.step, reply.direction, "overtaken", detail)
    status = SETTLES_AS[reply.direction, reply.outcome]
    if status is Status.DONE:
        moves.succeed(reply.data)
    elif reply.outcome is Outcome.REJECTED:
        saga.forcing = None
        _on_rejection(moves, reply)
    elif reply.direction is Direction.UNDO:
        moves.undone()
    else:
        saga.forcing = None
        progress.settle(Status.UNDONE)
        decision.explain("undone-unasked")
        decision.review(CaseKind.UNDONE, "undone-unasked", "")


def _overtook_the_mark(saga: Saga, reply: Reply) -> bool:
    """Whether the participant did work that the person may also have done, or not know of."""
    if reply.direction is Direction.DO:
        succeeded = reply.outcome in (Outcome.SUCCEEDED, Outcome.STRAY)
        return succeeded and reply.data != (saga.forcing or {})["result"]
    return reply.outcome is Outcome.STRAY or (
        reply.outcome is Outcome.UNDONE and reply.step in saga.results
    )


def on_parked(decision: Decision, notice: Reply) -> None:
    """Needs no workflow, since a missing one may be why the message was parked."""
    saga = decision.saga
    is_own = bool(saga.current_step) and saga.progress.message == notice.causation_id
    if not (is_own or _is_awaited(saga, notice)):
        return decision.open_case(
            CaseKind.PARKED, notice.step, notice.direction, notice.reason, notice.error
        )
    decision.audit("relay", "dead-letter", notice.outcome)
    decision.explain(notice.reason, notice.error)
    saga.note_error(CaseKind.PARKED, notice.error)
    # No timer: to send it again unasked might kill another worker.
    saga.progress.due = None
    decision.review(CaseKind.PARKED, notice.reason, notice.error)


def _is_awaited(saga: Saga, reply: Reply) -> bool:
    progress = saga.steps.get(reply.step)
    return (
        progress is not None
        and progress.in_flight
        and (progress.direction, progress.round) == (reply.direction, reply.round)
        and not saga.ended
    )


def _counts(saga: Saga, reply: Reply) -> bool:
    if not _is_awaited(saga, reply):
        return False
    if reply.outcome not in PASSING:
        answer = (reply.direction, reply.outcome)
        # A person has undone it, so the compensation's own refusal no longer matters.
        overruled = saga.forcing and answer == (Direction.UNDO, Outcome.REJECTED)
        return answer in SETTLES_AS and not overruled
    progress = saga.progress
    if reply.outcome is Outcome.ABSENT and progress.wait is not Wait.STATUS:
        return False
    return reply.attempt == progress.attempt and progress.wait is not Wait.BACKOFF


def _keep_trying(moves: Moves, reply: Reply) -> None:
    if reply.outcome is Outcome.PENDING:
        seconds = moves.step.timeout.total_seconds()
        if reply.retry_after_seconds is not None:
            seconds = min(seconds, max(reply.retry_after_seconds, 0))
        return moves.wait(Wait.PENDING, timedelta(seconds=seconds))
    if reply.outcome is Outcome.FAILED:
        moves.saga.note_error(reply.reason or "error", reply.error)
        moves.decision.explain(reply.reason, reply.error)
    if not moves.has_attempts_left():
        moves.give_up(ATTEMPTS_SPENT, cause=reply.reason)
    elif reply.outcome is Outcome.FAILED:
        moves.back_off()
    else:
        moves.spend_attempt()
        moves.command()


def _on_rejection(moves: Moves, reply: Reply) -> None:
    saga, step = moves.saga, moves.step
    saga.progress.settle(SETTLES_AS[reply.direction, reply.outcome])
    saga.note_error(CaseKind.REJECTED, f"Rejected: {reply.reason}")
    moves.decision.explain(reply.reason)
    if reply.direction is Direction.DO and (moves.can_turn_back or step.pivot):
        moves.turn_back(reply.reason, reply.data)
    else:
        moves.decision.review(CaseKind.REJECTED, reply.reason, saga.last_error)


def _ignore(decision: Decision, reply: Reply) -> None:
    progress = decision.saga.steps.get(reply.step)
    if progress is None:
        decision.ignored = Ignored.ORPHAN
    elif _contradicts(progress, reply):
        decision.ignored = Ignored.CONTRADICTION
        detail = f"The step is recorded as {progress.status}, but then came {reply.type}."
        decision.open_case(
            CaseKind.CONTRADICTION, reply.step, reply.direction, reply.outcome, detail
        )
    elif _repeats(progress, reply):
        decision.ignored = Ignored.DUPLICATE
    else:
        decision.ignored = Ignored.LATE


def _repeats(progress: Progress, reply: Reply) -> bool:
    settles_as = SETTLES_AS.get((reply.direction, reply.outcome))
    return reply.direction is progress.direction and settles_as is progress.status


def _contradicts(progress: Progress, reply: Reply) -> bool:
    if reply.outcome is Outcome.STRAY:
        return True
    settles_as = SETTLES_AS.get((reply.direction, reply.outcome))
    if settles_as is None or reply.direction is not progress.direction:
        return False
    if reply.direction is Direction.DO and settles_as is Status.UNDONE:
        return False
    if progress.by_hand and reply.outcome is Outcome.REJECTED:
        return False
    if reply.round < progress.round:
        # Only a rejection leads to a new round.
        return reply.outcome is not Outcome.REJECTED
    return (
        reply.round == progress.round
        and not progress.in_flight
        and (settles_as is not progress.status)
    )
