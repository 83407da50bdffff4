"""Locks ledger rows, and writes them back with their replies."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

import msgspec
from msgspec.structs import replace

from outbox import Envelope, clock, conf
from outbox.consumers.batch import Savepoints
from outbox.db.statements import Statement, as_array, as_json, insert, json_array, run
from outbox.db.transactions import limited_transaction
from outbox.messages.ids import new_id
from outbox.messages.writer import Outgoing, as_rows, send
from outbox.models import LedgerRow
from outbox.sql import ACKNOWLEDGE, SEND
from sagas.participants.ledger import Row
from sagas.participants.lookup_rules import wait_for
from sagas.protocol.lookups import SCHEDULED, Lookup
from sagas.protocol.messages import Request

COLUMNS = Row.__struct_fields__

_UPSERT = f"""
{insert(LedgerRow, COLUMNS, "rows")} ORDER BY r.saga_id, r.step
ON CONFLICT (saga_id, step) DO UPDATE SET
"""

# A missing row cannot be locked, so it is inserted. Both are served by the primary key.
LOCK = _UPSERT + f"calls = outbox_ledgerrow.calls RETURNING {json_array(COLUMNS)}"
SAVE = f"WITH sent AS ({SEND}), deleted AS ({ACKNOWLEDGE}) {_UPSERT}" + ", ".join(
    f'"{column}" = excluded."{column}"' for column in COLUMNS if column not in ("saga_id", "step")
)
# Served by the primary key.
READ = f"""
SELECT {json_array(COLUMNS)} FROM outbox_ledgerrow WHERE saga_id = %(saga_id)s AND step = %(step)s
"""

_decode_row = msgspec.json.Decoder(Row).decode


class LedgerTransaction:
    """The locked rows of a batch, and the messages that will commit with them."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows: dict[tuple[UUID, str], Row] = {(row.saga_id, row.step): row for row in rows}
        self.messages: list[Envelope] = []
        self.scheduled: list[Lookup] = []
        # Those of the calls that begin, and of the calls that have ended.
        self.reminders: list[Envelope] = []
        self.spent_reminders: list[UUID] = []

    def row(self, request: Request) -> Row:
        return self.rows[request.saga_id, request.step]


@contextmanager
def ledger_transaction(
    requests: Iterable[Request], using: str, batch: Savepoints | None = None
) -> Iterator[LedgerTransaction]:
    """One transaction for the ledger, the replies, and the effects of the handlers in `batch`."""
    blank = [Row(*key) for key in {(request.saga_id, request.step) for request in requests}]
    locked = Statement(LOCK, rows=as_json(blank))
    with batch.transaction(locked) if batch else limited_transaction(using, locked) as last:
        transaction = LedgerTransaction(_decode_row(row) for (row,) in locked.result)
        yield transaction
        rows, now = list(transaction.rows.values()), clock.now()
        for row in rows:
            row.updated_at = now
        messages = as_rows(transaction.messages) + as_rows(transaction.reminders, conf.LEASE)
        outgoing, spent = Outgoing(messages, using), as_array(transaction.spent_reminders)
        last.append(Statement(SAVE, rows=as_json(rows), messages=outgoing.parameter(), ids=spent))
        outgoing.stored()
        for lookup in transaction.scheduled:
            schedule(lookup, using)


def read_row(request: Request, using: str) -> Row | None:
    """With no lock, and no write."""
    rows = run(using, READ, saga_id=request.saga_id, step=request.step)
    return _decode_row(rows[0][0]) if rows else None


def schedule(lookup: Lookup, using: str, at_least: timedelta = timedelta()) -> None:
    now = clock.now()
    later = replace(lookup, message_id=new_id(), type=SCHEDULED, since=lookup.since or now)
    send([later], using=using, delay=max(wait_for(later, now), at_least))
