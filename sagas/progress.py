"""Where one step of one saga stands."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

import msgspec

from sagas.protocol import Direction


class Status(StrEnum):
    DOING = "doing"
    DONE = "done"
    REJECTED = "rejected"
    UNDOING = "undoing"
    UNDO_REJECTED = "undo-rejected"
    UNDONE = "undone"


class Wait(StrEnum):
    """What the step's timer is for."""

    REPLY = "reply"
    STATUS = "status"
    # The participant is at work, so asking again spends no attempt.
    PENDING = "pending"
    BACKOFF = "backoff"


class Goal(StrEnum):
    """What a person is forcing, until the participants' ledgers have all recorded it."""

    STEP = "step"
    COMPLETE = "complete"
    COMPENSATED = "compensated"


class Progress(msgspec.Struct, omit_defaults=True):
    status: Status
    attempt: int = 1
    round: int = 1
    pivot: bool = False
    # A person marked it done or undone.
    by_hand: bool = False
    # The rest is kept only while the step is in flight.
    since: datetime | None = None
    message: UUID | None = None
    wait: Wait | None = None
    due: datetime | None = None
    # The last timer found its message, or the reply, still in a queue.
    queued: bool = False

    @property
    def in_flight(self) -> bool:
        return self.status is Status.DOING or self.status is Status.UNDOING

    @property
    def direction(self) -> Direction:
        forward = self.status in (Status.DOING, Status.DONE, Status.REJECTED)
        return Direction.DO if forward else Direction.UNDO

    def settle(self, status: Status) -> None:
        self.status = status
        self.since = self.message = self.wait = self.due = None
        self.queued = False
