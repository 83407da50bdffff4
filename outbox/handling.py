from collections.abc import Callable
from typing import TypeVar

from outbox import logs, tracing
from outbox.envelope import Envelope

T = TypeVar("T")


def on_behalf_of(message: Envelope, work: Callable[[], T]) -> T:
    """Run a message's handler: its log lines name the saga, and its spans join the trace."""
    token = logs.saga_id.set(message.saga_id)
    try:
        if tracing.tracer is None:
            return work()
        attributes = {"messaging.message.id": str(message.message_id)}
        if message.saga_id:
            attributes["saga.id"] = str(message.saga_id)
        with tracing.inside(tracing.begin(message.type, message.traceparent, attributes)):
            return work()
    finally:
        logs.saga_id.reset(token)
