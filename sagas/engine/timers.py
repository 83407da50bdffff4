"""Advances the sagas whose time has come."""

import logging
from collections import defaultdict
from datetime import datetime, timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError, connections
from django.db.models import Min, Q

from outbox import clock, conf
from outbox.db.scans import ScanStart
from outbox.db.transactions import limited_transaction
from outbox.errors import AT_RATE
from outbox.models import Message, Pause
from outbox.rates.rate import Rate
from outbox.runtime.base import current, is_silent
from outbox.telemetry import crashes
from outbox.telemetry.error_text import describe
from outbox.telemetry.redaction import hiding
from outbox.transports import destinations
from sagas.decisions.decide import decide
from sagas.decisions.decision import Decision
from sagas.decisions.events import Fault, Timer
from sagas.definition import registry
from sagas.engine import heartbeats, store
from sagas.engine.store import Changes
from sagas.models import Saga
from sagas.protocol.lookups import SCHEDULED
from sagas.protocol.messages import REPLIES
from sagas.protocol.step_state import Wait
from sagas.redaction.sagas import mask_for

logger = logging.getLogger(__name__)

# A reply that has waited this long means that all of that database's replies are late.
BACKED_UP = timedelta(seconds=5)

# By saga and name.
Steps = set[tuple[UUID, str]]


def work() -> float | None:
    """A worker's background job."""
    heartbeats.record_activity()
    return advance()


def advance() -> float | None:
    """Fire one batch of timers."""
    now = clock.now()
    if not (oldest := _oldest_due(now)):
        return None
    with limited_transaction("default"):
        due = list(
            Saga.objects.filter(_is_for_this_worker(now), next_attempt_at__range=(oldest, now))
            .order_by("next_attempt_at")
            .select_for_update(skip_locked=True, no_key=True)
            .values_list("id", flat=True)[: conf.BATCH]
        )
        fitting, _ = store.locking_fitting(due).run("default")
        sagas = [fitting[id] for id in due if id in fitting]
        steps = {saga: _due_steps(saga, now) for saga in sagas}
        queued, throttled = _waiting_in_a_queue(steps, now)
        paused = set(Pause.objects.values_list("destination", flat=True))
        changes, down = Changes(), heartbeats.last_downtime()
        for saga, names in steps.items():
            held = frozenset(n for n in saga.open_steps if _is_held(_destination(saga, n)))
            for name in names:
                is_paused = _destination(saga, name) in paused
                step = (saga.id, name)
                timer = Timer(name, step in queued, is_paused, held, down, step in throttled)
                # An earlier timer may have undone the step, or ended the saga.
                if name == names[0] or _is_due(saga, name, now):
                    changes.add(_fire(saga, timer, now))
        changes.write()
    return 0 if sagas else None


def _due_steps(saga: Saga, now: datetime) -> list[str]:
    """Those of a fan-out fire together, or its row would be read and written once for each."""
    due = sorted((p.due, name) for name, p in saga.steps.items() if p.due and p.due <= now)
    return [name for _, name in due[: conf.BATCH]] or [saga.due_step or saga.current_step]


def _is_due(saga: Saga, step: str, now: datetime) -> bool:
    return bool(saga.next_attempt_at and (due := saga.steps[step].due) and due <= now)


def _oldest_due(now: datetime) -> datetime | None:
    scan, stopwatch = current().state(advance, ScanStart), current().executor.stopwatch
    began = stopwatch()
    due = Saga.objects.filter(next_attempt_at__range=(scan.at(began), now))
    oldest: datetime | None = due.aggregate(at=Min("next_attempt_at"))["at"]
    scan.record(began, stopwatch(), oldest or now)
    return oldest


def _is_for_this_worker(now: datetime) -> Q:
    """A saga of an unknown workflow is left for another worker, but not for ever."""
    condition = Q(next_attempt_at__lte=now - conf.DEPLOY_TIME)
    for (name, version), workflow in registry.workflows.items():
        condition |= Q(workflow=name, workflow_version=version, shape=workflow.shape)
    return condition


def _fire(saga: Saga, timer: Timer, now: datetime) -> Decision:
    try:
        return decide(saga, registry.workflow_of(saga), timer, now)
    except Exception as error:
        with hiding(mask_for(saga).secrets):
            crashes.report(logger, error, "Could not advance saga %s", saga.id, saga_id=saga.id)
            fault = Fault("workflow-unusable", describe(error))
        saga.refresh_from_db()
        return decide(saga, None, fault, now)


def _destination(saga: Saga, step: str | None) -> str | None:
    workflow = registry.workflow_of(saga)
    node = workflow.node_of(step) if workflow and step else None
    return node.destination if node else None


def _is_held(destination: str | None) -> bool:
    return destination is not None and destinations.is_held(destination, current().holds)


def _waiting_in_a_queue(steps: dict[Saga, list[str]], now: datetime) -> tuple[Steps, Steps]:
    """The steps whose request or reply is in a queue, and those of them that wait for a rate.

    Looks where the request is before where its reply is, as that is the way they travel.
    """
    silent = [
        (saga, name, progress.message)
        for saga, names in steps.items()
        for name in names
        if (progress := saga.steps[name]).message and progress.wait is not Wait.BACKOFF
    ]
    requests = Message.objects.filter(id__in=[message for *_, message in silent])
    undelivered = dict(requests.values_list("id", "last_error"))
    queued, throttled, by_database = set(), set(), defaultdict(list)
    for saga, name, message in silent:
        transport = destinations.transports.get(_destination(saga, name) or "")
        if message in undelivered:
            queued.add((saga.id, name))
            if undelivered[message] == AT_RATE or (transport and transport.rate):
                throttled.add((saga.id, name))
        elif transport:
            by_database[transport.using, transport.rate].append((saga.id, name))
    for (using, rate), sent in by_database.items():
        answered = set(_with_reply_on_its_way([saga_id for saga_id, _ in sent], using, rate, now))
        queued.update(step for step in sent if step[0] in answered)
    return queued, throttled


def _with_reply_on_its_way(
    ids: list[UUID], using: str, rate: Rate | None, now: datetime
) -> list[UUID]:
    if is_silent(using):
        return ids
    replies = Message.objects.using(using).filter(destination=REPLIES)
    try:
        if replies.filter(due_at__lt=now - BACKED_UP).exists():
            return ids
        waiting = _with_follow_up(ids, rate) if rate else set()
        waiting.update(replies.filter(saga_id__in=ids).values_list("saga_id", flat=True))
    except (OperationalError, InterfaceError):
        if using == "default":
            raise
        connections[using].close()
        return ids
    return [saga_id for saga_id in ids if saga_id in waiting]


def _with_follow_up(ids: list[UUID], rate: Rate) -> set[UUID | None]:
    """A look-up or a takeover may wait for the rate too.

    A call that waited, and has only just begun, has a reminder. That also times the call.
    """
    transports = destinations.transports.items()
    names = [name for name, each in transports if each.rate == rate and each.is_follow_up]
    messages = Message.objects.using(rate.using).filter(destination__in=names, saga_id__in=ids)
    return set(messages.exclude(type=SCHEDULED).values_list("saga_id", flat=True))
