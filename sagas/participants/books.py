"""Locks ledger rows, and writes them back with their replies."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

import msgspec

from outbox import Envelope, clock
from outbox.database import as_json, insert, json_array, limited_transaction, run
from outbox.models import LedgerRow
from outbox.sending import Outgoing, send
from outbox.sql import SEND
from sagas.participants.ledger import Row
from sagas.protocol import Request

# How long until an unanswered call is taken to have landed, if it ever will.
SETTLING_PERIOD = timedelta(minutes=5)

COLUMNS = Row.__struct_fields__

_UPSERT = f"""
{insert(LedgerRow, COLUMNS, "rows")} ORDER BY r.saga_id, r.step
ON CONFLICT (saga_id, step) DO UPDATE SET
"""

# A missing row cannot be locked, so it is inserted. Both are served by the primary key.
LOCK = _UPSERT + f"calls = outbox_ledgerrow.calls RETURNING {json_array(COLUMNS)}"
SAVE = f"WITH sent AS ({SEND}) {_UPSERT}" + ", ".join(
    f'"{column}" = excluded."{column}"' for column in COLUMNS if column not in ("saga_id", "step")
)

_decode_row = msgspec.json.Decoder(Row).decode


class Book:
    """The locked rows of a batch, and the messages that will commit with them."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows: dict[tuple[UUID, str], Row] = {(row.saga_id, row.step): row for row in rows}
        self.messages: list[Envelope] = []
        self.rechecks: list[Envelope] = []

    def row(self, request: Request) -> Row:
        return self.rows[request.saga_id, request.step]


@contextmanager
def open_book(requests: Iterable[Request], using: str) -> Iterator[Book]:
    """One transaction for the ledger, the handlers' effects and the replies."""
    blank = [Row(*key) for key in {(request.saga_id, request.step) for request in requests}]
    with limited_transaction(using):
        book = Book(_decode_row(row) for (row,) in run(using, LOCK, rows=as_json(blank)))
        yield book
        rows, now = list(book.rows.values()), clock.now()
        for row in rows:
            row.updated_at = now
        outgoing = Outgoing.of(book.messages, using)
        run(using, SAVE, rows=as_json(rows), messages=outgoing.parameter())
        outgoing.stored()
        send(book.rechecks, using=using, delay=SETTLING_PERIOD)
