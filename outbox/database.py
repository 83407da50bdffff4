"""Set-based SQL for the hot path, where the ORM's cost for each row would dominate.

A batch travels as one JSON parameter, so a statement's text never depends on the batch and
can be prepared. Nothing here relies on session state.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import Error, connections, models, transaction
from django.db.backends.postgresql.base import DatabaseWrapper

from outbox import limits

_LIMIT_TRANSACTION = """
SELECT set_config('statement_timeout', %(ms)s, true),
       set_config('idle_in_transaction_session_timeout', %(ms)s, true)
"""

# Read-only after a failover; out of disk or connections; shutting down or starting up.
# Not "out of memory", which one message can cause.
_OUTAGES = ("25006", "53000", "53100", "53300", "53400", "57P01", "57P02", "57P03")
_NO_SUCH_TABLE = "42P01"


def run(using: str, statement: str, **params: Any) -> list[tuple[Any, ...]]:
    with connections[using].cursor() as cursor:
        cursor.execute(statement, params)
        return list(cursor.fetchall()) if cursor.rownumber is not None else []


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def recordset(model: type[models.Model], columns: Iterable[str], parameter: str) -> str:
    """SQL that reads a JSON array of objects as rows `r`, typed as the model's columns."""
    types = {
        field.column: DatabaseWrapper.data_types[field.get_internal_type()]
        for field in model._meta.concrete_fields
    }
    # Only character types are computed from the field, and text is assignable to them all.
    typed = ", ".join(f'"{c}" {"text" if callable(types[c]) else types[c]}' for c in columns)
    return f"jsonb_to_recordset(%({parameter})s::jsonb) AS r({typed})"


def insert(model: type[models.Model], columns: Iterable[str], parameter: str) -> str:
    columns = list(columns)
    names = ", ".join(f'"{column}"' for column in columns)
    return (
        f"INSERT INTO {model._meta.db_table} ({names})"
        f" SELECT r.* FROM {recordset(model, columns, parameter)}"
    )


@contextmanager
def limited_transaction(using: str) -> Iterator[None]:
    """A transaction that PostgreSQL ends if it hangs, so that its locks come free."""
    with transaction.atomic(using=using):
        run(using, _LIMIT_TRANSACTION, ms=str(round(limits.time_limit() * 1000)))
        yield


def is_outage(error: Exception) -> bool:
    """Whether the database answered, but can take nobody's writes."""
    sqlstate = getattr(error.__cause__, "sqlstate", None)
    return sqlstate in _OUTAGES or (sqlstate == _NO_SUCH_TABLE and "outbox_" in str(error))


def discard_plans() -> None:
    """A plan made for an empty table scans all of it, until autovacuum has seen it grow."""
    for connection in connections.all(initialized_only=True):
        if connection.vendor == "postgresql" and connection.connection is not None:
            try:
                run(connection.alias, "DISCARD PLANS")
            except Error:
                connection.close()


def is_reachable(using: str) -> bool:
    """After a failure, tells an outage from a bad message. It replaces a dead connection."""
    connection = connections[using]
    if connection.connection is not None and connection.is_usable():
        return True
    try:
        connection.close()
        run(using, "SELECT 1")
    except Error:
        return False
    return True
