"""What a saga does when its time is up. Silence is not failure: it asks before it undoes."""

from datetime import timedelta

from sagas.decisions.decision import Decision
from sagas.decisions.events import Fault, Timer
from sagas.decisions.moves import ATTEMPTS_SPENT, DEADLINE_PASSED, Moves
from sagas.models import CaseKind, State
from sagas.progress import Wait
from sagas.protocol import Direction

# A faulty saga keeps a timer, so that it goes on by itself once the code is mended.
AFTER_FAULT = timedelta(minutes=5)

# While its participant is paused, a saga puts its timer and its deadline off by this much.
WHILE_PAUSED = timedelta(minutes=5)


def on_timer(moves: Moves, timer: Timer) -> None:
    decision, saga = moves.decision, moves.saga
    if saga.ended or saga.paused_at or saga.progress.due is None:
        decision.timer_moved = not saga.ended
        return
    progress = saga.progress
    # Only an action has a status to ask for. Anything else is safe to send again.
    can_ask = progress.direction is Direction.DO and not saga.forcing

    if timer.paused and saga.deadline_at:
        saga.deadline_at = max(saga.deadline_at, decision.now) + WHILE_PAUSED
    if timer.paused and progress.wait and progress.wait is not Wait.BACKOFF:
        moves.wait(progress.wait, WHILE_PAUSED, queued=True)
        decision.timer_moved = True
    elif saga.deadline_at and decision.now >= saga.deadline_at:
        decision.audit("timer", "deadline", "expired")
        moves.give_up(DEADLINE_PASSED)
    elif progress.wait is Wait.BACKOFF:
        moves.spend_attempt()
        decision.audit("timer", "retry", "retried")
        if moves.in_review and progress.pivot and can_ask:
            moves.ask_status()
        else:
            moves.command()
    elif progress.wait and (timer.queued or progress.queued):
        # Once the message has left the queue, the participant gets a whole timeout more.
        moves.wait(progress.wait, moves.step.timeout, queued=timer.queued)
        decision.timer_moved = True
    else:
        _on_silence(moves, can_ask)


def _on_silence(moves: Moves, can_ask: bool) -> None:
    progress = moves.saga.progress
    if progress.wait is Wait.PENDING:
        moves.decision.audit("timer", "poll", "asked")
    else:
        moves.decision.audit("timer", "timeout", "no-answer")
        # An action's silence leads to a query, which belongs to the same attempt.
        if not can_ask or progress.wait is Wait.STATUS:
            moves.saga.note_error("no-answer", "No answer in time.")
            if not moves.has_attempts_left():
                return moves.give_up(ATTEMPTS_SPENT, cause="no-answer")
            moves.spend_attempt()
    if can_ask:
        moves.ask_status()
    else:
        moves.command()


def on_fault(decision: Decision, fault: Fault) -> None:
    saga = decision.saga
    saga.progress.due = decision.now + AFTER_FAULT
    if saga.state == State.MANUAL_REVIEW and saga.last_error == fault.error:
        decision.timer_moved = True
        return
    decision.audit("timer", "fault", "failed")
    decision.explain(fault.reason, fault.error)
    saga.note_error(fault.reason, fault.error)
    decision.review(CaseKind.FAULT, fault.reason, fault.error)
