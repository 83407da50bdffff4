"""What a reply means to a saga."""

from datetime import timedelta

from sagas.decisions.decision import Decision
from sagas.decisions.moves import ATTEMPTS_SPENT, Moves
from sagas.models import CaseKind, Ignored, Saga, State
from sagas.progress import Progress, Status, Wait
from sagas.protocol import Direction, Outcome, Reply

# These say nothing final, so they count only for the latest request.
PASSING = (Outcome.FAILED, Outcome.PENDING, Outcome.ABSENT)

POSSIBLE = {
    Direction.DO: {*PASSING, Outcome.SUCCEEDED, Outcome.STRAY, Outcome.REJECTED, Outcome.UNDONE},
    Direction.UNDO: {*PASSING, Outcome.UNDONE, Outcome.REJECTED, Outcome.IRREVERSIBLE},
}

# The status in which each final answer leaves its step.
SETTLES_AS = {
    (Direction.DO, Outcome.SUCCEEDED): Status.DONE,
    (Direction.DO, Outcome.STRAY): Status.DONE,
    (Direction.DO, Outcome.REJECTED): Status.REJECTED,
    (Direction.UNDO, Outcome.IRREVERSIBLE): Status.DONE,
    (Direction.UNDO, Outcome.UNDONE): Status.UNDONE,
    (Direction.UNDO, Outcome.REJECTED): Status.UNDO_REJECTED,
}


def on_reply(moves: Moves, reply: Reply) -> None:
    decision, saga = moves.decision, moves.saga
    if not _counts(saga, reply):
        return _ignore(decision, reply)
    progress = saga.progress
    entry = decision.audit(moves.step.action.participant, "reply", reply.outcome)
    entry.attempt = reply.attempt
    if reply.outcome in PASSING:
        return _keep_trying(moves, reply)

    decision.step_duration = decision.now - (progress.since or decision.now)
    if entry.previous_state == State.MANUAL_REVIEW:
        decision.answered = (reply.step, reply.direction)
    if reply.outcome is Outcome.REJECTED:
        _on_rejection(moves, reply)
    elif reply.outcome is not Outcome.UNDONE:
        saga.last_error = ""
        moves.succeed(reply.data)
    else:
        progress.settle(Status.UNDONE)
        if reply.direction is Direction.UNDO:
            moves.back()
        else:
            decision.explain("undone-unasked")
            decision.review(CaseKind.UNDONE, "undone-unasked", "")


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
    saga.last_error = notice.error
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
    if not _is_awaited(saga, reply) or reply.outcome not in POSSIBLE[reply.direction]:
        return False
    if reply.outcome not in PASSING:
        return True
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
        moves.saga.last_error = reply.error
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
    saga.last_error = f"Rejected: {reply.reason}"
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
    elif SETTLES_AS.get((reply.direction, reply.outcome)) is progress.status:
        decision.ignored = Ignored.DUPLICATE
    else:
        decision.ignored = Ignored.LATE


def _contradicts(progress: Progress, reply: Reply) -> bool:
    if reply.outcome is Outcome.STRAY:
        return True
    settles_as = SETTLES_AS.get((reply.direction, reply.outcome))
    if settles_as is None or reply.direction is not progress.direction:
        return False
    if reply.round < progress.round:
        # Only a rejection leads to a new round.
        return reply.outcome is not Outcome.REJECTED
    return (
        reply.round == progress.round
        and not progress.in_flight
        and (settles_as is not progress.status)
    )
