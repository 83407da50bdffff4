"""Runs many handlers in one transaction so that none can harm another."""

import logging
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from django.db import Error, connections, transaction
from psycopg.errors import LockNotAvailable
from psycopg.pq import TransactionStatus

from outbox.database import control
from outbox.errors import NotNow
from outbox.secrecy import hidden, hiding

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Slow handlers commit in small groups, so that their locks and replies are not held back.
SECONDS_PER_TRANSACTION = 0.25

_FIRST = b"SAVEPOINT handler"
# Two batches that lock the same rows in different orders would deadlock. So only a batch's
# first handler, which holds nobody up, waits for a lock. A later one gives way, and the batch
# commits what it has.
_GIVE_WAY = b"RELEASE handler; SET LOCAL lock_timeout = '25ms'; SAVEPOINT handler"
_NEXT = b"RELEASE handler; SAVEPOINT handler"
_ROLL_BACK = b"ROLLBACK TO handler"
_CLOSING = b"RELEASE handler; SET LOCAL lock_timeout TO DEFAULT"


class Savepoints:
    """Each handler's savepoint is released with the opening of the next, in one round trip.

    `transaction.atomic` takes two, which cost more than a simple handler's own work.
    """

    def __init__(self, using: str) -> None:
        self.connection = connections[using]
        self.count = 0
        self.stop_at = time.monotonic() + SECONDS_PER_TRANSACTION

    def run(self, handler: Callable[[], T]) -> T:
        """If the handler raises it leaves no writes. Raises NotNow once the batch should end."""
        if self.count and time.monotonic() >= self.stop_at:
            raise NotNow
        connection, hooks = self.connection, len(self.connection.run_on_commit)
        self._open()
        try:
            result = self._guarded(handler)
        except BaseException as error:
            del connection.run_on_commit[hooks:]
            self._roll_back()
            if self.count > 1 and isinstance(error.__cause__, LockNotAvailable):
                self.stop_at = 0
                raise NotNow from error
            raise
        # Django drops every later on_commit hook when one raises, other handlers' too.
        connection.run_on_commit[hooks:] = [
            (savepoint_ids, partial(_run_hook, hook, hidden()), robust)
            for savepoint_ids, hook, robust in connection.run_on_commit[hooks:]
        ]
        return result

    def close(self) -> None:
        self.connection.validate_no_broken_transaction()
        if self.count:
            self._send(_CLOSING)

    def _open(self) -> None:
        try:
            self._send({0: _FIRST, 1: _GIVE_WAY}.get(self.count, _NEXT))
        except Error as error:
            # No handler's fault, and the batch cannot commit.
            self.connection.needs_rollback, self.stop_at = True, 0
            raise NotNow from error
        self.count += 1

    def _guarded(self, handler: Callable[[], T]) -> T:
        result = handler()
        status = self.connection.connection.pgconn.transaction_status
        # Or a success would be recorded for writes that cannot commit.
        if self.connection.needs_rollback or status != TransactionStatus.INTRANS:
            raise transaction.TransactionManagementError(
                "The handler returned after its writes were marked for rollback."
                " Catch database errors outside an inner transaction.atomic()."
            )
        return result

    def _roll_back(self) -> None:
        try:
            self._send(_ROLL_BACK)
            self.connection.needs_rollback = False
        except Error:
            # The connection is gone. This makes the batch's next statement fail.
            self.connection.needs_rollback = True

    def _send(self, statements: bytes) -> None:
        control(self.connection.connection, statements, self.connection.alias)


def _run_hook(hook: Callable[[], object], secrets: Collection[str]) -> None:
    with hiding(secrets):
        try:
            hook()
        except Exception:
            logger.exception("A handler's on_commit hook failed, and will not run again")


@contextmanager
def savepoints(using: str) -> Iterator[Savepoints]:
    """Use it inside `limited_transaction`."""
    batch = Savepoints(using)
    yield batch
    batch.close()
