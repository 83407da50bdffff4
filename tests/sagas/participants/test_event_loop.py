"""Async calls in a real worker's threads. No trouble here ends until its test ends it."""

import asyncio
import threading
from contextlib import suppress
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.db import connection
from django.db.models import F

from outbox import clock, conf
from outbox.db.statements import run
from outbox.messages.writer import send
from outbox.models import LedgerRow, Message
from outbox.transports import remote
from outbox.worker import Worker
from sagas import Participant, RemoteParticipant, Retry, Saga, Step, Workflow
from sagas.http import client
from sagas.participants import external
from sagas.participants.invoke import HandlerResult
from sagas.protocol.messages import Outcome
from tests.lab.models import Counter
from tests.outbox.relay.test_lanes import Threads, holding
from tests.support import wait_until
from tests.support.engine import committing

pytestmark = committing

LOCK = "SELECT pg_advisory_xact_lock(14)"
WAITING_FOR_IT = "SELECT count(*) FROM pg_locks WHERE objid = 14 AND NOT granted AND database = ("
WAITING_FOR_IT += "SELECT oid FROM pg_database WHERE datname = current_database())"


class Rig:
    def __init__(self):
        self.worker, self.gate, self.begun = Worker(Threads()), threading.Event(), []

    def start(self, handler, count=1, seconds=120, **options):
        step = Step("call", handler, pivot=True, timeout=timedelta(seconds=seconds), **options)
        Workflow(handler.name, steps=[step]).start_many((n, n) for n in range(count))
        self.worker.start()

    def completed(self, handler):
        return Saga.objects.filter(workflow=handler.name, state="COMPLETED").count()

    async def pause(self, command):
        self.begun.append(command.data)
        while not self.gate.is_set():
            await asyncio.sleep(0.3)


@pytest.fixture
def rig(own_definitions):
    rig = Rig()
    yield rig
    rig.gate.set()
    rig.worker.stop()
    if thread := rig.worker.scheduler._thread:
        rig.worker.scheduler.replace_thread()
        thread.join(10)


def test_a_crowd_of_calls_takes_no_thread_commit_or_renewal_for_each(rig, monkeypatch):
    count, threads, renewals, commits = 1200, threading.active_count(), [], []

    def noting(function, notes):
        return lambda batch, *rest: notes.append(len(batch)) or function(batch, *rest)

    monkeypatch.setattr(external, "renew_all", noting(external.renew_all, renewals))
    monkeypatch.setattr(
        external, "ledger_transaction", noting(external.ledger_transaction, commits)
    )

    @Participant("many", concurrency=count).external
    async def call(command):
        await rig.pause(command)

    rig.start(call, count + 1)
    wait_until(lambda: len(rig.begun) == count, timeout=90)
    later = clock.now() + conf.LEASE
    wait_until(lambda: LedgerRow.objects.filter(lease_until__gt=later).count() == count)
    wait_until(lambda: not Message.objects.filter(destination="many:reminders", due_at__lte=later))
    assert (len(rig.begun), max(renewals)) == (count, conf.BATCH)
    assert threading.active_count() < threads + 30
    rig.gate.set()
    wait_until(lambda: rig.completed(call) == count + 1, timeout=90)
    assert (len(rig.begun), len(commits) < count / 4) == (count + 1, True)


def test_http_requests_stay_claimed_in_flight_and_their_answers_share_commits(
    rig, monkeypatch, settings
):
    endpoint = {"url": "http://127.0.0.1/", "secret": "whsec_" + "A" * 43 + "=", "concurrency": 100}
    settings.SAGAS_HTTP_PARTICIPANTS, commits = {"far": endpoint}, []

    async def post(session, endpoint, request):
        await rig.pause(request)
        return HandlerResult(Outcome.SUCCEEDED)

    monkeypatch.setattr(client, "post", post)
    monkeypatch.setattr(remote, "send", lambda *a, **k: commits.append(send(*a, **k)))
    rig.start(call := RemoteParticipant("far").operation("call"), 101)
    wait_until(lambda: len(rig.begun) == 100)
    renewed = Message.objects.filter(deliveries=1, due_at__gt=clock.now() + conf.LEASE)
    wait_until(lambda: renewed.count() == 100)
    assert len(rig.begun) == 100
    rig.gate.set()
    wait_until(lambda: rig.completed(call) == 101 and not Message.objects.exists())
    assert (sorted(rig.begun), len(commits) < 25) == (list(range(101)), True)


def test_an_explicit_concurrency_counts_sync_and_async_calls_together(rig):
    mixed = Participant("mixed", concurrency=3)

    @mixed.external
    def blocking(command):
        rig.begun.append(command.data)
        rig.gate.wait(60)

    @mixed.external
    async def awaiting(command):
        await rig.pause(command)

    rig.start(blocking, 2)
    wait_until(lambda: len(rig.begun) == 2)
    rig.start(awaiting, 5)
    wait_until(lambda: len(rig.begun) == 3)
    assert Message.objects.filter(destination=mixed.calls, deliveries=0).count() == 4
    rig.gate.set()
    wait_until(lambda: rig.completed(awaiting) == 5)


def test_a_blocked_loop_is_named_and_holds_up_no_other_participant(rig, caplog, monkeypatch):
    @Participant("blocker").external
    async def block(command):
        rig.gate.wait(60)

    @Participant("neighbour").external
    async def prompt(command):
        await Counter.objects.acreate(name=command.key)

    rig.start(block)
    wait_until(lambda: "blocker.block.requested for saga" in caplog.text)
    assert "rig.gate.wait(60)" in caplog.text
    rig.start(prompt, 5)
    wait_until(lambda: rig.completed(prompt) == 5)
    assert rig.worker.loops["blocker:calls"].capacity() == 0
    monkeypatch.setattr(conf, "HUNG_TIME_LIMITS", 0.001)
    assert rig.worker.beyond_repair.wait(30)


def test_a_call_that_will_not_stop_shows_and_is_not_made_again_beside_itself(
    rig, caplog, monkeypatch
):
    monkeypatch.setattr(conf, "CANCEL_SECONDS", 0.05)
    monkeypatch.setattr(conf, "LEASE", timedelta(seconds=0.5))

    @Participant("stubborn").external
    async def call(command):
        rig.begun.append(command.attempt)
        while not rig.gate.is_set():
            with suppress(asyncio.CancelledError):
                await asyncio.sleep(0.05)

    rig.start(call, seconds=0.5, retry=Retry(initial=timedelta(seconds=0.1)))
    wait_until(lambda: Saga.objects.get().error_kind == "call-overdue")
    assert (len(rig.begun), "goes on after its timeout" in caplog.text) == (1, True)


def test_queries_keep_their_calls_sessions_on_few_connections_beside_a_slow_one(rig):
    store, pids = Participant("orm"), set()
    Counter.objects.bulk_create(Counter(name=str(number)) for number in range(3))

    @store.external
    async def stuck(command):
        await sync_to_async(run)("default", LOCK)

    @sync_to_async
    def query(statement):
        with connection.cursor() as cursor:
            cursor.execute(statement)
            return cursor.description and cursor.fetchall()

    @store.external
    async def count(command):
        await query(f"SET app.tenant = '{command.data}'")
        async for counter in Counter.objects.aiterator(chunk_size=2):
            await Counter.objects.filter(pk=counter.pk).aupdate(value=F("value") + 1)
        await asyncio.sleep(0.05)
        ((tenant, pid),) = await query("SELECT current_setting('app.tenant'), pg_backend_pid()")
        pids.add(pid)
        return tenant

    with holding("default", LOCK):
        rig.start(stuck)
        wait_until(lambda: run("default", WAITING_FOR_IT) == [(1,)])
        rig.start(count, 40)
        wait_until(lambda: rig.completed(count) == 40, timeout=60)
    sagas = Saga.objects.filter(workflow="count")
    assert [saga for saga in sagas if saga.results["call"] != str(saga.data)] == []
    assert list(Counter.objects.values_list("value", flat=True)) == [40] * 3
    assert len(pids) < conf.connections()


def test_a_timeout_cancels_the_running_query_and_counts_as_no_crash(rig):
    @Participant("slow").external
    async def call(command):
        await sync_to_async(lambda: connection.cursor().execute(LOCK))()

    with holding("default", LOCK):
        rig.start(call, seconds=0.5, retry=Retry(initial=timedelta(hours=1), attempts=5))
        wait_until(lambda: Saga.objects.get().error_kind == "TimeoutError")
        assert LedgerRow.objects.get().abandoned == 0
