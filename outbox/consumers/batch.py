"""Runs many handlers in one transaction, so that each sees and does what it would alone."""

import logging
import re
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from typing import Any, NoReturn, TypeVar

from django.db import Error, OperationalError, ProgrammingError, connections, transaction
from psycopg.pq import TransactionStatus

from outbox import compat, conf
from outbox.consumers.context import in_batch, in_own_context
from outbox.db import attempts, sessions
from outbox.db.read_only import ReadOnly
from outbox.db.statements import Statement, as_statements
from outbox.db.transactions import limited_transaction, time_limits
from outbox.errors import BrokenRule, Requeue, Unavailable
from outbox.messages.envelope import Envelope
from outbox.messages.writer import Stored
from outbox.telemetry import crashes
from outbox.telemetry.error_text import describe
from outbox.telemetry.redaction import hidden, hiding

logger = logging.getLogger(__name__)

T = TypeVar("T")

NO_COMMIT = (
    "A transactional handler must not commit, roll back or close its connection: the engine"
    " commits its writes together with the record of them. Use transaction.atomic() instead."
)
ONE_DATABASE = (
    "A transactional handler may write only to its own database, {own!r}, but this one tried"
    " {other!r}, where a retry would repeat the write. Give the query .using({own!r}), or move it"
    " to a step of its own."
)

# A cursor WITH HOLD is run at COMMIT, and this one fails. So nothing can commit until it is closed.
_GUARD = """
DECLARE no_commit CURSOR WITH HOLD FOR
    SELECT concat('a transactional handler must not commit', pg_sleep(0))::int
"""
_BEGIN = (_GUARD, "SAVEPOINT handler")
_CLOSES_GUARD = re.compile(r"\bclose\s+all\s*(;|$)", re.IGNORECASE)
_END = ("RELEASE handler", "CLOSE no_commit", "SET LOCAL lock_timeout TO DEFAULT")


class Savepoints:
    """Each handler runs under a savepoint, and one round trip separates it from the next."""

    def __init__(self, using: str) -> None:
        self.connection: Any = connections[using]
        try:
            self._baseline = baseline = sessions.baseline(self.connection)
        except OperationalError as error:
            raise Unavailable(describe(error)) from error
        # Inside a test's transaction, which never commits, running alone would free no lock.
        self._can_commit = not self.connection.in_atomic_block
        self._stop_at = 0.0
        self._has_begun = False
        self._attempt = attempts.running.get() or attempts.Attempt()
        # Whether an earlier handler's writes are in this transaction.
        self._is_shared = False
        is_patient = self._attempt.is_patient
        self._patience = conf.LOCK_TIMEOUT_SECONDS if is_patient else conf.LANE_LOCK_TIMEOUT_SECONDS
        self._must_run_alone = self._met_lock = False
        self._broken_rule = ""
        # Deferred triggers fire while the handler's settings hold, and their errors are its own.
        self._between_handlers = "; ".join(
            [
                *("SET CONSTRAINTS ALL IMMEDIATE", baseline.defer, baseline.reset),
                *(*time_limits(), attempts.lock_timeout(self._patience)),
                *("RELEASE handler", "SAVEPOINT handler"),
            ]
        )
        self._interceptions = ExitStack()
        self._others: list[ReadOnly] = []
        self._in_handler = False

    @contextmanager
    def transaction(self, *locking: Statement[Any]) -> Iterator[list[Statement[Any]]]:
        """As `limited_transaction`. Call `run` inside it."""
        with limited_transaction(self.connection.alias, *locking, *as_statements(*_BEGIN)) as last:
            self._stop_at = time.monotonic() + conf.TRANSACTION_SECONDS
            last += as_statements(*_END)
            with self._interceptions:
                yield last

    def run(self, handler: Callable[[], T], message: Envelope) -> T:
        """If the handler raises it leaves no writes.

        Raises Requeue if it must wait for the next batch, and BrokenRule if this batch is lost.
        """
        self._begin()
        earlier_hooks = len(compat.commit_hooks(self.connection))
        self._must_run_alone, self._met_lock = not self._baseline.drops_temporary_tables, False
        try:
            self._attempt.begin_wait(self.connection, message.message_id)
            try:
                result = self._watch(handler)
                self._keep()
            finally:
                self._attempt.end_wait()
        except BaseException as error:
            del compat.commit_hooks(self.connection)[earlier_hooks:]
            self._roll_back()
            if self._broken_rule and not isinstance(error, attempts.Abandoned):
                raise BrokenRule(self._broken_rule, message.message_id) from error
            if self._must_run_alone and not self._is_alone() and isinstance(error, Exception):
                raise self._requeue() from error
            raise
        finally:
            # A lane gives the handler a transaction of its own, so its batch can go on.
            if self._must_run_alone and self._attempt.is_patient:
                self._stop_at = 0
        self._is_shared = True
        hooks = compat.commit_hooks(self.connection)
        if added := hooks[earlier_hooks:]:
            hooks[earlier_hooks:] = [each for each in added if isinstance(each[1], Stored)]
            if own := [hook for _, hook, _ in added if not isinstance(hook, Stored)]:
                self.connection.on_commit(partial(_hand_over, partial(_run_hooks, own, hidden())))
        return result

    def _is_alone(self) -> bool:
        """Whether the handler has the transaction to itself, with no lock timeout of ours."""
        return self._attempt.is_patient and not self._is_shared

    def _requeue(self) -> Requeue:
        if self._attempt.is_patient:
            return Requeue()
        return attempts.Locked() if self._met_lock else attempts.MustRunAlone()

    def _begin(self) -> None:
        is_over = self._has_begun and time.monotonic() >= self._stop_at
        if is_over or self.connection.get_rollback():
            raise Requeue
        if not self._has_begun:
            self._has_begun = True
            self._interceptions.callback(in_batch.reset, in_batch.set(True))
            enter = self._interceptions.enter_context
            enter(self.connection.execute_wrapper(self._on_own_database))
            for other in connections.all():
                if other is not self.connection:
                    enter(compat.Interception(other, self._guard_for(other)))

    def _watch(self, handler: Callable[[], T]) -> T:
        depth, began = compat.nesting(self.connection), _time_waiting()
        self._in_handler = True
        try:
            return handler()
        finally:
            self._in_handler = False
            # It may have met the lock timeout, and a handler or a function can swallow that error.
            if self._can_commit and _time_waiting() - began >= self._patience * 0.9:
                self._must_run_alone = True
            if not compat.return_to(self.connection, depth):
                self._broken_rule = NO_COMMIT
            for other in self._others:
                other.end_of_handler()

    def _keep(self) -> None:
        if self._broken_rule or (self._must_run_alone and not self._is_alone()):
            raise Requeue
        # Or a success would be recorded for writes that cannot commit.
        status = compat.status(self.connection)
        if self.connection.get_rollback() or status is not TransactionStatus.INTRANS:
            raise transaction.TransactionManagementError(
                "The handler returned after its writes were marked for rollback."
                " Catch database errors outside an inner transaction.atomic()."
            )
        self._noting_errors(compat.execute, self.connection, self._between_handlers)

    def _roll_back(self) -> None:
        try:
            compat.execute(self.connection, "ROLLBACK TO handler")
            self.connection.set_rollback(False)
        except Error:
            # This makes the batch's next statement fail.
            self.connection.set_rollback(True)
            if compat.status(self.connection) is not TransactionStatus.UNKNOWN:
                # The connection is alive, but the transaction that had the savepoint is gone.
                self._broken_rule = NO_COMMIT

    def _guard_for(self, connection: Any) -> compat.Around:
        guard: compat.Around = self._on_unguarded_database
        if connection.vendor == "postgresql":
            rule = ONE_DATABASE.format(own=self.connection.alias, other=connection.alias)
            self._others.append(ReadOnly(connection, partial(self._refuse, rule)))
            guard = self._others[-1].statement
        return lambda: guard() if self._in_handler else nullcontext()

    def _on_own_database(self, execute: Callable[..., Any], *statement: Any) -> Any:
        if not self._in_handler:
            return execute(*statement)
        has_ended = compat.status(self.connection) is TransactionStatus.IDLE
        if has_ended or _CLOSES_GUARD.search(str(statement[0])):
            self._refuse(NO_COMMIT)
        return self._noting_errors(execute, *statement)

    def _on_unguarded_database(self) -> AbstractContextManager[None]:
        """It may be a write, which no neighbour's failure must cause to be repeated."""
        self._must_run_alone = True
        if not self._is_alone():
            raise Requeue
        # For that reason the worker must not roll it back either.
        self._attempt.end_wait()
        return nullcontext()

    def _noting_errors(self, execute: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return execute(*arguments)
        except (OperationalError, ProgrammingError) as error:
            self._met_lock |= attempts.is_lock_timeout(error)
            # Sharing may be the cause: a lock, an old snapshot, or a cursor's name that is taken.
            self._must_run_alone |= not self._is_alone()
            raise

    def _refuse(self, rule: str) -> NoReturn:
        # Noted here, since the handler may catch the error.
        self._broken_rule = self._broken_rule or rule
        raise transaction.TransactionManagementError(rule)


def _time_waiting() -> float:
    """A clock that runs only while this thread does not."""
    return time.monotonic() - time.thread_time()


def _hand_over(hooks: Callable[[], None]) -> None:
    """A worker runs them after the delivery, so that one that hangs holds up no message."""
    if attempt := attempts.running.get():
        attempt.hooks.append(hooks)
    else:
        hooks()


def _run_hooks(hooks: list[Callable[[], object]], secrets: Collection[str]) -> None:
    """One handler's, in order. Django would drop every later hook when one raises."""
    with hiding(secrets):
        for hook in hooks:
            try:
                in_own_context(hook)
            except Exception as error:
                message = "A handler's on_commit hook failed, and will not run again"
                crashes.report(logger, error, message)
