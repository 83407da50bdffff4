"""One run of a consumer's transaction, which another thread may end while it waits.

A thread cannot be interrupted, but its transaction can. That frees the rest of its batch.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple
from uuid import UUID

import psycopg
from django.db import connections
from psycopg.pq import TransactionStatus

from outbox import compat, conf
from outbox.db import sockets
from outbox.errors import Requeue

# The notes on a message that is held up. The desk and the doctor look for them.
LOCKED = "It needs a row that another transaction has locked."
IN_STATEMENT = "It is waiting for its database: for a lock, or for a slow statement."
IN_HANDLER = "Its handler has not returned."


class Abandoned(BaseException):
    """The worker ended this transaction. No Exception, so that it is taken for nobody's failure."""


class Locked(Requeue):
    """The handler met a lock, in an attempt that waits for none."""


class MustRunAlone(Requeue):
    """Such an attempt may have changed what the handler did, as by a lock timeout that it hid."""


class Wait(NamedTuple):
    connection: Any
    # The message whose handler is running. None while the engine takes its own locks.
    message_id: UUID | None
    since: float

    def is_in_statement(self) -> bool:
        return compat.status(self.connection) is TransactionStatus.ACTIVE


class Attempt:
    def __init__(self, *, is_patient: bool = True) -> None:
        # If not, neither the engine nor a handler waits long for a lock.
        self.is_patient = is_patient
        # The on_commit hooks of the handlers that have committed. They run once it has ended.
        self.hooks: list[Callable[[], None]] = []
        self.wait: Wait | None = None
        self._is_abandoned = False
        self._lock = threading.Lock()

    def begin_wait(self, connection: Any, message_id: UUID | None = None) -> None:
        self.wait = Wait(connection, message_id, time.monotonic())

    def end_wait(self) -> None:
        with self._lock:
            self.wait = None
        if self._is_abandoned:
            raise Abandoned

    @contextmanager
    def as_running(self) -> Iterator[None]:
        token = running.set(self)
        try:
            yield
        finally:
            running.reset(token)

    @contextmanager
    def abandoning(self, wait: Wait) -> Iterator[bool]:
        """Roll it back, and yield True, if it is still in that wait. Its thread then waits here."""
        with self._lock:
            if self.wait is wait:
                self._is_abandoned = True
                _disconnect(wait)
            yield self.wait is wait


running: ContextVar[Attempt | None] = ContextVar("attempt", default=None)


def lock_limits() -> list[str]:
    """For the start of a consumer's transaction, whose rows a frozen peer may have locked."""
    is_impatient = (attempt := running.get()) and not attempt.is_patient
    return [lock_timeout(conf.LANE_LOCK_TIMEOUT_SECONDS)] if is_impatient else []


@contextmanager
def waiting(using: str, message_id: UUID | None = None) -> Iterator[None]:
    """If this block hangs, the worker rolls the batch back and releases every other message."""
    attempt = running.get() or Attempt()
    attempt.begin_wait(connections[using], message_id)
    try:
        yield
    finally:
        attempt.end_wait()


def is_lock_timeout(error: BaseException) -> bool:
    return isinstance(error.__cause__, psycopg.errors.LockNotAvailable)


def lock_timeout(seconds: float) -> str:
    return f"SET LOCAL lock_timeout = {round(seconds * 1000)}"


def _disconnect(wait: Wait) -> None:
    """Unlike pg_terminate_backend, this works through a pooler too."""
    if (driver := compat.driver_of(wait.connection)) is None:
        return
    # A server that is waiting for a lock would not notice that its client has gone.
    if wait.is_in_statement():
        with suppress(psycopg.Error):
            driver.cancel_safe(timeout=conf.STUCK_SECONDS)
    sockets.cut(driver)
