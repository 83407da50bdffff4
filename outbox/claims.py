"""Takes messages from an outbox for a while, and settles each when its delivery ends."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import Error, connections
from django.db.models import F, QuerySet

from outbox import clock, limits, sql
from outbox.background import is_inline
from outbox.database import run
from outbox.models import Message
from outbox.payloads import describe

logger = logging.getLogger(__name__)

RENEW_EVERY_SECONDS = 1.0


class Claimed(NamedTuple):
    id: UUID
    destination: str
    deliveries: int
    created_at: datetime
    body: str


@dataclass(eq=False)
class Claim:
    """Messages for one destination that have all been delivered equally often."""

    source: str
    messages: list[Claimed]

    @property
    def destination(self) -> str:
        return self.messages[0].destination

    @property
    def deliveries(self) -> int:
        return self.messages[0].deliveries

    def only(self, messages: list[Claimed]) -> "Claim":
        return Claim(self.source, messages)

    def rows(self) -> QuerySet[Message]:
        """Its rows, but none that another relay has claimed since."""
        return Message.objects.using(self.source).filter(
            id__in=[message.id for message in self.messages], deliveries=self.deliveries
        )

    def acknowledge(self) -> None:
        run(self.source, sql.ACKNOWLEDGE, ids=[message.id for message in self.messages])

    def put_back(self, due_at: datetime | None = None, error: str | None = None) -> None:
        """Undo the claim, as the messages were not at fault. They keep their place by default."""
        self.rows().update(
            deliveries=F("deliveries") - 1,
            due_at=due_at or F("created_at"),
            last_error=error or F("last_error"),
        )


def claim(source: str, rooms: dict[str, int]) -> Claim | None:
    """Claim for the first destination in `rooms` that has anything due, and count a delivery."""
    now = clock.now()
    rows = run(
        source,
        sql.CLAIM,
        destinations=list(rooms),
        rooms=list(rooms.values()),
        now=now,
        lease_until=now + limits.LEASE,
    )
    messages = sorted(map(Claimed._make, rows), key=lambda message: message.created_at)
    return Claim(source, messages) if messages else None


class Renewer:
    """Keeps claims alive while they are being delivered, up to the time limit."""

    def __init__(self) -> None:
        self._held_since: dict[Claim, float] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    @contextmanager
    def renewing(self, held: Claim) -> Iterator[None]:
        with self._lock:
            self._held_since[held] = time.monotonic()
            if self._thread is None and not is_inline():
                self._thread = threading.Thread(target=self._work, name="sagas-lease", daemon=True)
                self._thread.start()
        try:
            yield
        finally:
            with self._lock:
                del self._held_since[held]

    def _work(self) -> None:
        while True:
            time.sleep(RENEW_EVERY_SECONDS)
            with self._lock:
                ages = {held: time.monotonic() - since for held, since in self._held_since.items()}
            for held, age in ages.items():
                if RENEW_EVERY_SECONDS < age < limits.time_limit():
                    self._renew(held)
            connections.close_all()

    def _renew(self, held: Claim) -> None:
        lease_until = clock.now() + limits.LEASE
        try:
            held.rows().filter(due_at__lt=lease_until).update(due_at=lease_until)
        except Error as error:
            logger.warning("Could not renew a claim on %s: %s", held.source, describe(error))


renewer = Renewer()
