"""Stores signals, and brings those that came early to their waits. Both hold the saga's lock."""

import logging
from typing import Any
from uuid import UUID

from django.db import transaction

from outbox import Envelope, InvalidData, clock
from outbox.db.transactions import limited_transaction
from outbox.errors import MissingHandler, Requeue
from outbox.messages.payloads import as_stored, plain_json
from outbox.transports.base import Failures
from outbox.transports.direct import Consumer
from sagas.decisions.decide import decide
from sagas.decisions.events import Signalled
from sagas.decisions.signals import wanted
from sagas.definition import keys, registry
from sagas.definition.bounds import MAX_UNUSED_SIGNALS
from sagas.definition.types import fitted
from sagas.definition.waits import WaitFor
from sagas.engine import store
from sagas.engine.start import checked_text
from sagas.models import Saga, Signal
from sagas.protocol.messages import SIGNALS
from sagas.protocol.names import is_name

logger = logging.getLogger(__name__)


def send(saga_id: UUID, name: str, data: Any, id: object, actor: str = "application") -> bool:
    with transaction.atomic():
        saga = store.lock([saga_id]).get(saga_id)
        if saga is None:
            raise Saga.DoesNotExist(f"The saga {saga_id} has been pruned.")
        signal = new_signal(saga, name, data, id)
        if _is_repeat(signal):
            return True
        if saga.ended:
            return False
        if not is_awaited(saga.workflow, signal.name):
            # It is kept all the same, as a version that this process lacks may wait for it.
            logger.warning("No WaitFor of %r takes the signal %r.", saga.workflow, signal.name)
        decision = decide(saga, registry.workflow_of(saga), Signalled(signal, actor), clock.now())
        check_unused(saga)
        changes = store.Changes()
        changes.add(decision)
        changes.write()
    return True


def new_signal(saga: Saga, name: str, data: Any, id: object = None) -> Signal:
    """Raises InvalidData."""
    if not (isinstance(name, str) and is_name(keys.normalize(name))):
        raise InvalidData(f"{name!r:.80} cannot name a signal. Give the name of a WaitFor.")
    name, workflow = keys.normalize(name), registry.workflow_of(saga)
    kind = workflow.signal_type(name) if workflow else None
    return Signal(
        saga_id=saga.id,
        name=name,
        data=as_stored(fitted(plain_json(data, "The signal's data"), kind, "The signal's data")),
        given_id=None if id is None else checked_text(id, "signal's id"),
        received_at=clock.now(),
    )


def _is_repeat(signal: Signal) -> bool:
    same = {"saga": signal.saga_id, "name": signal.name, "given_id": signal.given_id}
    return bool(signal.given_id) and Signal.objects.filter(**same).exists()


def is_awaited(workflow: str, name: str) -> bool:
    """Whether some version of the workflow has a wait that a signal of this name is for."""
    return any(
        isinstance(node, WaitFor) and (node.signal == name or node is each.node_of(name))
        for each in registry.workflows.values()
        if each.name == workflow
        for node in each.steps.values()
    )


def check_unused(saga: Saga) -> None:
    """After the decision, since a signal that is taken at once is never one too many."""
    if sum(saga.unused_signals.values()) > MAX_UNUSED_SIGNALS:
        raise InvalidData(
            f"The saga {saga} has {MAX_UNUSED_SIGNALS:,} unused signals, which is the limit."
        )


class StoredSignals(Consumer[Envelope]):
    """A message only says to look, so a repeat does no harm, and needs no inbox mark."""

    def __init__(self) -> None:
        super().__init__(SIGNALS, "default", Envelope)

    def consume(self, messages: list[Envelope]) -> Failures:
        locked = store.locking_fitting({m.saga_id for m in messages if m.saga_id})
        with limited_transaction("default", locked):
            sagas, later = locked.result
            failures: dict[UUID | None, Exception] = {id: Requeue() for id in later}
            changes = store.Changes()
            for saga in sagas.values():
                if (workflow := registry.workflow_of(saga)) is None and not saga.ended:
                    failures[saga.id] = MissingHandler(f"The workflow of {saga} is not defined")
                elif workflow and (names := wanted(saga, workflow)):
                    oldest = saga.signals.filter(name__in=names, used_by="").earliest("id")
                    changes.add(decide(saga, workflow, Signalled(oldest, "relay"), clock.now()))
            changes.write()
        return {m.message_id: failures[m.saga_id] for m in messages if m.saga_id in failures}
