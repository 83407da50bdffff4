import hashlib
from collections.abc import Iterable
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any
from uuid import UUID

import msgspec
from django.db import transaction

from outbox import InvalidData, clock, limits
from outbox.ids import new_id
from outbox.payloads import clean, clean_text
from sagas import registry
from sagas.decisions.decide import decide
from sagas.decisions.events import Started
from sagas.engine import rows
from sagas.engine.store import Changes
from sagas.errors import KeyConflict, ResourceBusy
from sagas.models import LOCKING, Saga

if TYPE_CHECKING:
    from sagas.workflow import Workflow

# Well inside what an index entry can hold, in any script.
MAX_KEY_LENGTH = 255

Key = str | int | UUID


def start_many(items: Iterable[tuple["Workflow", Key, Any]]) -> list[Saga]:
    """The workflows may differ only in their versions."""
    sagas = []
    for workflow, key, data in items:
        try:
            sagas.append(_new(workflow, key, data))
        except InvalidData as error:
            error.add_note(f"The saga's key is {key!r:.80}.")
            raise
    # In the order of their keys, so that two imports that share keys cannot deadlock.
    waiting = sorted(sagas, key=lambda saga: saga.key)
    stored: dict[UUID, Saga] = {}
    with transaction.atomic() if len(sagas) > 1 else nullcontext():
        for first in range(0, len(waiting), limits.BATCH):
            stored |= _store(waiting[first : first + limits.BATCH])
    return [stored[saga.id] for saga in sagas]


def start(workflow: "Workflow", key: Key, data: Any) -> Saga:
    return start_many([(workflow, key, data)])[0]


def _new(workflow: "Workflow", key: Key, data: Any) -> Saga:
    key = _checked(key, "key")
    name = "The saga's data"
    data = clean({} if data is None else data, name)
    resource = workflow.lock(clean(data, name)) if workflow.lock else None
    return rows.blank_saga(
        id=new_id(),
        workflow=workflow.name,
        workflow_version=workflow.version,
        shape=workflow.shape,
        resource=None if resource is None else _checked(resource, "resource"),
        key=key,
        data=data,
        data_digest=hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest(),
    )


def _store(sagas: list[Saga]) -> dict[UUID, Saga]:
    """For each saga's id: itself, or the saga that already has its key."""
    now, waiting, stored = clock.now(), [], dict[UUID, Saga]()
    for saga in sagas:
        saga.created_at = saga.updated_at = now
        waiting.append(decide(saga, registry.workflow_of(saga), Started(), now))
    # It goes round again only if a lock's holder ended between the write and the look.
    while waiting:
        changes = Changes()
        for decision in waiting:
            changes.add(decision)
        saved = changes.create()
        stored |= {id: changes.sagas[id] for id in saved}
        if refused := [saga for id, saga in changes.sagas.items() if id not in saved]:
            stored |= _existing(refused)
        waiting = [decision for decision in waiting if decision.saga.id not in stored]
    return stored


def _existing(refused: list[Saga]) -> dict[UUID, Saga]:
    sagas, found = Saga.objects.using("default"), {}
    same_keys = sagas.filter(workflow=refused[0].workflow, key__in=[saga.key for saga in refused])
    by_key = {saga.key: saga for saga in same_keys}
    for saga in refused:
        if existing := by_key.get(saga.key):
            if existing.data_digest != saga.data_digest and not existing.erased:
                raise KeyConflict(
                    f"The key {saga.key!r} already started a {saga.workflow!r} saga"
                    " with other data."
                )
            found[saga.id] = existing
        elif saga.resource and (holder := sagas.filter(LOCKING, resource=saga.resource).first()):
            raise ResourceBusy(saga.resource, holder.id)
    return found


def _checked(key: object, name: str) -> str:
    text = str(key) if isinstance(key, str | int | UUID) else ""
    if not 0 < len(text) <= MAX_KEY_LENGTH or text != clean_text(text):
        raise InvalidData(
            f"A saga's {name} is text of 1 to {MAX_KEY_LENGTH} characters, with no NUL;"
            f" {key!r:.80} is not."
        )
    return text
