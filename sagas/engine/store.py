"""The only code that writes sagas. Each change commits with its history row and messages."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction

from outbox import Envelope, clock, conf
from outbox.db.statements import Statement, as_array, as_json, run, run_together
from outbox.messages.writer import Outgoing, send
from outbox.runtime import batches
from sagas.decisions.decision import Decision
from sagas.engine import cases, metrics, questions, rows, sql, telemetry, titles, tracebacks
from sagas.models import MOVING_STATES, Ignored, IgnoredReply, Remark, Saga, Signal, Traceback, Turn
from sagas.protocol.messages import BLANK_REPLY, Reply


def read(id: UUID | None) -> Saga:
    """As `Saga.objects.get`, at a fraction of its cost."""
    if found := run("default", sql.READ, id=id):
        return rows.read_saga(found[0][0])
    raise Saga.DoesNotExist(f"There is no saga {id}.")


def lock(ids: Collection[UUID]) -> dict[UUID, Saga]:
    sagas = (rows.read_saga(row) for (row,) in run("default", sql.LOCK, ids=as_array(list(ids))))
    return {saga.id: saga for saga in sagas}


def locking_fitting(ids: Collection[UUID]) -> Statement[tuple[dict[UUID, Saga], set[UUID]]]:
    """It gives the sagas that fit in one batch, and the ids of those that wait for the next."""
    limits = {"bytes": conf.BATCH_BYTES, "small": conf.SMALL_BYTES}
    return Statement(sql.LOCK_FITTING, _fitting, ids=as_array(list(ids)), **limits)


def _fitting(found: list[Any]) -> tuple[dict[UUID, Saga], set[UUID]]:
    sagas = {id: rows.read_saga(row) for id, row in found if row}
    return sagas, {id for id, row in found if not row}


def in_batches(ids: Iterable[UUID]) -> Iterator[list[UUID]]:
    """The ids in their order, in groups whose sagas can be loaded together."""
    for some in batches.split(ids, lambda _: 0):
        sizes = defaultdict[UUID, int](int, run("default", sql.SIZES, ids=as_array(some)))
        yield from batches.split(some, sizes.__getitem__)


class Changes:
    """The decisions of one batch. Except for a new saga, the caller holds the sagas' locks."""

    def __init__(self) -> None:
        self.sagas: dict[UUID, Saga] = {}
        self.history: list[object] = []
        self.messages: list[Envelope] = []
        self.counts: list[tuple[UUID, dict[str, int]]] = []
        self.results: list[tuple[str, UUID]] = []
        self.remarks: list[Remark] = []
        self.tracebacks: list[Traceback] = []
        self.ignored: list[IgnoredReply] = []
        self.case_decisions: list[Decision] = []
        self.corrected: list[Saga] = []
        self.titled: list[Saga] = []
        self.with_new_inputs: set[UUID] = set()
        self.new_signals: list[Signal] = []
        self.used_signals: list[Signal] = []
        self.turns: list[Turn] = []
        # The latest decision of each saga whose open questions have changed.
        self.asking: dict[UUID, Decision] = {}
        self.reports: list[telemetry.Report] = []

    def add(self, decision: Decision) -> None:
        """Call this before the saga's next decision: the history row is taken now."""
        saga, entry = decision.saga, decision.entry
        if entry or decision.timer_moved:
            self.sagas[saga.id] = saga
        if entry:
            self.history.append(rows.history(saga, entry))
            self.counts.append((saga.id, metrics.count(decision, entry)))
            self.results += metrics.results(decision, entry)
            if entry.remark:
                self.remarks.append(Remark(saga=saga, version=saga.version, text=entry.remark))
            if telemetry.is_wanted():
                self.reports.append(telemetry.Report(decision, entry))
        self.messages += decision.messages
        if decision.opened or decision.answered or decision.stray_reply or decision.lookups:
            self.case_decisions.append(decision)
        if decision.crashes:
            self.tracebacks += tracebacks.of_functions(decision)
        if decision.rewritten:
            self.corrected.append(saga)
            self.titled += titles.to_index([saga])
        if decision.froze_input:
            self.with_new_inputs.add(saga.id)
        if decision.asked:
            self.asking[saga.id] = decision
        if decision.turn:
            self.turns.append(decision.turn)
        for signal in decision.signals:
            (self.used_signals if signal.pk else self.new_signals).append(signal)

    def ignore(self, reply: Reply, kind: Ignored, *, erased: bool = False) -> None:
        body = msgspec.to_builtins(reply) | (BLANK_REPLY if erased else {})
        self.keep_ignored(reply.saga_id, kind, reply.step, reply.type, body)

    def keep_ignored(self, saga_id: UUID, kind: Ignored, step: str, type: str, body: Any) -> None:
        self.ignored.append(
            IgnoredReply(
                saga_id=saga_id, kind=kind, step=step, type=type, body=body, received_at=clock.now()
            )
        )

    def write(self, last: list[Statement[Any]] | None = None) -> None:
        """Given the `last` of a `limited_transaction`, it may leave its statements to that."""
        with self._atomic():
            if self.sagas:
                outgoing = Outgoing.of(self.messages, "default")
                statements = [self._update(outgoing), *self._signals(), *self._notifications()]
                if last is None or self._has_records:
                    run_together("default", *statements)
                else:
                    last += statements
                outgoing.stored()
            else:
                send(self.messages, using="default")
            self._write_records()

    def create(self) -> set[UUID]:
        """Write new sagas, and say which. One whose key or resource is taken leaves nothing."""
        self.titled = titles.to_index(self.sagas.values())
        with self._atomic():
            outgoing = Outgoing.of(self.messages, "default")
            sagas = map(rows.new_saga, self.sagas.values())
            counted = dict(self.counts), metrics.by_saga(self.results)
            create = self._bound(sql.CREATE, sagas, outgoing, *counted)
            saved = {id for (id,) in create.run("default")}
            outgoing.stored(only=lambda row: row.saga_id in saved)
            if len(saved) < len(self.sagas):
                self._keep_records_of(saved)
            self._write_records()
        return saved

    def _keep_records_of(self, saved: set[UUID]) -> None:
        self.remarks = [each for each in self.remarks if each.saga_id in saved]
        self.tracebacks = [each for each in self.tracebacks if each.saga_id in saved]
        self.case_decisions = [each for each in self.case_decisions if each.saga.id in saved]
        self.asking = {id: each for id, each in self.asking.items() if id in saved}
        self.turns = [each for each in self.turns if each.saga_id in saved]
        self.titled = [each for each in self.titled if each.id in saved]
        self.reports = [each for each in self.reports if each.saga_id in saved]

    @property
    def _has_records(self) -> bool:
        records = self.remarks, self.ignored, self.case_decisions, self.corrected, self.titled
        return any((*records, self.tracebacks, self.used_signals, self.asking, self.turns))

    def _atomic(self) -> AbstractContextManager[None]:
        # One round trip is atomic by itself, which saves a start two round trips.
        return transaction.atomic(savepoint=False) if self._has_records else nullcontext()

    def _bound(
        self,
        statement: str,
        sagas: Iterable[object],
        outgoing: Outgoing,
        counts: object,
        results: object,
    ) -> Statement[Any]:
        return Statement(
            statement,
            sagas=as_json(list(sagas)),
            history=as_json(self.history),
            messages=outgoing.parameter(),
            counts=as_json(counts),
            results=as_json(results),
            now=clock.now(),
        )

    def _update(self, outgoing: Outgoing) -> Statement[Any]:
        totals = defaultdict[str, int](int)
        for _, counts in self.counts:
            for name, value in counts.items():
                totals[name] += value
        changed = (
            rows.changed_saga(saga, with_inputs=saga.id in self.with_new_inputs)
            for saga in self.sagas.values()
        )
        return self._bound(sql.UPDATE, changed, outgoing, totals, metrics.grouped(self.results))

    def _signals(self) -> list[Statement[Any]]:
        new = list(map(rows.signal, self.new_signals))
        return [Statement(sql.ADD_SIGNALS, signals=as_json(new))] if new else []

    def _notifications(self) -> list[Statement[Any]]:
        ids = [
            saga.id
            for saga in self.sagas.values()
            if saga.awaited_until
            and saga.state not in MOVING_STATES
            and saga.awaited_until > saga.updated_at
        ]
        return [Statement(sql.NOTIFY, ids=as_json(ids))] if ids else []

    def _write_records(self) -> None:
        if self._has_records:
            Remark.objects.bulk_create(self.remarks)
            tracebacks.write(self.tracebacks)
            IgnoredReply.objects.bulk_create(self.ignored)
            cases.write(self.case_decisions)
            Turn.objects.bulk_create(self.turns)
            questions.write(self.asking.values())
            titles.write({saga.id: saga for saga in self.titled}.values())
            Signal.objects.bulk_update(self.used_signals, ["used_by"])
            for saga in self.corrected:
                values = {column: getattr(saga, column) for column in sql.RARELY_CHANGED}
                Saga.objects.filter(id=saga.id).update(**values)
        if self.reports:
            transaction.on_commit(partial(telemetry.publish, self.reports))
