"""Whatever goes wrong with one message harms only its own saga, and is not hidden."""

import pytest

from outbox.models import DeadLetter, Message
from outbox.relay.claims import claim
from sagas.definition import registry
from sagas.models import Saga
from sagas.testing import drain
from tests.lab.workflows import DEPOT, post, post_office, posted, trip
from tests.support.engine import (
    effects,
    endings,
    finish,
    hand_over,
    open_cases,
    run,
    start,
    take,
    with_databases,
)

pytestmark = with_databases


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("error", "it broke"),
        ("bad-error", "nul \\x00 and surrogate \\ud800"),
        ("bad-result", "NUL character"),
        ("swallow-raw", "marked for rollback"),
        ("swallow", "marked for rollback"),
        ("break-at-commit", "violates foreign key constraint"),
    ],
)
def test_a_failing_handler_leaves_no_writes_and_spares_its_batch(move, error):
    before, bad, after = start(), start(book=[move]), start()
    assert (finish(bad).state, effects(bad)) == ("RUNNING", [])
    assert error in bad.last_error
    assert finish(before).state == finish(after).state == "COMPLETED"


def test_an_unreadable_command_is_parked_and_its_saga_reviewed():
    saga = start()
    Message.objects.update(body=["nonsense"])
    assert (finish(saga, 600).state, open_cases(saga)) == ("MANUAL_REVIEW", [("parked", "book")])


def test_a_parked_reply_reaches_its_saga():
    saga = start()
    hand_over(take(saga))
    reply = Message.objects.using(DEPOT).get()
    reply.body["outcome"] = "nonsense"
    reply.save()
    assert (finish(saga, 600).state, open_cases(saga)) == ("MANUAL_REVIEW", [("parked", "book")])
    assert DeadLetter.objects.using(DEPOT).count() == 1


def test_a_failing_on_end_writes_nothing_and_opens_a_case():
    bad, good = start(on_end="error"), start()
    assert (finish(bad, 600).state, open_cases(bad)) == ("COMPLETED", [("parked", "")])
    assert (endings(bad), endings(good)) == ([], ["end:COMPLETED"])


def test_a_redelivered_ending_calls_on_end_once():
    saga = start(book=["reject"])
    hand_over(take(saga))
    hand_over(take(saga))
    ending = take(saga)
    hand_over(ending)
    hand_over(ending)
    assert endings(saga) == ["end:FAILED"]


def test_messages_delivered_before_travel_alone():
    for _ in range(3):
        start()
    Message.objects.update(deliveries=1)
    assert len(claim("default", {"depot": 50}).messages) == 1


def test_a_message_that_keeps_killing_its_worker_is_parked_unhandled():
    saga = start()
    Message.objects.update(deliveries=6)
    assert (finish(saga).state, effects(saga)) == ("MANUAL_REVIEW", [])


def test_an_unknown_workflow_is_left_for_a_deploy_and_then_reviewed(monkeypatch):
    patient, forgotten = start(), start(book=["error", "ok"])
    with monkeypatch.context() as patch:
        patch.delitem(registry.workflows, ("trip", 1))
        assert (finish(patient, 20).state, patient.version) == ("RUNNING", 1)
    assert finish(patient, 2).state == "COMPLETED"
    with monkeypatch.context() as patch:
        patch.delitem(registry.workflows, ("trip", 1))
        finish(forgotten, 1000)
    assert (forgotten.state, open_cases(forgotten)) == ("MANUAL_REVIEW", [("fault", "book")])
    assert (finish(forgotten, 300).state, open_cases(forgotten)) == ("COMPLETED", [])


def test_a_removed_step_stops_no_other_timer(monkeypatch):
    broken, sound = run(note=["error"]), run(tell=["error", "ok"])
    monkeypatch.setattr(trip, "steps", {n: s for n, s in trip.steps.items() if n != "note"})
    assert (finish(broken, 3).state, finish(sound).state) == ("MANUAL_REVIEW", "COMPLETED")


def test_a_destinations_outage_parks_nothing_and_starves_no_other():
    post_office["open"] = False
    post.send("letter", {"to": "Ana"})
    assert run(seconds=120).state == "COMPLETED"
    assert (posted, DeadLetter.objects.count()) == ([], 0)
    post_office["open"] = True
    finish(Saga.objects.get(), 5)
    drain()
    assert (posted, Message.objects.count()) == ([{"to": "Ana"}], 0)
