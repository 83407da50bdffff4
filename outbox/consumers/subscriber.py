from collections.abc import Callable
from functools import partial
from typing import TypeVar
from uuid import UUID

from django.db import transaction
from msgspec.structs import replace

from outbox import conf
from outbox.consumers import events, inbox
from outbox.consumers.batch import Savepoints
from outbox.consumers.context import on_behalf_of
from outbox.consumers.events import publish
from outbox.errors import BrokenRule, MissingHandler
from outbox.messages.envelope import Envelope
from outbox.messages.ids import new_id
from outbox.messages.payloads import clean
from outbox.messages.writer import send
from outbox.telemetry.redaction import data_finders, hiding
from outbox.transports import destinations
from outbox.transports.base import Failures
from outbox.transports.direct import Consumer

Receiver = TypeVar("Receiver", bound=Callable[[Envelope], object])


class Subscriber(Consumer[Envelope]):
    """Receives plain messages, which get no reply.

    By default a message takes effect once, in a transaction on `using`. An external
    subscriber runs in a thread with no transaction, and after a crash may run twice.
    """

    def __init__(self, name: str, *, using: str = "default", external: bool = False) -> None:
        super().__init__(name, using, Envelope)
        self.receivers: dict[str, Callable[[Envelope], object]] = {}
        events.imported[name] = self.receivers.keys()
        self.threads = conf.CONSUMER_THREADS if external else 0
        self.has_outside_effects = external
        destinations.register(self)

    def on(self, message_type: str) -> Callable[[Receiver], Receiver]:
        """Decorate the function that receives messages and events of this type."""

        def register(receiver: Receiver) -> Receiver:
            if self.receivers.setdefault(message_type, receiver) is not receiver:
                raise ValueError(f"{self.destination!r} already receives {message_type!r}.")
            return receiver

        return register

    def send(
        self,
        message_type: str,
        data: object = None,
        *,
        saga_id: UUID | None = None,
        using: str = "default",
    ) -> None:
        """Send to this subscriber, in the caller's transaction on `using`."""
        if message_type not in self.receivers:
            raise ValueError(f"{self.destination!r} has no receiver for {message_type!r}.")
        if using not in destinations.databases():
            raise ValueError(f"No participant or subscriber uses {using!r}, so none relays it.")
        message = Envelope(
            message_id=new_id(),
            destination=self.destination,
            type=message_type,
            data=clean(data, "The message's data"),
            saga_id=saga_id,
        )
        send([message], using=using)

    def publish_once(self, cause: Envelope, event_type: str, data: object = None) -> None:
        """Publish what came of a message, unless an earlier delivery of it already has.

        For an external subscriber, which has no transaction and may handle a message twice.
        """
        outcome = replace(cause, destination=f"{self.destination}:published")
        with transaction.atomic(using=self.using):
            if inbox.marking([outcome]).run(self.using):
                publish(event_type, data, saga_id=cause.saga_id, using=self.using)

    def capacity(self) -> int:
        return super().capacity() if self.threads else conf.SAVEPOINTS

    def consume(self, messages: list[Envelope]) -> Failures:
        if self.threads:
            for message in messages:
                self.receive(message)
            return {}
        failures: Failures = {}
        batch, new = Savepoints(self.using), inbox.marking(messages)
        with batch.transaction(new):
            for message in messages:
                if message.message_id in new.result:
                    try:
                        batch.run(partial(self.receive, message), message)
                    except BrokenRule:
                        raise
                    except Exception as error:
                        failures[message.message_id] = error
            inbox.unmark(self.destination, failures.keys(), using=self.using)
        return failures

    def receive(self, message: Envelope) -> None:
        if message.type not in self.receivers:
            raise MissingHandler(f"{self.destination!r} has no receiver for {message.type!r}")
        with hiding({secret for find in data_finders for secret in find(message.data)}):
            on_behalf_of(message, partial(self.receivers[message.type], message))
