"""The only code that writes sagas. Each change commits with its history row and messages."""

from collections import Counter
from collections.abc import Collection
from contextlib import nullcontext
from typing import Any
from uuid import UUID

import msgspec
from django.db import models, transaction

from outbox import Envelope, clock
from outbox.database import as_json, run
from outbox.sending import as_rows, send, wake_on_commit
from sagas import metrics
from sagas.decisions.decision import Decision, Entry
from sagas.engine import cases, sql
from sagas.models import Ignored, IgnoredReply, Remark, Saga
from sagas.models.fields import StepsField, decode_steps
from sagas.protocol import Reply

_JSON_COLUMNS = [
    (index, decode_steps if isinstance(field, StepsField) else msgspec.json.decode)
    for index, field in enumerate(sql.SAGA_FIELDS)
    if isinstance(field, models.JSONField)
]


def lock(ids: Collection[UUID]) -> dict[UUID, Saga]:
    sagas = {}
    for row in run("default", sql.LOCK, ids=list(ids)):
        values = list(row)
        for index, decode in _JSON_COLUMNS:
            if values[index] is not None:
                values[index] = decode(values[index])
        saga = Saga.from_db("default", sql.ALL, values)
        sagas[saga.id] = saga
    return sagas


class Changes:
    """The decisions of one batch. Except for a new saga, the caller holds the sagas' locks."""

    def __init__(self) -> None:
        self.sagas: dict[UUID, Saga] = {}
        self.history: list[dict[str, Any]] = []
        self.messages: list[Envelope] = []
        self.counts: Counter[str] = Counter()
        self.remarks: list[Remark] = []
        self.ignored: list[IgnoredReply] = []
        self.case_decisions: list[Decision] = []
        self.corrected: list[Saga] = []

    def add(self, decision: Decision) -> None:
        """Call this before the saga's next decision: the history row is taken now."""
        saga, entry = decision.saga, decision.entry
        if entry or decision.timer_moved:
            self.sagas[saga.id] = saga
        if entry:
            self.history.append(_history_row(saga, entry))
            self.counts.update(metrics.count(decision, entry))
            if entry.remark:
                self.remarks.append(Remark(saga=saga, version=saga.version, text=entry.remark))
        self.messages += decision.messages
        if decision.opened or decision.answered or decision.stray_reply:
            self.case_decisions.append(decision)
        if decision.rewritten:
            self.corrected.append(saga)

    def ignore(self, reply: Reply, kind: Ignored) -> None:
        self.keep_ignored(reply.saga_id, kind, reply.step, reply.type, msgspec.to_builtins(reply))

    def keep_ignored(self, saga_id: UUID, kind: Ignored, step: str, type: str, body: Any) -> None:
        self.ignored.append(
            IgnoredReply(
                saga_id=saga_id, kind=kind, step=step, type=type, body=body, received_at=clock.now()
            )
        )

    def write(self, *, new: bool = False) -> bool:
        """Returns False, having written nothing, if a new saga's key or resource is taken."""
        has_records = bool(self.remarks or self.ignored or self.case_decisions or self.corrected)
        # One statement is atomic by itself, which saves a start two round trips.
        with transaction.atomic(savepoint=False) if has_records else nullcontext():
            if self.sagas and not self._write_sagas(new):
                return False
            if not self.sagas:
                send(self.messages, using="default")
            if has_records:
                self._write_records()
        if self.messages:
            wake_on_commit("default")
        return True

    def _write_sagas(self, new: bool) -> bool:
        columns = sql.ALL if new else sql.CHANGING
        ((saved,),) = run(
            "default",
            sql.CREATE if new else sql.UPDATE,
            sagas=as_json([_columns(saga, columns) for saga in self.sagas.values()]),
            history=as_json(self.history),
            messages=as_rows(self.messages),
            counts=as_json(self.counts),
            now=clock.now(),
        )
        return bool(saved)

    def _write_records(self) -> None:
        Remark.objects.bulk_create(self.remarks)
        IgnoredReply.objects.bulk_create(self.ignored)
        cases.write(self.case_decisions)
        for saga in self.corrected:
            Saga.objects.filter(id=saga.id).update(**_columns(saga, sql.RARELY_CHANGED))


def _columns(saga: Saga, columns: Collection[str]) -> dict[str, Any]:
    values = saga.__dict__
    return {column: values[column] for column in columns}


def _history_row(saga: Saga, entry: Entry) -> dict[str, Any]:
    return {
        **_columns(saga, sql.TRACKED),
        "history_date": saga.updated_at,
        "history_type": "+" if saga.version == 1 else "~",
        "history_change_reason": entry.reason,
        "history_user_id": entry.user_id,
        "previous_state": entry.previous_state,
        "actor": entry.actor,
        "event": entry.event,
        "step": entry.step,
        "direction": entry.direction,
        "attempt": entry.attempt,
        "outcome": entry.outcome,
        "duration": entry.duration,
        "sent": entry.sent,
        "skipped": entry.skipped,
    }
