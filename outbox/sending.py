from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction

from outbox import clock, sql
from outbox.database import as_json, run
from outbox.envelope import Envelope
from outbox.waking import wake


def send(messages: list[Envelope], *, using: str, delay: timedelta = timedelta()) -> None:
    """Store messages in the caller's transaction on `using`."""
    if messages:
        run(using, sql.SEND, messages=as_rows(messages, delay))
        wake_on_commit(using)


def as_rows(messages: Iterable[Envelope], delay: timedelta = timedelta()) -> str:
    """The `messages` parameter of `sql.SEND`, for callers that make it part of a statement."""
    now = clock.now()
    due_at = now + delay
    return as_json(
        [
            {
                "id": message.message_id,
                "destination": message.destination,
                "type": message.type,
                "saga_id": message.saga_id,
                "body": message,
                "created_at": now,
                "due_at": due_at,
            }
            for message in messages
        ]
    )


def wake_on_commit(using: str) -> None:
    transaction.on_commit(wake, using=using)
