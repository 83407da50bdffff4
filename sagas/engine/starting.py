import hashlib
from typing import TYPE_CHECKING, Any
from uuid import UUID

import msgspec

from outbox import InvalidData, clock
from outbox.ids import new_id
from outbox.payloads import clean, clean_text
from sagas.decisions.decide import decide
from sagas.decisions.events import Started
from sagas.engine.store import Changes
from sagas.errors import KeyConflict, ResourceBusy
from sagas.models import LOCKING, Saga

if TYPE_CHECKING:
    from sagas.workflow import Workflow

# Well inside what an index entry can hold, in any script.
MAX_KEY_LENGTH = 255


def start(workflow: "Workflow", key: str | int | UUID, data: Any) -> Saga:
    now, data = clock.now(), clean(data, "The saga's data")
    resource = workflow.lock(clean(data, "The saga's data")) if workflow.lock else None
    saga = Saga(
        id=new_id(),
        workflow=workflow.name,
        workflow_version=workflow.version,
        shape=workflow.shape,
        resource=None if resource is None else _checked(resource, "resource"),
        key=_checked(key, "key"),
        data=data,
        data_digest=hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest(),
        created_at=now,
        updated_at=now,
    )
    changes = Changes()
    changes.add(decide(saga, workflow, Started(), now))
    # It goes round again only if the lock's holder ended between the write and the look.
    while not changes.write(new=True):
        if existing := _existing(saga):
            return existing
    saga._state.adding, saga._state.db = False, "default"
    return saga


def _existing(saga: Saga) -> Saga | None:
    sagas = Saga.objects.using("default")
    if existing := sagas.filter(workflow=saga.workflow, key=saga.key).first():
        if existing.data_digest != saga.data_digest and not existing.erased:
            raise KeyConflict(
                f"The key {saga.key!r} already started a {saga.workflow!r} saga with other data."
            )
        return existing
    if saga.resource and (holder := sagas.filter(LOCKING, resource=saga.resource).first()):
        raise ResourceBusy(saga.resource, holder.id)
    return None


def _checked(key: object, name: str) -> str:
    text = str(key) if isinstance(key, str | int | UUID) else ""
    if not 0 < len(text) <= MAX_KEY_LENGTH or text != clean_text(text):
        raise InvalidData(
            f"A saga's {name} is text of 1 to {MAX_KEY_LENGTH} characters, with no NUL;"
            f" {key!r:.80} is not."
        )
    return text
