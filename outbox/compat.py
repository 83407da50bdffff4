"""Every use of a private name of Django, asgiref or psycopg. Its tests fail if one changes."""

import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import psycopg
from asgiref.sync import SyncToAsync
from django.db import models
from django.db.backends.postgresql.base import DatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models.base import ModelState
from django.test import utils as test_utils
from psycopg import generators
from psycopg._preparing import Prepare
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult
from psycopg.sql import Composable

M = TypeVar("M", bound=models.Model)
Around = Callable[[], AbstractContextManager[object]]

# They read a cursor's driver for one statement, and do not keep it.
_OWN_READERS = ("psycopg.", "django.db.backends.postgresql.")

_SUCCEEDED = (ExecStatus.COMMAND_OK, ExecStatus.TUPLES_OK)

# For a driver's `wait`: they send what libpq has queued, and get one command's results.
flushing, fetching = generators.send, generators.fetch_many


@dataclass(slots=True)
class Waits:
    """When a driver began its present wait for the server, and when its last one ended.

    A wait begins anew whenever bytes move, so one statement may have many.
    """

    began_at: float | None = None
    ended_at: float = 0.0
    statement_began_at: float = 0.0


def waits(driver: Any) -> Waits:
    return getattr(driver, "outbox_waits", None) or Waits()


def time_waits(driver: Any) -> None:
    """Keep its `waits` from now on. All that psycopg sends goes through `wait`."""
    driver.outbox_waits = times = Waits()
    wait, pgconn = driver.wait, driver.pgconn

    def noting_progress(steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        try:
            wanted = next(steps)
            while True:
                if ready := (yield wanted):
                    times.began_at = time.monotonic()
                wanted = steps.send(ready)
        except StopIteration as end:
            return end.value

    def timed(steps: Any, *args: Any, **kwargs: Any) -> Any:
        times.began_at = now = time.monotonic()
        if pgconn.transaction_status != TransactionStatus.ACTIVE:
            times.statement_began_at = now
        try:
            return wait(noting_progress(steps), *args, **kwargs)
        finally:
            times.began_at, times.ended_at = None, time.monotonic()

    driver.wait = timed


def on_new_driver(callback: Callable[[Any, Any], object]) -> None:
    """For the whole process. `connection_created` comes only after Django's first statements."""
    open_new = DatabaseWrapper.get_new_connection

    def get_new_connection(connection: Any, parameters: Any) -> Any:
        driver = open_new(connection, parameters)
        callback(connection, driver)
        return driver

    DatabaseWrapper.get_new_connection = get_new_connection  # type: ignore[method-assign,assignment]


def keeping(connection: Any) -> AbstractContextManager[object]:
    """No other thread takes a worker's connection in this block, which may use its driver."""
    return getattr(connection, "gate", None) or nullcontext()


def driver_of(connection: Any) -> Any:
    """Any thread may ask. Unlike `connection.connection`, it does not stop the driver's lending."""
    return connection.driver if hasattr(connection, "gate") else connection.connection


def reporting_cursor(plain: Any, note: Callable[..., None], expose: Callable[[], Any]) -> type:
    """A cursor class that tells `note` of each statement, and asks `expose` for its `connection`.

    Django's wrapper would miss `callproc`, and whoever has the cursor that `execute` returns.
    """

    class Cursor(plain):  # type: ignore[misc]
        __slots__ = ()

        @property
        def connection(self) -> Any:
            reader = sys._getframe(1).f_globals.get("__name__", "")
            if reader == CursorWrapper.__module__:
                reader = sys._getframe(2).f_globals.get("__name__", "")
            return self._conn if reader.startswith(_OWN_READERS) else expose()

        def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
            note(query, params)
            return super().execute(query, params, **options)

        def executemany(self, query: Any, params_seq: Any, **options: Any) -> Any:
            note(query, params_seq)
            return super().executemany(query, params_seq, **options)

        def stream(self, query: Any, params: Any = None, **options: Any) -> Any:
            note(query, params)
            return super().stream(query, params, **options)

        def copy(self, statement: Any, params: Any = None, **options: Any) -> Any:
            note(statement, params)
            return super().copy(statement, params, **options)

    return Cursor


def statement_text(query: object, driver: Any) -> str | None:
    """None if it is of a kind that we cannot read."""
    if isinstance(query, Composable):
        return query.as_string(driver)
    if isinstance(query, bytes):
        return query.decode(errors="replace")
    return query if isinstance(query, str) else None


def execute(connection: Any, statements: str) -> PGresult:
    """Send statements straight to libpq, in one round trip. Raises Django's errors.

    Django's wrappers do not see them, and psycopg keeps its prepared statements on a rollback.
    Call it in a transaction, with a cursor open, or while `keeping` the connection.
    """
    driver = driver_of(connection)
    times = waits(driver)
    times.began_at = times.statement_began_at = time.monotonic()
    try:
        result: PGresult = driver.pgconn.exec_(statements.encode())
        if result.status not in _SUCCEEDED:
            raise error_of(result)
    except psycopg.Error:
        with connection.wrap_database_errors:
            raise
    finally:
        times.began_at, times.ended_at = None, time.monotonic()
    return result


def error_of(result: PGresult) -> psycopg.Error:
    error = error_from_result(result)
    # An error with no code is libpq's own: the connection is lost.
    return error if error.sqlstate else psycopg.OperationalError(str(error))


def begin_statement(driver: Any) -> bytes:
    """With the isolation level that the host has set."""
    statement: bytes = driver._get_tx_start_command()
    return statement


@dataclass(slots=True)
class Query:
    """A statement in a pipeline. It is prepared when, and for as long as, psycopg's own are."""

    query: bytes
    params: Sequence[Any] | None = None
    types: tuple[int, ...] = ()
    formats: Sequence[Any] | None = None
    _state: tuple[Prepare, bytes] = (Prepare.NO, b"")

    def send(self, driver: Any) -> int:
        """Returns how many results it will have."""
        if self.params:
            self._state = driver._prepared.get(self)
        pgconn, (state, name) = driver.pgconn, self._state
        if state is Prepare.NO:
            pgconn.send_query_params(self.query, self.params, self.types, self.formats)
            return 1
        if state is Prepare.SHOULD:
            pgconn.send_prepare(name, self.query, self.types)
        pgconn.send_query_prepared(name, self.params, self.formats)
        return 2 if state is Prepare.SHOULD else 1

    def receive(self, driver: Any, results: Iterator[PGresult]) -> PGresult:
        cache, (state, name), first = driver._prepared, self._state, next(results)
        # Only now: an earlier statement's error would have kept it from being prepared.
        if self.params and first.status in _SUCCEEDED:
            key = cache.maybe_add_to_cache(self, state, name)
            if key or state is Prepare.SHOULD:
                cache.validate(cache.key(self), state, name, [first])
        return next(results) if state is Prepare.SHOULD else first


class CursorStandIn:
    """Passes for the driver's cursor, from which Django's debug log reads the last query."""

    def __init__(self, cursor: Any) -> None:
        self._cursor = cursor
        self.close = cursor.close

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cursor, name)

    def note_query(self, text: str) -> None:
        self._text = text

    @property
    def _query(self) -> Query:
        return Query(self._text.encode())


def text_of(connection: Any, query: str) -> str:
    """The one value that the query gives."""
    return bytes(execute(connection, query).get_value(0, 0) or b"").decode()


def status(connection: Any) -> TransactionStatus:
    if (driver := driver_of(connection)) is None:
        return TransactionStatus.UNKNOWN
    return TransactionStatus(driver.pgconn.transaction_status)


def column_type(field: "models.Field[Any, Any]") -> Any:
    """Its PostgreSQL type, or a function if that depends on the field."""
    return DatabaseWrapper.data_types[field.get_internal_type()]


def loaded(model: type[M], values: dict[str, Any], using: str) -> M:
    """An instance as unpickling makes it: a model's constructor costs more than its row's read."""
    instance = model.__new__(model)
    instance.__dict__ = values
    instance._state = ModelState()
    instance._state.adding, instance._state.db = False, using
    return instance


def commit_hooks(connection: Any) -> list[tuple[Any, Callable[[], object], bool]]:
    """The list itself of what `on_commit` has registered. Each item's second part is its hook."""
    hooks: list[tuple[Any, Callable[[], object], bool]] = connection.run_on_commit
    return hooks


def atomic_blocks(connection: Any) -> list[Any]:
    """The open ones, outermost first."""
    blocks: list[Any] = connection.atomic_blocks
    return blocks


def is_outermost(connection: Any) -> bool:
    """Whether the end of the open atomic block commits."""
    return not connection.savepoint_ids


def nesting(connection: Any) -> tuple[int, int]:
    return len(connection.atomic_blocks), len(connection.savepoint_ids)


def return_to(connection: Any, depth: tuple[int, int]) -> bool:
    """Forget the blocks entered since `nesting`. False if there were any, or it was closed."""
    is_sound = nesting(connection) == depth and not connection.closed_in_transaction
    del connection.atomic_blocks[depth[0] :], connection.savepoint_ids[depth[1] :]
    return is_sound


def mark_as_a_tests(block: Any) -> None:
    """As Django's TestCase does, so that handlers may open durable blocks inside it."""
    block._from_testcase = True


def blocks_of_tests(connection: Any) -> int:
    """How many of its open atomic blocks a TestCase has opened."""
    return sum(block._from_testcase for block in connection.atomic_blocks)


@contextmanager
def leaving_no_loop() -> Iterator[None]:
    """A thread that has served `sync_to_async` would send later `async_to_sync`s to that loop."""
    state = vars(SyncToAsync.threadlocal)
    before = state.copy()
    try:
        yield
    finally:
        state.clear()
        state.update(before)


def is_under_test() -> bool:
    return hasattr(test_utils._TestState, "saved_data")


@contextmanager
def watched_copy(connection: Any, note: Callable[[str], object]) -> Iterator[Any]:
    """An open copy of a connection. `note` gets each statement that opening it sent."""
    copy = connection.copy()
    open_driver = copy.get_new_connection

    def open_and_watch(parameters: Any) -> Any:
        driver = open_driver(parameters)
        plain = driver.cursor_factory

        class Watched(plain):  # type: ignore[misc, valid-type]
            def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
                note(f"{statement_text(query, driver) or query} {params}")
                return super().execute(query, params, **options)

        driver.cursor_factory = Watched
        # It may go back to a pool.
        stack.callback(setattr, driver, "cursor_factory", plain)
        return driver

    copy.get_new_connection = open_and_watch
    with closing(copy), keeping(copy), ExitStack() as stack:
        copy.ensure_connection()
        yield copy


class Interception:
    """Runs each statement inside `around()`, except those of the host's hooks while it connects."""

    def __init__(self, connection: Any, around: Around) -> None:
        self.connection = connection
        self._around = around
        self._is_connecting = False

    def __enter__(self) -> None:
        connection, attributes = self.connection, vars(self.connection)
        self._replaced = {name: attributes.get(name) for name in ("connect", "cursor")}
        connection.connect = partial(self._connect, connection.connect)
        connection.cursor = partial(self._cursor, connection.cursor)
        connection.execute_wrappers.append(self._execute)

    def __exit__(self, *error: object) -> None:
        self.connection.execute_wrappers.remove(self._execute)
        for name, earlier in self._replaced.items():
            if earlier is None:
                delattr(self.connection, name)
            else:
                setattr(self.connection, name, earlier)

    def _connect(self, connect: Callable[[], None]) -> None:
        self._is_connecting = True
        try:
            connect()
        finally:
            self._is_connecting = False

    def _cursor(self, make_cursor: Callable[[], Any]) -> Any:
        cursor = make_cursor()
        # Django sends these two past its execute wrappers.
        # The twin avoids a cycle, which would keep a dropped cursor and its connection in use.
        twin = self.connection.make_cursor(cursor.cursor)
        cursor.callproc = partial(self._execute, twin.callproc)
        if hasattr(cursor, "copy"):
            cursor.copy = partial(self._copy, cursor.copy)
        return cursor

    def _execute(self, execute: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        with nullcontext() if self._is_connecting else self._around():
            return execute(*args, **kwargs)

    @contextmanager
    def _copy(self, copy: Callable[..., Any], *args: Any, **kwargs: Any) -> Iterator[Any]:
        with self._around(), copy(*args, **kwargs) as stream:
            yield stream
