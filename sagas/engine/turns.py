"""Lets sagas past their workflow's `Limit`, whenever one has joined its queue or has ended.

Only this consumer admits, under a lock for each key. So a caller that starts a saga, or a batch
that ends one, never waits for the others that share the key.
"""

from itertools import count, filterfalse
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from outbox import Envelope, clock, conf
from outbox.db.attempts import waiting
from outbox.db.statements import Statement, as_json, run, run_together
from outbox.db.transactions import limited_transaction
from outbox.errors import MissingHandler, Requeue
from outbox.transports.base import Failures
from outbox.transports.direct import Consumer
from sagas.decisions.decide import decide
from sagas.decisions.events import Admitted
from sagas.definition import registry
from sagas.definition.waits import TURN
from sagas.engine import store
from sagas.models import ENDED_STATES, Saga, Turn
from sagas.protocol.messages import TURNS

# A workflow's name and a key of its limit.
Queue = tuple[str, str]

_HAS_ENDED = Q(saga__state__in=ENDED_STATES)

# In order, so that two batches cannot deadlock.
_LOCK = """
SELECT pg_advisory_xact_lock(hash) FROM (
    SELECT hashtextextended(queue::text, 0) AS hash
    FROM jsonb_array_elements(%(locked)s::jsonb) AS queue ORDER BY 1 OFFSET 0
) AS hashes
"""

# Served by sagas_turn_slot, and by the primary keys.
_FREE = f"""
UPDATE sagas_turn SET slot = NULL WHERE saga_id = ANY (ARRAY(
    SELECT saga_id FROM jsonb_array_elements(%(freed)s::jsonb) AS queue, LATERAL (
        SELECT saga_id FROM sagas_turn
        WHERE workflow = queue ->> 0 AND key = queue ->> 1 AND slot IS NOT NULL OFFSET 0
    ) AS at_work
    WHERE (SELECT state FROM sagas_saga WHERE id = saga_id) IN {ENDED_STATES}
))
"""

# For each queue: the slots that are taken, and the sagas that come next. With no limit there is
# room for a batch. Served by sagas_turn_slot and sagas_turn_queue.
_NEXT = f"""
SELECT queue ->> 0, queue ->> 1, taken, ARRAY(
    SELECT saga_id FROM sagas_turn
    WHERE workflow = queue ->> 0 AND key = queue ->> 1 AND slot IS NULL AND (
        SELECT paused_at IS NULL AND state NOT IN {ENDED_STATES} FROM sagas_saga WHERE id = saga_id
    )
    ORDER BY queued_at
    LIMIT greatest(least((queue ->> 2)::numeric - cardinality(taken), %(most)s::int), 0)
)
FROM jsonb_array_elements(%(limits)s::jsonb) AS queue, LATERAL (
    SELECT coalesce(array_agg(slot), '{{}}') AS taken FROM sagas_turn
    WHERE workflow = queue ->> 0 AND key = queue ->> 1 AND slot IS NOT NULL
) AS at_work
"""

# Served by the primary key.
_GIVE_SLOTS = """
UPDATE sagas_turn SET slot = (%(slots)s::jsonb ->> saga_id::text)::int
WHERE saga_id = ANY (ARRAY(SELECT jsonb_object_keys(%(slots)s::jsonb)::uuid))
"""


class NextUp(NamedTuple):
    saga_id: UUID
    queue: Queue
    slot: int


class Turns(Consumer[Envelope]):
    """A message only says to look, so a repeat does no harm, and needs no inbox mark."""

    def __init__(self) -> None:
        super().__init__(TURNS, "default", Envelope)

    def consume(self, messages: list[Envelope]) -> Failures:
        with limited_transaction("default"):
            turns = Turn.objects.filter(saga__in=[message.saga_id for message in messages])
            queues: dict[UUID | None, Queue] = {t.saga_id: (t.workflow, t.key) for t in turns}
            with waiting("default"):
                next_up = _next_in(set(queues.values()))
                sagas, _ = store.locking_fitting([t.saga_id for t in next_up]).run("default")
            changes, slots, failures = store.Changes(), {}, dict[Queue | None, Exception]()
            for saga_id, queue, slot in next_up:
                if error := failures.get(queue) or _admit(sagas.get(saga_id), changes):
                    failures[queue] = error
                else:
                    slots[saga_id] = slot
            changes.write()
            run("default", _GIVE_SLOTS, slots=as_json(slots))
            # An ended saga's row stays while its message does, or that could not find the queue.
            # One that still has a slot has ended since the queue was read: its message is to come.
            done = [id for id, queue in queues.items() if queue not in failures]
            Turn.objects.filter(_HAS_ENDED, saga__in=done, slot=None).delete()
        return {m.message_id: e for m in messages if (e := failures.get(queues.get(m.saga_id)))}


def _next_in(queues: set[Queue]) -> list[NextUp]:
    """Lock the queues, and give a free slot to each saga for which there is room."""
    limits = as_json([(name, key, _at_once(name)) for name, key in queues])
    next_up = Statement(_NEXT, limits=limits, most=conf.BATCH)
    lock, free = Statement(_LOCK, locked=as_json(queues)), Statement(_FREE, freed=as_json(queues))
    run_together("default", lock, free, next_up)
    return [
        NextUp(saga_id, (name, key), slot)
        for name, key, taken, ids in next_up.result
        for saga_id, slot in zip(ids, filterfalse(set(taken).__contains__, count()), strict=False)
    ]


def _at_once(name: str) -> int | None:
    """The newest version's limit holds."""
    versions = [each for each in registry.workflows if each[0] == name]
    limit = registry.workflows[max(versions)].limit if versions else None
    return limit.at_once if limit else None


def _admit(saga: Saga | None, changes: store.Changes) -> Exception | None:
    # It did not fit in the batch, or has been cancelled or paused since the queue was read.
    if saga is None or saga.ended or saga.paused_at:
        return Requeue()
    try:
        changes.add(decide(saga, registry.workflow_of(saga), Admitted(TURN.name), clock.now()))
    except MissingHandler as error:
        return error
    return None
