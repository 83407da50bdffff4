from dataclasses import dataclass, field
from datetime import datetime, timedelta
from hashlib import blake2b
from uuid import UUID

from outbox import Envelope
from sagas.models import Case, CaseKind, Ignored, Saga, State
from sagas.names import is_name
from sagas.protocol import Reply


@dataclass(slots=True)
class Entry:
    """The audit of one change."""

    actor: str
    event: str
    step: str = ""
    direction: str = ""
    attempt: int = 0
    outcome: str = ""
    reason: str = ""
    # Free text, which is stored apart from the history.
    remark: str = ""
    user_id: str | None = None
    previous_state: str = ""
    duration: timedelta = timedelta()
    sent: str = ""


@dataclass(slots=True)
class Decision:
    """All that follows from one event. The saga itself is changed in memory."""

    saga: Saga
    now: datetime
    # None if there is nothing to audit: the saga is untouched, or only its timer was put off.
    entry: Entry | None = None
    timer_moved: bool = False
    messages: list[Envelope] = field(default_factory=list)
    opened: list[Case] = field(default_factory=list)
    # The step and direction that the saga has got past, closing the cases that held it there.
    answered: tuple[str, str] | None = None
    ignored: Ignored | None = None
    # The reply to the compensation of a stray effect.
    stray_reply: Reply | None = None
    data_changed: bool = False
    retried: bool = False
    # How long the step took, if it has just settled.
    step_duration: timedelta | None = None

    def audit(self, actor: str, event: str, outcome: str = "") -> Entry:
        """Make this decision a change of the saga, at its current step."""
        saga = self.saga
        entry = self.entry = Entry(actor, event, outcome=outcome)
        if saga.version:
            entry.previous_state = saga.state
            entry.step = saga.current_step
            entry.direction, entry.attempt = saga.progress.direction, saga.progress.attempt
        entry.duration = max(self.now - saga.updated_at, timedelta())
        saga.version += 1
        saga.updated_at += entry.duration
        return entry

    def explain(self, reason: str, remark: str = "") -> None:
        """A reason that is not a code may be personal, so it is kept as a remark."""
        assert self.entry
        if is_name(reason):
            self.entry.reason, self.entry.remark = reason, remark or self.entry.remark
        else:
            self.entry.reason, self.entry.remark = self.entry.outcome, remark or reason

    def open_case(
        self, kind: CaseKind, step: str, direction: str, reason: str, detail: str
    ) -> None:
        self.opened.append(
            Case(
                saga_id=self.saga.id,
                workflow=self.saga.workflow,
                kind=kind,
                step=step,
                direction=direction,
                reason=reason if is_name(reason) else kind,
                detail=detail,
                opened_at=self.now,
            )
        )

    def review(self, kind: CaseKind, reason: str, detail: str) -> None:
        """Hand the saga to a person, over its current step."""
        saga = self.saga
        self.open_case(kind, saga.current_step, saga.progress.direction, reason, detail)
        saga.deadline_at = None
        if saga.state != State.MANUAL_REVIEW:
            saga.go_to_review()

    def leave_step(self) -> None:
        """The saga is about to get past whatever may be holding it in review."""
        saga = self.saga
        if saga.state == State.MANUAL_REVIEW:
            self.answered = (saga.current_step, saga.progress.direction)

    def next_message_id(self, salt: str = "") -> UUID:
        """Derived from the saga's version, so it is unique without being random."""
        seed = f"{self.saga.version}:{len(self.messages)}:{salt}".encode()
        digest = blake2b(seed, key=self.saga.id.bytes, digest_size=10).digest()
        # The time comes first, as in other ids, to keep the indexes compact.
        return UUID(bytes=int(self.now.timestamp() * 1000).to_bytes(6) + digest, version=4)

    def chance(self) -> float:
        """From 0 to 1, and different for each saga and version."""
        return self.next_message_id().bytes[-1] / 255
