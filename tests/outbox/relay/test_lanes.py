"""A real worker's threads, beside locks, hanging handlers and a database that never answers.

No trouble here ends until its test ends it, so whatever finishes meanwhile did not wait for it.
"""

import socket
import threading
from contextlib import closing, contextmanager
from datetime import timedelta

import psycopg
import pytest
from django.db import DatabaseError, connections, transaction
from django.db.models import F

from outbox import Subscriber, conf
from outbox.db import attempts
from outbox.db.statements import run
from outbox.models import DeadLetter, Message
from outbox.relay.claims import claim
from outbox.runtime.executors import Executor, Pool
from outbox.worker import Worker
from sagas import Participant, Rejected, Retry, Step, Workflow
from sagas.models import Saga
from sagas.monitoring import backlog, doctor
from tests.lab.models import Counter
from tests.lab.workflows import DEPOT
from tests.support import wait_until
from tests.support.engine import committing, start

pytestmark = committing


class Closing(Pool):
    """Its threads outlive the test, and their connections must not."""

    def submit(self, work):
        def work_and_close():
            try:
                work()
            finally:
                connections.close_all()

        super().submit(work_and_close)


class Threads(Executor):
    pool = Closing


class Shop:
    def __init__(self):
        self.gate, self.hanging = threading.Event(), []
        self.worker = Worker(Threads())
        store, desk = Participant("store", using=DEPOT), Participant("desk")

        @store.handler
        def take(command):
            row = Counter.objects.using(DEPOT).filter(name=command.data["row"])
            try:
                with transaction.atomic(using=DEPOT):
                    row.update(value=F("value") + 1)
            except DatabaseError:
                raise Rejected("sold-out") from None

        @store.handler
        def hang(command):
            self.hanging.append(command.saga_id)
            self.gate.wait(60)

        @desk.handler
        def file(command):
            if command.attempt == 1:
                raise RuntimeError("Only a timer brings the second attempt.")

        soon = Retry(initial=timedelta(seconds=0.1))
        self.take = Workflow("take", steps=[Step("take", take, pivot=True)])
        self.hang = Workflow("hang", steps=[Step("hang", hang, pivot=True)])
        self.file = Workflow("file", steps=[Step("file", file, pivot=True, retry=soon)])

    def complete(self, *sagas):
        ended = Saga.objects.filter(id__in=[saga.id for saga in sagas], state="COMPLETED")
        self.worker.start()
        wait_until(lambda: ended.count() == len(sagas), timeout=20)


@pytest.fixture
def shop(own_definitions, monkeypatch):
    monkeypatch.setattr(backlog, "STALLED", timedelta())
    Counter.objects.using(DEPOT).bulk_create(Counter(name=name, value=0) for name in ("mug", "pen"))
    shop = Shop()
    yield shop
    shop.gate.set()
    shop.worker.stop()
    # The scheduler's thread closes its connections when another takes its place.
    if thread := shop.worker.scheduler._thread:
        shop.worker.scheduler.replace_thread()
        thread.join(10)


@contextmanager
def holding(using, statement, *parameters):
    with psycopg.connect(**connections[using].get_connection_params()) as other:
        other.execute(statement, parameters)
        yield
        other.rollback()


def counts():
    return dict(Counter.objects.using(DEPOT).values_list("name", "value"))


def stalls():
    outboxes = backlog.survey({})[0].values()
    return {(s.destination, s.note): s.messages for outbox in outboxes for s in outbox.stalls}


def test_a_locked_row_delays_only_the_sagas_that_need_it(shop, client, operator):
    with holding(DEPOT, "SELECT FROM lab_counter WHERE name = 'mug' FOR UPDATE"):
        mugs, pens = zip(
            *((start(shop.take, row="mug"), start(shop.take, row="pen")) for _ in range(12)),
            strict=True,
        )
        shop.complete(*pens, start(shop.file))
        shop.complete(start(shop.take, row="pen"))
        expected = {("store", attempts.LOCKED): 10, ("store", attempts.IN_STATEMENT): 2}
        wait_until(lambda: stalls() == expected)

        found = [each.detail for each in doctor.examine() if each.name == "stalled:store"]
        assert "10 message(s): waiting for a locked row" in found
        client.force_login(operator, backend="django.contrib.auth.backends.ModelBackend")
        assert "waiting for a locked row: <b>10</b>" in client.get("/admin/sagas/overview/").text
        assert max(Message.objects.values_list("deliveries", flat=True)) == 1
    shop.complete(*mugs)
    assert counts() == {"mug": 12, "pen": 13}


def test_beside_a_locked_row_the_others_still_share_a_transaction(shop, worker, monkeypatch):
    """Side by side they would meet each other's locks, and be put off with the ones that wait."""
    monkeypatch.setattr(conf, "LANE_LOCK_WAITERS", 0)
    # So that a loaded machine makes nothing look slow.
    monkeypatch.setattr(conf, "LANE_LOCK_TIMEOUT_SECONDS", 1)
    for name in ("LANE_OPEN_SECONDS", "TRANSACTION_SECONDS"):
        monkeypatch.setattr(conf, name, 60)
    for row in ("pen", "mug", "pen", "mug", "pen"):
        start(shop.take, row=row)
    worker.delivery.lanes["store"].open()
    with holding(DEPOT, "SELECT FROM lab_counter WHERE name = 'mug' FOR UPDATE"):
        worker.delivery.dispatch(claim("default", {"store": 5}))
    worker.settlement.conclude_ended()
    assert counts() == {"mug": 0, "pen": 3}
    assert run(DEPOT, "SELECT count(*), count(DISTINCT xmin::text) FROM outbox_message") == [(3, 1)]
    assert (
        list(Message.objects.values_list("deliveries", "last_error")) == [(0, attempts.LOCKED)] * 2
    )


def test_a_hanging_commit_hook_holds_up_no_saga_and_no_other_hook(shop, monkeypatch):
    # Or the replies would be taken up anyway, when their leases end.
    monkeypatch.setattr(conf, "LEASE", timedelta(minutes=5))
    ran = []

    @Participant("bell").handler
    def ring(command):
        if command.data["number"] == 0:
            transaction.on_commit(lambda: shop.gate.wait(60))
        transaction.on_commit(lambda: ran.append(command.data["number"]))

    workflow = Workflow("ring", steps=[Step("ring", ring, pivot=True)])
    shop.complete(*(start(workflow, number=number) for number in range(4)))
    wait_until(lambda: sorted(ran) == [1, 2, 3] and not Message.objects.exists())
    shop.gate.set()
    wait_until(lambda: sorted(ran) == [0, 1, 2, 3])


def test_hanging_handlers_leave_room_for_their_participants_other_work(shop):
    before = start(shop.take, row="pen")
    hung = [start(shop.hang) for _ in range(7)]
    shop.complete(before, start(shop.take, row="pen"), start(shop.file))
    wait_until(lambda: stalls() == {("store", attempts.IN_HANDLER): 7})
    shop.gate.set()
    shop.complete(*hung)
    assert counts()["pen"] == 2


def test_any_number_of_hanging_handlers_take_a_fixed_number_of_threads(shop, monkeypatch):
    monkeypatch.setattr(conf, "LANE_STUCK_THREADS", 3)
    hung = [start(shop.hang) for _ in range(40)]
    shop.complete(start(shop.file))
    wait_until(lambda: stalls() == {("store", attempts.IN_HANDLER): 3})
    shop.complete(start(shop.file))
    assert (len(shop.hanging), shop.worker.beyond_repair.is_set()) == (3, False)
    monkeypatch.setattr(conf, "HUNG_TIME_LIMITS", 0.01)
    wait_until(shop.worker.beyond_repair.is_set)
    shop.gate.set()
    shop.complete(*hung)


def test_a_process_is_replaced_once_all_of_a_participants_calls_are_long_overdue(shop, monkeypatch):
    @Participant("phone", concurrency=2).external()
    def ring(command):
        shop.hanging.append(command.saga_id)
        shop.gate.wait(60)

    workflow = Workflow("ring", steps=[Step("ring", ring, pivot=True, timeout=timedelta(hours=10))])
    hung = [start(workflow) for _ in range(2)]
    shop.worker.start()
    wait_until(lambda: len(shop.hanging) == 2)
    # Far past the time limit, but not past the step's own timeout.
    monkeypatch.setattr(conf, "HUNG_TIME_LIMITS", 0.002)
    shop.complete(start(shop.file))
    assert not shop.worker.beyond_repair.is_set()
    monkeypatch.setattr(conf, "HUNG_TIME_LIMITS", 0.00001)
    wait_until(shop.worker.beyond_repair.is_set)
    shop.gate.set()
    shop.complete(*hung)


def test_a_frozen_peers_saga_rows_delay_no_other_reply(shop):
    held = [start(shop.take, row="mug") for _ in range(12)]
    ids = [saga.id for saga in held]
    with holding("default", "SELECT FROM sagas_saga WHERE id = ANY (%s) FOR NO KEY UPDATE", ids):
        shop.complete(start(shop.take, row="pen"), start(shop.file))
        wait_until(lambda: ("sagas:replies", attempts.LOCKED) in stalls())
    shop.complete(*held)
    assert counts() == {"mug": 12, "pen": 1}


LEDGER_ROWS = """
INSERT INTO outbox_ledgerrow (saga_id, step, state, round, undo_round, effect_round, done_by_hand,
                              undone_by_hand, calls, abandoned)
SELECT unnest(%s::uuid[]), 'take', '', 0, 0, 0, false, false, 0, 0
"""


def test_a_frozen_peers_ledger_rows_delay_no_other_command(shop):
    held = [start(shop.take, row="mug") for _ in range(12)]
    with holding(DEPOT, LEDGER_ROWS, [saga.id for saga in held]):
        shop.complete(start(shop.take, row="pen"), start(shop.file))
    shop.complete(*held)
    assert counts() == {"mug": 12, "pen": 1}


def test_a_frozen_peers_inbox_marks_delay_no_other_message(shop):
    log, heard = Subscriber("log"), []
    log.on("line")(lambda message: transaction.on_commit(lambda: heard.append(message.data)))
    for _ in range(5):
        log.send("line", "held")
    marks = "INSERT INTO outbox_inboxmark (message_id, destination, received_at)"
    with holding("default", f"{marks} SELECT id, destination, now() FROM outbox_message"):
        log.send("line", "free")
        shop.worker.start()
        wait_until(lambda: heard == ["free"], timeout=20)
    wait_until(lambda: heard == ["free"] + ["held"] * 5)


def test_a_database_that_never_answers_is_left_alone_until_it_does(shop, monkeypatch):
    monkeypatch.setattr("outbox.restores.monitor.PATIENCE_SECONDS", 1)
    waiting = start(shop.take, row="pen")
    with closing(socket.create_server(("127.0.0.1", 0))) as hole, monkeypatch.context() as patch:
        patch.setitem(connections.settings[DEPOT], "PORT", hole.getsockname()[1])
        shop.complete(start(shop.file))
        shop.complete(start(shop.file))
        assert shop.worker.databases.is_silent(DEPOT)
        assert list(shop.worker.stalls.stuck().values()).count(DEPOT) <= 1
    shop.complete(waiting)
    assert not DeadLetter.objects.exists()
