"""Lets sagas past their workflow's `Limit`, whenever one has joined its queue or has ended.

Only this consumer admits, under a lock for each key. So a caller that starts a saga, or a batch
that ends one, never waits for the others that share the key.
"""

from itertools import count, filterfalse
from uuid import UUID

from django.db.models import Q

from outbox import Envelope, clock, conf
from outbox.db.attempts import waiting
from outbox.db.statements import as_json, run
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
    FROM jsonb_array_elements(%(queues)s::jsonb) AS queue ORDER BY 1 OFFSET 0
) AS hashes
"""


class Turns(Consumer[Envelope]):
    """A message only says to look, so a repeat does no harm, and needs no inbox mark."""

    def __init__(self) -> None:
        super().__init__(TURNS, "default", Envelope)

    def consume(self, messages: list[Envelope]) -> Failures:
        with limited_transaction("default"):
            turns = Turn.objects.filter(saga__in=[message.saga_id for message in messages])
            queues: dict[UUID | None, Queue] = {t.saga_id: (t.workflow, t.key) for t in turns}
            with waiting("default"):
                run("default", _LOCK, queues=as_json(list(set(queues.values()))))
                next_up = [turn for queue in set(queues.values()) for turn in _next_in(queue)]
                sagas, _ = store.locking_fitting([t.saga_id for t in next_up]).run("default")
            changes, admitted, failures = store.Changes(), [], dict[Queue | None, Exception]()
            for turn in next_up:
                queue = turn.workflow, turn.key
                if error := failures.get(queue) or _admit(sagas.get(turn.saga_id), changes):
                    failures[queue] = error
                else:
                    admitted.append(turn)
            changes.write()
            Turn.objects.bulk_update(admitted, ["slot"])
            # An ended saga's row stays while its message does, or that could not find the queue.
            # One that still has a slot has ended since the queue was read: its message is to come.
            done = [id for id, queue in queues.items() if queue not in failures]
            Turn.objects.filter(_HAS_ENDED, saga__in=done, slot=None).delete()
        return {m.message_id: e for m in messages if (e := failures.get(queues.get(m.saga_id)))}


def _next_in(queue: Queue) -> list[Turn]:
    """Those for which there is room, each with a free slot. The newest version's limit holds."""
    name, key = queue
    versions = [each for each in registry.workflows if each[0] == name]
    limit = registry.workflows[max(versions)].limit if versions else None
    turns = Turn.objects.filter(workflow=name, key=key)
    at_work = turns.filter(slot__isnull=False)
    at_work.filter(_HAS_ENDED).update(slot=None)
    taken = set(at_work.values_list("slot", flat=True))
    room = max(limit.at_once - len(taken), 0) if limit else conf.BATCH
    waiting = turns.filter(~_HAS_ENDED, slot=None, saga__paused_at=None).order_by("queued_at")
    next_up = list(waiting[: min(room, conf.BATCH)])
    for turn, slot in zip(next_up, filterfalse(taken.__contains__, count()), strict=False):
        turn.slot = slot
    return next_up


def _admit(saga: Saga | None, changes: store.Changes) -> Exception | None:
    # It did not fit in the batch, or has been cancelled or paused since the queue was read.
    if saga is None or saga.ended or saga.paused_at:
        return Requeue()
    try:
        changes.add(decide(saga, registry.workflow_of(saga), Admitted(TURN.name), clock.now()))
    except MissingHandler as error:
        return error
    return None
