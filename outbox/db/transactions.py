"""The engine's own transactions, and how it tells an outage from a bad message."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.db import Error, OperationalError, connections, transaction
from psycopg.errors import CannotConnectNow
from psycopg.pq import TransactionStatus

from outbox import compat, conf
from outbox.db import attempts
from outbox.db.statements import Statement, as_statements, run, run_together
from outbox.runtime.base import active

# As after a failover.
_READ_ONLY = "25006"
# Out of disk or connections; shutting down or starting up.
# Not "out of memory", which one message can cause.
_OUTAGES = ("53000", "53100", "53300", "53400", "57P01", "57P02", "57P03")
_NO_SUCH_TABLE = "42P01"

# A restore may come between two of the monitor's checks, so each transaction checks for itself.
_HAS_REACHED = "SELECT FROM outbox_checkpoint WHERE reached >= %(floor)s LIMIT 1"


@contextmanager
def limited_transaction(
    using: str, *locking: Statement[Any], even_if_held: bool = False
) -> Iterator[list[Statement[Any]]]:
    """A transaction that PostgreSQL ends if it hangs, so that its locks come free.

    `locking` share a round trip with its BEGIN. What is added to the list that it yields runs last,
    and shares one with its COMMIT.
    """
    with transaction.atomic(using=using):
        runtime, limits = active(), as_statements(*time_limits(), *attempts.lock_limits())
        floor = runtime.holds.floors.get(using) if runtime and not even_if_held else None
        checks = [Statement(_HAS_REACHED, _refuse_if_behind, floor=floor)] if floor else []
        with attempts.waiting(using) if locking else nullcontext():
            run_together(using, *limits, *checks, *locking)
        last: list[Statement[Any]] = []
        yield last
        if last:
            commit = [Statement("COMMIT")] if compat.is_outermost(connections[using]) else []
            run_together(using, *last, *commit)


def _refuse_if_behind(checkpoints: list[Any]) -> None:
    if not checkpoints:
        # It counts as an outage, and so spends no attempt.
        behind = CannotConnectNow("This database has gone back in time")
        raise OperationalError(str(behind)) from behind


def time_limits() -> list[str]:
    milliseconds = round(conf.time_limit() * 1000)
    return [
        f"SET LOCAL statement_timeout = {milliseconds}",
        f"SET LOCAL idle_in_transaction_session_timeout = {milliseconds}",
    ]


def is_outage(error: Exception) -> bool:
    """Whether the database answered the engine's statement, but can take nobody's writes."""
    sqlstate = getattr(error.__cause__, "sqlstate", None)
    return sqlstate in (_READ_ONLY, *_OUTAGES) or _missing_table(error) is not None


def is_confirmed_outage(error: Exception, using: str) -> bool:
    """For a handler's error, which its own settings may have caused, such as `search_path`."""
    sqlstate = getattr(error.__cause__, "sqlstate", None)
    if sqlstate == _READ_ONLY:
        return run(using, "SHOW transaction_read_only") == [("on",)]
    if table := _missing_table(error):
        return run(using, "SELECT to_regclass(%(table)s::text)", table=table) == [(None,)]
    return sqlstate in _OUTAGES


def _missing_table(error: Exception) -> str | None:
    is_missing = getattr(error.__cause__, "sqlstate", None) == _NO_SUCH_TABLE
    found = is_missing and re.search(r"\boutbox_\w+", str(error))
    return found[0] if found else None


def discard_plans() -> None:
    """A plan made for an empty table scans all of it, until autovacuum has seen it grow."""
    for connection in connections.all(initialized_only=True):
        is_postgresql = connection.vendor == "postgresql"
        if is_postgresql and compat.status(connection) is not TransactionStatus.UNKNOWN:
            try:
                run(connection.alias, "DISCARD PLANS")
            except Error:
                connection.close()


def is_reachable(using: str) -> bool:
    """After a failure, tells an outage from a bad message. It replaces a dead connection."""
    connection = connections[using]
    if connection.is_usable():
        return True
    try:
        connection.close()
        run(using, "SELECT 1")
    except Error:
        return False
    return True
