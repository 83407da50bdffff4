"""Runs many handlers in one transaction so that none can harm another."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from django.db import OperationalError, connections, transaction
from psycopg.errors import LockNotAvailable

from outbox.database import run
from outbox.errors import NotNow

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Slow handlers commit in small groups, so that their locks and replies are not held back.
SECONDS_PER_TRANSACTION = 0.25

# Two batches that lock the same rows in different orders would deadlock. So only a batch's
# first handler, which holds nobody up, waits for a lock. A later one gives way, and the batch
# commits what it has.
_GIVE_WAY = "SET LOCAL lock_timeout = '25ms'"
_WAIT_AGAIN = "SET LOCAL lock_timeout TO DEFAULT"


class Savepoints:
    def __init__(self, using: str) -> None:
        self.using = using
        self.count = 0
        self.stop_at = time.monotonic() + SECONDS_PER_TRANSACTION

    def run(self, handler: Callable[[], T]) -> T:
        """If the handler raises it leaves no writes. Raises NotNow once the batch should end."""
        if self.count and time.monotonic() >= self.stop_at:
            raise NotNow
        if self.count == 1:
            run(self.using, _GIVE_WAY)
        self.count += 1
        connection = connections[self.using]
        earlier_hooks = len(connection.run_on_commit)
        try:
            with transaction.atomic(using=self.using):
                result = handler()
                # Django would roll back in silence, and a success would have no effect.
                if connection.needs_rollback:
                    raise transaction.TransactionManagementError(
                        "The handler returned after its writes were marked for rollback."
                        " Catch database errors outside an inner transaction.atomic()."
                    )
                # Django drops every later on_commit hook when one raises, other handlers' too.
                connection.run_on_commit[earlier_hooks:] = [
                    (savepoint_ids, partial(_run_hook, hook), robust)
                    for savepoint_ids, hook, robust in connection.run_on_commit[earlier_hooks:]
                ]
                return result
        except OperationalError as error:
            if self.count > 1 and isinstance(error.__cause__, LockNotAvailable):
                self.stop_at = 0
                raise NotNow from error
            raise


def _run_hook(hook: Callable[[], object]) -> None:
    try:
        hook()
    except Exception:
        logger.exception("A handler's on_commit hook failed, and will not run again")


@contextmanager
def savepoints(using: str) -> Iterator[Savepoints]:
    batch = Savepoints(using)
    yield batch
    if batch.count > 1:
        run(using, _WAIT_AGAIN)
