"""Batches are bounded by bytes. The sizes here compress well, as a stored size would hide them."""

from contextlib import ExitStack
from datetime import timedelta

import msgspec
import pytest
from django.db import connections

from outbox import clock, conf
from outbox.db.pipeline import Pipeline
from outbox.messages.ids import new_id
from outbox.models import Message, Pause
from outbox.relay.claims import claim
from outbox.transports import destinations
from outbox.transports.celery.wire import Batch, Item
from sagas import Participant, Retry, Saga, Step, Workflow
from sagas.engine import timers
from sagas.runbook import bulk
from sagas.testing import drain
from tests.lab.workflows import post, trip
from tests.support.engine import start, with_databases

pytestmark = with_databases

LARGE, MANY = "x" * 240_000, 20
MINUTE = timedelta(minutes=1)


@pytest.fixture(autouse=True)
def bounded_statements():
    """A saga may be in a statement as its row and in its command, and a batch may run over."""
    sizes = []

    def measure(execute, sql, params, many, context):
        values = params.values() if isinstance(params, dict) else params or ()
        sizes.append((sum(len(value) for value in values if isinstance(value, str)), sql))
        result = execute(sql, params, many, context)
        if isinstance(pipeline := context["cursor"].cursor, Pipeline):
            sizes.append((len(str(pipeline.rows)), sql))
        elif rows := context["cursor"].pgresult:
            cells = ((r, c) for r in range(rows.ntuples) for c in range(rows.nfields))
            sizes.append((sum(len(rows.get_value(*cell) or b"") for cell in cells), sql))
        return result

    with ExitStack() as stack:
        for connection in connections.all():
            stack.enter_context(connection.execute_wrapper(measure))
        yield
    largest, statement = max(sizes)
    assert len(LARGE) < largest < 3 * conf.BATCH_BYTES, statement


@pytest.fixture
def heavy(own_definitions):
    """Small commands and replies move sagas with large results. The last step fails once."""
    archive = Participant("archive")

    @archive.handler
    def fetch(command):
        return LARGE if command.data["large"] else None

    @archive.handler
    def file(command):
        if command.attempt == 1:
            raise RuntimeError("not yet")

    steps = [
        Step("fetch", fetch, pivot=True),
        Step("label", file, input=lambda data, results: {}, retry=Retry(initial=MINUTE)),
        Step("file", file),
    ]
    return Workflow("heavy", steps=steps)


def test_large_sagas_that_fall_due_together_let_a_small_one_pass(heavy, worker):
    heavy.start_many([(number, {"large": True}) for number in range(MANY)])
    small = start(heavy, large=False)
    drain()
    clock.offset += 3 * MINUTE
    before = dict(Saga.objects.values_list("id", "version"))
    timers.advance()
    fired = {
        id for id, version in Saga.objects.values_list("id", "version") if version > before[id]
    }
    assert (small.id in fired, len(fired)) == (True, 6)
    drain(until=timedelta(seconds=10))
    assert Saga.objects.filter(state="COMPLETED").count() == MANY + 1


def test_an_import_and_a_bulk_action_of_large_sagas(operator):
    trip.start_many([(number, {"text": LARGE}) for number in range(MANY)])
    Pause.objects.create(destination="depot", since=clock.now())
    draft = bulk.draft("pause", Saga.objects.all(), user=operator)
    assert bulk.forecast(draft).allowed == MANY
    bulk.start(draft, user=operator, reason="repairs")
    drain()
    assert bulk.tally(draft) == {"pending": 0, "done": MANY, "refused": 0}


def test_a_small_message_passes_the_large_ones_that_wait():
    trip.start_many([(number, {"text": LARGE}) for number in range(MANY)])
    start()
    batch = claim("default", {"depot": conf.BATCH})
    assert [len(message.body) > len(LARGE) for message in batch.messages] == [True] * 5 + [False]


def test_the_prefetch_buffer_holds_and_gives_a_bounded_amount(worker):
    trip.start_many([(number, {"text": LARGE}) for number in range(MANY)])
    buffer = worker.relay.buffer
    for _ in range(2):
        batch = claim("default", {"depot": conf.BATCH})
        buffer.keep("default", batch.messages, float("inf"))
    assert (len(buffer), buffer.space(destinations.transports["depot"])) == (10, 0)
    assert len(buffer.take()[0].messages) == 5


def test_what_arrives_from_the_broker_is_held_and_stored_in_bounded_amounts(worker, monkeypatch):
    monkeypatch.setattr(conf, "UNSTORED_BYTES", 10 * len(LARGE))
    body = msgspec.Raw(msgspec.json.encode({"type": "letter", "data": LARGE}))
    for _ in range(MANY):
        items = [Item(new_id(), clock.now(), body)]
        worker.receiver.receive(Batch("other", "default", post.destination, items))
    worker.drain()
    assert Message.objects.count() == 10
