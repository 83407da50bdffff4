"""The relay's own thread keeps the messages that its deliveries make."""

import time
from datetime import timedelta

import pytest
from django.db import transaction

from outbox import clock, conf
from outbox.models import Message, Pause
from outbox.relay import claims
from outbox.runtime.base import current
from outbox.transports import destinations
from sagas import Participant, Step, Workflow
from sagas.models import Saga
from sagas.testing import drain
from tests.support.engine import committing, start

pytestmark = committing


@pytest.fixture
def two_steps(monkeypatch, own_definitions, worker):
    """This thread is the relay's, and a round is one delivery."""
    worker.is_relaying = True
    monkeypatch.setattr(worker.scheduler, "is_own_thread", lambda: True)
    monkeypatch.setattr(conf, "PREFETCH_SECONDS", 60)
    # Or a round would deliver once for each database.
    monkeypatch.setattr(destinations, "databases", lambda: ["default"])
    participant, done = Participant("worker"), []

    @participant.handler
    def work(command):
        done.append(command.step)

    steps = [Step("one", work, compensation=None), Step("two", work, pivot=True)]
    return Workflow("two-steps", steps=steps), done


def waiting():
    return list(Message.objects.values_list("destination", "deliveries"))


def test_a_kept_message_is_in_the_outbox_too_and_no_other_relay_takes_it(two_steps):
    workflow, done = two_steps
    saga = start(workflow)
    current().relay.run_round()
    assert (done, waiting(), len(current().relay.buffer)) == (["one"], [("sagas:replies", 1)], 1)
    assert claims.claim("default", {"sagas:replies": 1}) is None
    while current().relay.run_round() is not None:
        pass
    saga.refresh_from_db()
    assert (saga.state, done, waiting()) == ("COMPLETED", ["one", "two"], [])


def test_what_a_dead_process_held_is_delivered_when_its_lease_ends(two_steps):
    workflow, done = two_steps
    saga = start(workflow)
    current().relay.run_round()
    current().relay.buffer._queues.clear()
    drain(until=timedelta(seconds=6))
    saga.refresh_from_db()
    assert (saga.state, done) == ("COMPLETED", ["one", "two"])


def test_a_message_that_was_rolled_back_is_not_kept(two_steps):
    with transaction.atomic():
        start(two_steps[0])
        transaction.set_rollback(True)
    assert len(current().relay.buffer) == 0


@pytest.mark.parametrize("hindrance", ["paused", "stopping", "stale"])
def test_a_kept_message_that_cannot_go_is_released_uncounted(two_steps, monkeypatch, hindrance):
    workflow, done = two_steps
    start(workflow)
    assert waiting() == [("worker", 1)]
    if hindrance == "paused":
        Pause.objects.create(destination="worker", since=clock.now())
    monkeypatch.setattr(current().scheduler, "is_stopping", hindrance == "stopping")
    monkeypatch.setattr(conf, "PREFETCH_SECONDS", 0 if hindrance == "stale" else 60)
    current().relay.run_round()
    assert (done, waiting(), len(current().relay.buffer)) == ([], [("worker", 0)], 0)
    assert Message.objects.get().due_at <= clock.now()


def test_a_lease_that_ran_out_before_its_commit_is_not_used(two_steps, monkeypatch):
    workflow, _ = two_steps
    monkeypatch.setattr(conf, "PREFETCH_SECONDS", 0.2)
    with transaction.atomic():
        start(workflow)
        time.sleep(0.2)
    assert current().relay.buffer.take()[1] is False


def test_a_long_queue_does_not_keep_another_waiting(two_steps, monkeypatch):
    workflow, done = two_steps
    monkeypatch.setattr(conf, "TRANSACTION_SECONDS", 60)
    workflow.start_many((number, None) for number in range(200))
    for _ in range(3):
        current().delivery.dispatch(current().relay.buffer.take()[0])
    assert Saga.objects.filter(current_step="two").count() == len(done) / 2 > 0


def test_what_a_crash_left_is_delivered_in_one_round(two_steps, monkeypatch):
    workflow, done = two_steps
    monkeypatch.setattr(conf, "ROUND_SECONDS", 10_000)
    workflow.start_many((number, None) for number in range(5))
    current().relay.buffer._queues.clear()
    clock.offset += timedelta(seconds=6)
    current().relay.run_round()
    assert (sorted(done), waiting()) == (["one"] * 5 + ["two"] * 5, [])


def test_no_more_is_kept_than_the_destination_can_use(two_steps):
    two_steps[0].start_many((number, None) for number in range(600))
    assert (len(current().relay.buffer), Message.objects.filter(deliveries=0).count()) == (500, 100)


def test_a_pause_holds_back_new_claims_and_not_what_is_claimed(two_steps, monkeypatch):
    workflow, done = two_steps
    monkeypatch.setattr(conf, "PAUSE_PER_MESSAGE_SECONDS", 10_000)
    monkeypatch.setattr(conf, "LONGEST_PAUSE_SECONDS", 10_000)

    def start_elsewhere(*keys):
        with monkeypatch.context() as patch:
            patch.setattr(current().scheduler, "is_own_thread", lambda: False)
            workflow.start_many((key, None) for key in keys)

    start_elsewhere("a", "b")
    current().relay.run_round()
    start_elsewhere("c")
    assert [current().relay.run_round() for _ in range(5)][-1] > 0
    assert (done, waiting()) == (["one", "one", "two", "two"], [("worker", 0)])
