from collections.abc import Collection, Sequence
from uuid import UUID

from outbox import clock, sql
from outbox.db.statements import Statement, as_json
from outbox.messages.envelope import Envelope
from outbox.models import InboxMark


def marking(messages: Sequence[Envelope]) -> Statement[set[UUID]]:
    """Marks messages as consumed, in the consumer's transaction. It gives the new ones' ids."""
    now = clock.now()
    marks = [(each.message_id, each.destination, each.saga_id, now) for each in messages]
    return Statement(sql.MARK, lambda rows: {id for (id,) in rows}, marks=as_json(marks))


def unmark(destination: str, ids: Collection[UUID], *, using: str) -> None:
    if ids:
        InboxMark.objects.using(using).filter(destination=destination, message_id__in=ids).delete()
