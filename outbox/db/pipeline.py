"""Sends several statements, with bound parameters, in one round trip.

psycopg's own pipeline makes a cursor for each statement. Beside a near database, that costs more
than the round trips that it saves.
"""

from collections.abc import Generator, Mapping
from typing import Any

import psycopg
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import ConnStatus, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGconn, PGresult

from outbox import compat
from outbox.db import scripts

Rows = list[tuple[Any, ...]]


class Pipeline(compat.CursorStandIn):
    """Takes the place of the driver's cursor inside one of Django's, whose hooks still apply."""

    def __init__(self, cursor: Any, driver: Any, script: str, params: Mapping[str, object]) -> None:
        super().__init__(cursor)
        self._script, self._params = script, dict(params)
        self._driver = driver
        self._adapter = Transformer(driver)
        # Those of each statement.
        self.rows: list[Rows] = []

    def execute(self, script: str, params: scripts.Parameters = None) -> None:
        """A host's execute wrapper may have added comments, statements and parameters."""
        self.note_query(script)
        first, count = 0, len(scripts.parse(self._script))
        if script != self._script:
            script = scripts.with_values(script, params, self._params, self._driver)
            first = scripts.statements_before(self._script, script)
        results = self._send(scripts.parse(script))
        self.rows = [self._rows_of(result) for result in results[first : first + count]]

    def _send(self, statements: list[tuple[bytes, list[str]]]) -> list[PGresult]:
        """After an error, the rest of the statements are skipped."""
        driver, pgconn, results = self._driver, self._driver.pgconn, list[PGresult]()
        with driver.lock:
            queries = [self._bind(text, names) for text, names in statements]
            if not driver.autocommit and pgconn.transaction_status == TransactionStatus.IDLE:
                queries.insert(0, compat.Query(compat.begin_statement(driver)))
            pgconn.enter_pipeline_mode()
            try:
                expected = sum(query.send(driver) for query in queries)
                pgconn.pipeline_sync()
                driver.wait(_exchange(pgconn, expected, results))
            finally:
                _leave_pipeline_mode(pgconn)
            answers = iter(results)
            outcomes = [query.receive(driver, answers) for query in queries]
        if error := _first_error(results):
            raise error
        return outcomes[-len(statements) :]

    def _bind(self, text: bytes, names: list[str]) -> compat.Query:
        if not names:
            return compat.Query(text)
        adapter, params = self._adapter, self._params
        values = adapter.dump_sequence([params[n] for n in names], [PyFormat.AUTO] * len(names))
        return compat.Query(text, values, adapter.types or (), adapter.formats)

    def _rows_of(self, result: PGresult) -> Rows:
        if not result.ntuples:
            return []
        self._adapter.set_pgresult(result)
        return self._adapter.load_rows(0, result.ntuples, tuple)


def _exchange(pgconn: PGconn, expected: int, results: list[PGresult]) -> Generator[Any, Any, None]:
    try:
        yield from compat.flushing(pgconn)
        # The last one marks the pipeline's end.
        for _ in range(expected + 1):
            results += yield from compat.fetching(pgconn)
    except psycopg.Error as lost:
        # The server may have said why, before it hung up.
        raise _first_error(results) or lost from None
    if not results or results[-1].status != ExecStatus.PIPELINE_SYNC:
        raise _first_error(results) or psycopg.OperationalError("The connection is lost.")


def _first_error(results: list[PGresult]) -> psycopg.Error | None:
    failed = [result for result in results if result.status == ExecStatus.FATAL_ERROR]
    return compat.error_of(failed[0]) if failed else None


def _leave_pipeline_mode(pgconn: PGconn) -> None:
    if pgconn.status == ConnStatus.OK:
        try:
            pgconn.exit_pipeline_mode()
        except psycopg.OperationalError:
            # It was interrupted, and the next statement would get the answers that are still owed.
            pgconn.finish()
