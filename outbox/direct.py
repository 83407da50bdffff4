"""The direct transport: delivers to a consumer whose code this process has."""

import logging
from typing import Any

import msgspec

from outbox.claims import Claimed
from outbox.consumers import Consumer, Setbacks
from outbox.database import is_outage, is_reachable
from outbox.errors import Unavailable
from outbox.payloads import describe

logger = logging.getLogger(__name__)


def deliver(consumer: Consumer[Any], claimed: list[Claimed]) -> Setbacks:
    """When this returns, the consumer has committed every message without a setback."""
    setbacks: Setbacks = {}
    messages = []
    for message in claimed:
        try:
            envelope = consumer.decode(message.body)
        except msgspec.DecodeError as error:
            setbacks[message.id] = error
        else:
            envelope.message_id = message.id
            messages.append(envelope)
    return setbacks | _consume(consumer, messages) if messages else setbacks


def _consume(consumer: Consumer[Any], messages: list[Any]) -> Setbacks:
    try:
        setbacks = consumer.consume(messages)
        return {
            message_id: Unavailable(describe(error)) if is_outage(error) else error
            for message_id, error in setbacks.items()
        }
    except Exception as error:
        if not is_reachable(consumer.using) or is_outage(error):
            outage = Unavailable(describe(error))
            return {message.message_id: outage for message in messages}
        if len(messages) == 1:
            return {messages[0].message_id: error}
        # Only its kind: the text may quote the data of any saga in the batch.
        logger.warning("A batch for %s failed with %s", consumer.destination, type(error).__name__)
    # Something sank the batch, such as a constraint that is checked at commit. Find which.
    half = len(messages) // 2
    return _consume(consumer, messages[:half]) | _consume(consumer, messages[half:])
