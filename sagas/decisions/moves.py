"""The moves that a saga can make. Replies, timers and people choose among them."""

from collections.abc import Callable
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from outbox import Envelope
from outbox.payloads import describe
from outbox.secrecy import hiding
from sagas.decisions.decision import Decision
from sagas.decisions.requests import build_request
from sagas.masking import secrets_of
from sagas.models import CaseKind, Saga, State
from sagas.progress import Goal, Progress, Status, Wait
from sagas.protocol import ENDED, ENDINGS, Ask, Direction
from sagas.step import Step

if TYPE_CHECKING:
    from sagas.workflow import Workflow

# Where a saga cannot turn back, this many attempts bring in a person.
ATTEMPTS_BEFORE_REVIEW = 8
# The shortest wait between the attempts of a saga in review.
SLOWLY = timedelta(seconds=30)

ATTEMPTS_SPENT = "attempts-spent"
DEADLINE_PASSED = "deadline-passed"


def steps_to_undo(saga: Saga, workflow: "Workflow") -> list[Step]:
    """Latest first. A step in doubt is told even if it needs no compensation, to bar its action."""
    return [
        step
        for step in reversed(workflow.steps.values())
        if (progress := saga.steps.get(step.name))
        and (progress.in_flight or (progress.status is Status.DONE and step.undo))
    ]


class Moves:
    def __init__(self, decision: Decision, workflow: "Workflow") -> None:
        self.decision = decision
        self.saga = decision.saga
        self.workflow = workflow

    @property
    def step(self) -> Step:
        return self.workflow.steps[self.saga.current_step]

    @property
    def in_review(self) -> bool:
        return bool(self.saga.state == State.MANUAL_REVIEW)

    @property
    def can_turn_back(self) -> bool:
        saga = self.saga
        return not (saga.undoing or saga.forcing) and saga.current_step in self.workflow.compensable

    @property
    def goal(self) -> Goal | None:
        return Goal(self.saga.forcing["goal"]) if self.saga.forcing else None

    def forward(self) -> None:
        """Begin the next step, or complete."""
        saga = self.saga
        if saga.state != State.RUNNING:
            saga.go_forward()
            self.renew_deadline()
        for step in self.workflow.steps.values():
            if step.name not in saga.steps:
                return self.begin(step, Status.DOING)
        self.end(saga.end_completed)

    def turn_back(self, reason: str, details: dict[str, Any] | None = None) -> None:
        saga = self.saga
        saga.failure = {"step": saga.current_step, "reason": reason, "details": details or {}}
        if saga.state == State.RUNNING and not steps_to_undo(saga, self.workflow):
            self.end(saga.end_failed)
        else:
            self.back()

    def back(self) -> None:
        """Undo the latest step that may have had an effect, or end as compensated."""
        saga = self.saga
        step = next(iter(steps_to_undo(saga, self.workflow)), None)
        if step is None:
            return self.end(saga.end_compensated)
        if saga.state != State.COMPENSATING:
            saga.go_back()
            self.renew_deadline()
        self.begin(step, Status.UNDOING)

    def begin(self, step: Step, status: Status) -> None:
        self.saga.current_step, self.saga.error_kind = step.name, ""
        self.saga.steps[step.name] = Progress(status, pivot=step.pivot, since=self.decision.now)
        self.command()

    def end(self, transition: Callable[[], None]) -> None:
        saga = self.saga
        transition()
        saga.current_step = ""
        saga.deadline_at = saga.forcing = saga.paused_at = saga.held = None
        if self.workflow.ending:
            self.send(
                Envelope(
                    message_id=self.decision.next_message_id(),
                    destination=ENDINGS,
                    type=ENDED,
                    saga_id=saga.id,
                )
            )

    def succeed(self, result: Any) -> None:
        saga, step = self.saga, self.step
        saga.progress.settle(Status.DONE)
        saga.results[step.name] = result
        saga.milestone = step.milestone or saga.milestone
        saga.note_error()
        if self.goal is Goal.COMPLETE:
            return self.end(saga.end_completed)
        saga.forcing = None
        self.forward()

    def undone(self) -> None:
        self.saga.progress.settle(Status.UNDONE)
        if self.goal is Goal.STEP:
            self.saga.forcing = None
        self.back()

    def command(self) -> None:
        """Send the current step's action or compensation, or the mark that replaces it."""
        if self.saga.progress.direction is Direction.UNDO:
            self.request(Ask.MARK_UNDONE if self.goal else Ask.COMPENSATION, Wait.REPLY)
        else:
            self.request(Ask.MARK_DONE if self.goal else Ask.ACTION, Wait.REPLY)

    def ask_status(self) -> None:
        self.request(Ask.STATUS, Wait.STATUS)

    def request(self, ask: Ask, wait: Wait) -> None:
        progress = self.saga.progress
        try:
            request = build_request(self.decision, self.workflow, self.step, progress, ask)
        except Exception as error:
            with hiding(secrets_of(self.saga, self.workflow)):
                self.saga.note_error("input-failed", describe(error))
            self.decision.explain("input-failed", self.saga.last_error)
            self.stall(CaseKind.FAULT, "input-failed")
        else:
            self.send(request)
            progress.message = request.message_id
            self.wait(wait, self.step.timeout)

    def send(self, message: Envelope) -> None:
        assert self.decision.entry
        self.decision.messages.append(message)
        self.decision.entry.sent = message.type

    def wait(self, wait: Wait, time: timedelta, *, queued: bool = False) -> None:
        progress = self.saga.progress
        progress.wait, progress.queued = wait, queued
        progress.due = self.decision.now + (max(time, SLOWLY) if self.in_review else time)

    def back_off(self) -> None:
        attempt = self.saga.progress.attempt
        self.wait(Wait.BACKOFF, self.step.retry.wait_after(attempt, self.decision.chance()))

    def spend_attempt(self) -> None:
        self.saga.progress.attempt += 1
        self.decision.retried = True

    def has_attempts_left(self) -> bool:
        limit = self.step.retry.attempts or (None if self.can_turn_back else ATTEMPTS_BEFORE_REVIEW)
        return self.in_review or limit is None or self.saga.progress.attempt < limit

    def give_up(self, reason: str, cause: str = "") -> None:
        """The step's attempts or time are spent, and it is still in doubt."""
        self.decision.explain(reason)
        if self.can_turn_back:
            self.turn_back(reason)
        else:
            self.stall(CaseKind.STUCK, cause or reason)

    def stall(self, kind: CaseKind, reason: str) -> None:
        """Bring in a person, and keep trying slowly."""
        if not self.in_review:
            self.decision.review(kind, reason, self.saga.last_error)
        self.back_off()

    def renew_deadline(self) -> None:
        self.saga.deadline_at = self.decision.now + self.workflow.deadline
