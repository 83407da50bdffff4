import hashlib
from collections import defaultdict
from collections.abc import Iterable
from contextlib import nullcontext
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.core.exceptions import ImproperlyConfigured
from django.db import transaction
from django.utils import timezone

from outbox import InvalidData, clock
from outbox.db.statements import as_json, run
from outbox.messages.ids import new_id
from outbox.messages.payloads import as_stored, plain_json
from outbox.runtime import batches
from outbox.telemetry.error_text import clean_text
from sagas.decisions.decide import decide
from sagas.decisions.decision import Decision
from sagas.decisions.events import Started
from sagas.definition import keys
from sagas.definition.types import fitted
from sagas.definition.validation import omissions
from sagas.definition.workflow import Definition
from sagas.engine import rows, sql
from sagas.engine.store import Changes
from sagas.errors import KeyConflict, ResourceBusy
from sagas.models import LOCKING, Saga

# Well inside what an index entry can hold, in any script.
MAX_KEY_LENGTH = 255

Key = str | int | UUID


class _Start(NamedTuple):
    decision: Decision
    # As the caller gave them. 0.1.0 stored the key so, and took its digest of the data so.
    key: str
    data: Any


def start_many(
    items: Iterable[tuple[Definition, Key, Any]], at: datetime | None = None
) -> list[Saga]:
    """The workflows may differ only in their versions."""
    if at is not None and not (isinstance(at, datetime) and timezone.is_aware(at)):
        raise InvalidData(f"A saga's start time is a datetime with a time zone; {at!r:.80} is not.")
    clock.connect()
    ids, starts, stored = list[UUID](), list[_Start](), dict[UUID, Saga]()
    checked = set[Definition]()
    for workflow, key, data in items:
        if workflow not in checked and (problems := omissions(workflow)):
            raise ImproperlyConfigured("\n".join(problems))
        checked.add(workflow)
        try:
            starts.append(_prepare(workflow, key, data, at))
            ids.append(starts[-1].decision.saga.id)
        except Exception as error:
            # A stored saga's own key and data may be invalid for a new one: `lock` may need a
            # field that has been erased.
            saga = _with_keys(workflow.name, [str(key)]).get(str(key)) if _is_text(key) else None
            if saga is None or saga.data != ({} if data is None else data):
                error.add_note(f"The saga's key is {key!r:.80}.")
                raise
            stored[saga.id] = saga
            ids.append(saga.id)
    stored |= _store(starts)
    return [stored[id] for id in ids]


def _prepare(workflow: Definition, key: Key, data: Any, at: datetime | None) -> _Start:
    normalized = checked_text(key, "saga's key")
    given = plain_json({} if data is None else data, "The saga's data")
    data, now = as_stored(given), clock.now()
    # Of what was given, since a type's defaults may differ each time that a start is repeated.
    digest = _digest(data)
    if workflow.data_type:
        data = as_stored(fitted(given, workflow.data_type, "The saga's data"))
    resource = workflow.lock(workflow.typed(data)) if workflow.lock else None
    if workflow.limit:
        workflow.limit.key_of(workflow.typed(data))
    saga = rows.blank_saga(
        id=new_id(),
        workflow=workflow.name,
        workflow_version=workflow.version,
        shape=workflow.shape,
        resource=None if resource is None else checked_text(resource, "saga's resource"),
        key=normalized,
        data=data,
        data_digest=digest,
        created_at=now,
        updated_at=now,
    )
    return _Start(decide(saga, workflow, Started(at), now), str(key), given)


def _store(starts: list[_Start]) -> dict[UUID, Saga]:
    """For each saga's id: itself, or the saga that already has its key.

    Every import takes all its resources in order, and then its keys in order, so no two deadlock.
    """
    starts = sorted(starts, key=lambda start: start.decision.saga.key)
    several = len(starts) > 1
    # It repeats only if a lock's holder ended between the write and the read.
    while True:
        with transaction.atomic() if several else nullcontext():
            if several:
                _claim_resources(starts)
            stored: dict[UUID, Saga] = {}
            for batch in batches.split(starts, _size):
                stored |= _store_batch(batch)
            if len(stored) == len(starts):
                return stored
            if several:
                # To write only the missing saga would take its key out of order.
                transaction.set_rollback(True)


def _size(start: _Start) -> int:
    return len(msgspec.json.encode([start.decision.saga.data, start.decision.messages]))


def _claim_resources(starts: list[_Start]) -> None:
    if resources := sorted({r for start in starts if (r := start.decision.saga.resource)}):
        for statement in (sql.CLAIM_RESOURCES, sql.DELETE_CLAIMS):
            run("default", statement, resources=as_json(resources))


def _store_batch(starts: list[_Start]) -> dict[UUID, Saga]:
    changes = Changes()
    for start in starts:
        changes.add(start.decision)
    stored = {id: changes.sagas[id] for id in changes.create()}
    if refused := [start for start in starts if start.decision.saga.id not in stored]:
        stored |= _existing(refused)
    return stored


def _existing(refused: list[_Start]) -> dict[UUID, Saga]:
    by_key = _with_keys(refused[0].decision.saga.workflow, [start.key for start in refused])
    holders, found = Saga.objects.filter(LOCKING), {}
    for start in refused:
        saga = start.decision.saga
        if existing := by_key.get(start.key):
            if not _is_repeat(start, existing):
                raise KeyConflict(
                    f"The key {saga.key!r} already started a {saga.workflow!r} saga"
                    " with other data."
                )
            found[saga.id] = existing
        elif saga.resource and (
            holding := list(holders.filter(keys.one_of("resource", [saga.resource])))
        ):
            raise ResourceBusy(saga.resource, holding[0].id)
    return found


def find(workflow: str, key: Key) -> Saga:
    """The saga that `start` would return for this key."""
    if saga := _with_keys(workflow, [str(key)]).get(str(key)) if _is_text(key) else None:
        return saga
    raise Saga.DoesNotExist(f"No {workflow!r} saga has the key {key!r:.80}.")


def _with_keys(workflow: str, given: list[str]) -> dict[str, Saga]:
    """0.1.0 may have started one saga for each spelling of a key. Each spelling keeps its own."""
    alike = defaultdict[str, list[Saga]](list)
    wanted = as_json({keys.normalize(key) for key in given})
    for (row,) in run("default", sql.WITH_KEYS, workflow=workflow, keys=wanted):
        saga = rows.read_saga(row)
        alike[keys.normalize(saga.key)].append(saga)
    return {
        key: min(sagas, key=lambda saga: (saga.key != key, saga.key != normalized, saga.id))
        for key in given
        if (sagas := alike.get(normalized := keys.normalize(key)))
    }


def _is_repeat(start: _Start, existing: Saga) -> bool:
    """Whether the data is what the saga started with, or what it has since a correction."""
    digest = start.decision.saga.data_digest
    return (
        existing.erased
        or digest == existing.data_digest
        or _digest(start.decision.saga.data) == _digest(existing.data)
        or _digest(start.data) == existing.data_digest
    )


def _digest(data: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest()


def _is_text(key: object) -> bool:
    return isinstance(key, str | int | UUID) and str(key) == clean_text(str(key))


def checked_text(key: object, name: str) -> str:
    text = keys.normalize(str(key)) if _is_text(key) else ""
    if not 0 < len(text) <= MAX_KEY_LENGTH:
        raise InvalidData(
            f"A {name} is text of 1 to {MAX_KEY_LENGTH} characters, not blank and with no"
            f" NUL; {key!r:.80} is not."
        )
    return text
