"""One contract, on all three transports, and then what only a broker can get wrong.

They share a file so that they share their processes.
"""

from datetime import UTC, datetime, timedelta
from uuid import UUID

import msgspec
import pytest

from outbox import conf
from outbox.messages.ids import new_id
from tests.conftest import watched
from tests.outbox.transports.rig import Rig
from tests.support import wait_until

every_transport = pytest.mark.parametrize("transport", ["direct", "celery", "http"])

SPENT = ("succeeded", {"spent": 10})
TOO_MANY = ("rejected", "too-many-points")
UNDONE = ("undone", None)


@pytest.fixture(scope="module")
def rig(servers, tmp_path_factory):
    with Rig(servers, tmp_path_factory.mktemp("transports")) as rig:
        watched.append(rig.processes)
        rig.start()
        yield rig
        watched.remove(rig.processes)


@every_transport
def test_a_saga_completes(rig, transport):
    saga = rig.buy(transport)
    assert rig.ended(saga) == "COMPLETED"
    assert rig.saga(saga, "results")["spend"] == {"spent": 10}
    assert rig.effects(transport, saga) == ["spend"]


@every_transport
def test_a_later_rejection_is_compensated(rig, transport):
    saga = rig.buy(transport, refuse=True)
    assert rig.ended(saga) == "COMPENSATED"
    assert rig.effects(transport, saga) == ["spend", "refund"]


@every_transport
def test_nested_nodes_need_nothing_new_of_a_participant(rig, transport):
    # The second bill is finished by a callback, which must find its own item.
    kept = rig.buy(f"nested-{transport}", bills=[10, 600])
    undone = rig.buy(f"nested-{transport}", bills=[10, 600], refuse=True)
    assert (rig.ended(kept), rig.ended(undone)) == ("COMPLETED", "COMPENSATED")
    assert rig.saga(kept, "results") == {
        "bills": [{"whole": {"spent": n}, "pay": {"spent": n}} for n in (10, 600)],
        "thanks": {"tip": {"spent": 2}, "tips": 2},
        "sell": None,
    }
    assert sorted(rig.effects(transport, kept)) == ["refund"] * 2 + ["spend"] * 6
    assert sorted(rig.effects(transport, undone)) == ["refund"] * 6 + ["spend"] * 6


@every_transport
def test_one_trace_runs_from_the_request_through_each_command(rig, transport):
    saga = rig.buy(f"patient-{transport}", refuse=True, email="ana@example.com")
    expected = {
        "POST /do/<action>",
        f"patient-{transport} start",
        *(f"{transport}.spend.requested", "shop.sell.requested", f"{transport}.refund.requested"),
        *(f"patient-{transport} reply {step}" for step in ("spend", "sell")),
    }
    wait_until(lambda: len(rig.collector.trace_of(saga)) == 8)
    spans = rig.collector.trace_of(saga)
    assert {span.name for span in spans} == expected
    assert len({span.trace_id for span in spans}) == 1
    names = {span.span_id: span.name for span in spans}
    parents = {span.name: names.get(span.parent_span_id) for span in spans}
    assert [name for name, parent in parents.items() if not parent] == ["POST /do/<action>"]
    assert parents[f"{transport}.refund.requested"] == f"patient-{transport} reply sell"
    assert "ana@" not in str(spans)


@every_transport
def test_a_rejection_arrives_with_its_details(rig, transport):
    saga = rig.buy(transport, points=1001)
    assert rig.ended(saga) == "FAILED"
    failure = {"step": "spend", "reason": "too-many-points", "details": {"limit": 1000}}
    assert rig.saga(saga, "failure") == failure
    assert rig.effects(transport, saga) == []


@every_transport
def test_a_callback_finishes_a_pending_step(rig, transport):
    saga = new_id()
    assert rig.ask(transport, saga, "action", 600) == ("pending", {"waitingFor": "approval"})
    wait_until(lambda: rig.ask(transport, saga, "status") == ("succeeded", {"spent": 600}))
    # This saga would not ask for a minute, so only the callback can finish it in time.
    saga = rig.buy(f"patient-{transport}", points=600)
    assert rig.ended(saga) == "COMPLETED"
    assert rig.saga(saga, "results")["spend"] == {"spent": 600}
    assert rig.effects(transport, saga) == ["spend"]


@every_transport
def test_repeats_get_the_first_answer_and_do_nothing(rig, transport):
    saga = new_id()
    asks = ["status", "action", "action", "status", "compensation", "compensation", "action"]
    answers = [rig.ask(transport, saga, ask) for ask in asks]
    assert answers == [("absent", None), SPENT, SPENT, SPENT, UNDONE, UNDONE, UNDONE]
    assert rig.effects(transport, saga) == ["spend", "refund"]


@every_transport
def test_an_early_compensation_bars_its_action(rig, transport):
    saga = new_id()
    assert [rig.ask(transport, saga, ask) for ask in ("compensation", "action")] == [UNDONE] * 2
    assert rig.effects(transport, saga) == []


@every_transport
def test_a_rejection_stands_until_the_next_round(rig, transport):
    saga = new_id()
    assert rig.ask(transport, saga, "action", 1001) == TOO_MANY
    assert rig.ask(transport, saga, "action") == TOO_MANY
    assert rig.ask(transport, saga, "action", round=2) == SPENT
    assert rig.effects(transport, saga) == ["spend"]


@every_transport
def test_a_pivot_that_happened_is_not_undone(rig, transport):
    saga = new_id()
    assert rig.ask(transport, saga, "action", pivot=True) == SPENT
    assert rig.ask(transport, saga, "compensation", pivot=True) == ("irreversible", {"spent": 10})
    assert rig.effects(transport, saga) == ["spend"]


@every_transport
def test_marks_take_the_place_of_commands(rig, transport):
    saga, by_hand = new_id(), ("marked", {"points": 10})
    assert [rig.ask(transport, saga, ask) for ask in ("mark-done", "action")] == [by_hand] * 2
    assert rig.ask(transport, saga, "mark-undone", effect_known=True) == ("marked", None)
    assert rig.ask(transport, saga, "compensation") == ("marked", None)
    assert rig.effects(transport, saga) == []


@every_transport
def test_an_error_or_an_expired_command_is_transient(rig, transport):
    saga = new_id()
    assert rig.ask(transport, saga, "action", data=None)[0] == "failed"
    assert rig.ask(transport, saga, "action", expires_at=datetime.now(UTC)) == ("failed", "expired")
    assert rig.ask(transport, saga, "action") == SPENT


def test_a_services_traceback_reaches_the_orchestrator(rig):
    saga = rig.buy("celery", points="ten")
    (text,) = wait_until(lambda: rig.waiting(saga, "text", "sagas_traceback"))
    assert "if amount > 1000:" in text and "TypeError" in text
    rig.ended(saga)


@every_transport
def test_a_paused_participant_is_sent_nothing(rig, transport):
    rig.do("pause", transport)
    held = rig.buy(transport)
    assert rig.ended(rig.buy("celery" if transport == "direct" else "direct")) == "COMPLETED"
    assert (rig.effects(transport, held), len(rig.waiting(held))) == ([], 1)
    rig.do("resume", transport)
    assert rig.ended(held) == "COMPLETED"


def test_absent_services_and_a_flushed_broker_lose_nothing_and_spend_no_attempts(rig):
    rig.service.kill()
    rig.node.process.kill()
    sagas = {transport: rig.buy(transport) for transport in ("celery", "http")}
    news, mail = rig.tell("celery.news", "good"), rig.tell("celery.mail", "good")
    wait_until(lambda: rig.broker.llen("sagas.points") >= 3)
    rig.broker.flushdb()
    # Each is sent twice more, which also outlasts the steps' timeouts.
    wait_until(lambda: rig.broker.llen("sagas.points") >= 6)
    # Probes fill the queue too, so its length does not show that these have been tried.
    wait_until(lambda: "has not confirmed" in rig.waiting(sagas["celery"], "last_error")[0])
    wait_until(lambda: "Cannot connect" in rig.waiting(sagas["http"], "last_error")[0])
    rig.start_service()
    rig.node.start()
    for transport, saga in sagas.items():
        assert rig.ended(saga) == "COMPLETED"
        assert rig.effects(transport, saga) == ["spend"]
        assert max(attempt or 0 for attempt in rig.history(saga, "attempt")) == 1
    for message in (news, mail):
        wait_until(lambda message=message: not rig.waiting(message.saga_id))
        assert rig.effects("celery", message.saga_id) == [message.destination]
    assert rig.shop.query("SELECT id FROM outbox_deadletter") == []


def test_the_service_has_no_saga_tables_and_runs_external_handlers(rig):
    saga = rig.do("start", "call", {})
    assert rig.ended(saga) == "COMPLETED"
    assert rig.effects("celery", saga) == ["call"]
    assert rig.points.query("SELECT tablename FROM pg_tables WHERE tablename LIKE 'sagas%%'") == []


@pytest.mark.parametrize(("paid", "verdict"), [(True, "agrees"), (False, "disagrees")])
def test_the_service_asks_its_provider_about_a_mark(rig, paid, verdict):
    saga = rig.do("start", "pay", {})
    wait_until(lambda: rig.saga(saga, "error_kind"))
    if paid:
        rig.points.query("INSERT INTO entry (saga, name) VALUES ('switch', %s)", [f"paid {saga}"])
    rig.do("act", "mark-complete", saga, {})
    assert rig.ended(saga) == "COMPLETED"
    answers = "SELECT step, verdict FROM sagas_provideranswer WHERE saga_id = %s AND NOT waiting"
    wait_until(lambda: len(rig.shop.query(answers, [saga])) == 2)
    assert dict(rig.shop.query(answers, [saga])) == {"pay": verdict, "spend": "unchecked"}
    cases = rig.shop.query("SELECT kind FROM sagas_case WHERE saga_id = %s", [saga])
    assert cases == ([] if paid else [("unconfirmed",)])


@pytest.mark.parametrize(
    ("destination", "deliveries", "error"),
    [
        ("celery.news", conf.DELIVERIES - 1, "cannot be read"),
        ("celery.mail", conf.DELIVERIES, "worker died"),
        ("unlisted", conf.DELIVERIES - 1, "cannot be read"),
    ],
)
def test_poison_is_parked_on_the_desk_and_can_be_replayed(rig, destination, deliveries, error):
    saga = rig.buy("celery")
    rig.ended(saga)
    rig.points.query("INSERT INTO entry (saga, name) VALUES ('switch', 'bad')")
    news = rig.tell(
        destination, "bad", saga, site=rig.points if destination == "unlisted" else None
    )
    hurry = "UPDATE outbox_message SET deliveries = %s, due_at = now() WHERE id = %s"
    failed_once = f"{hurry} AND last_error LIKE '%%cannot be read%%' RETURNING id"
    wait_until(lambda: rig.points.query(failed_once, [deliveries, news.message_id]))
    (why,) = wait_until(lambda: rig.waiting(saga, "last_error", "outbox_deadletter"))
    assert error in why
    assert wait_until(lambda: rig.waiting(saga, "kind", "sagas_case")) == ["parked"]
    assert rig.waiting(saga, table="outbox_deadletter", site=rig.points) == []

    rig.points.query("DELETE FROM entry WHERE saga = 'switch'")
    rig.do("replay", str(news.message_id))
    wait_until(lambda: not rig.waiting(saga))
    assert rig.effects("celery", saga) == ["spend", destination]


def test_a_wrong_route_is_shown_and_in_the_end_parked(rig):
    fresh = rig.tell("celery.typo", "good")
    wait_until(lambda: "does not run 'celery.typo'" in rig.waiting(fresh.saga_id, "last_error")[0])
    old = rig.tell("celery.typo", "good", created_at=datetime.now(UTC) - timedelta(hours=1))
    wait_until(lambda: rig.waiting(old.saga_id, table="outbox_deadletter"))
    assert rig.waiting(fresh.saga_id) == [fresh.message_id]


def test_erasure_reaches_the_services_ledger(rig):
    saga = rig.buy("celery")
    rig.ended(saga)
    wait_until(lambda: not rig.waiting(saga))
    ledger = {"column": "result", "table": "outbox_ledgerrow", "site": rig.points}
    assert rig.waiting(saga, **ledger) == [{"spent": 10}]
    rig.do("act", "erase", saga, {})
    wait_until(lambda: rig.waiting(saga, **ledger) == [None])


def test_the_service_prunes_its_marks_and_by_asking_the_orchestrator_its_ledger(rig):
    old, fresh = "00000000-0002-7000-8000-000000000000", rig.tell("celery.news", "good")
    rig.post(msgspec.structs.replace(fresh, message_id=UUID(old)))
    marks = "SELECT message_id::text FROM outbox_inboxmark WHERE message_id IN (%s, %s)"
    both = [old, str(fresh.message_id)]
    wait_until(lambda: not rig.waiting(fresh.saga_id))
    # One for the crossing, and one for the subscriber.
    assert len(rig.points.query(marks, both)) == 4
    age = "UPDATE outbox_inboxmark SET received_at = now() - interval '8 days'"
    rig.points.query(f"{age} WHERE message_id = %s", [old])

    forgotten = "00000000-0001-7000-8000-000000000000"
    rig.ask("celery", forgotten, "action")
    wait_until(lambda: not rig.waiting(forgotten, site=rig.points))
    age = "UPDATE outbox_ledgerrow SET updated_at = now() - interval '8 days' WHERE saga_id = %s"
    rig.points.query(age, [forgotten])
    sweep = "from sagas.retention import job; list(job.sweep())"
    rig.manage_service("shell", "-c", sweep)
    wait_until(lambda: not rig.waiting(forgotten, "step", "outbox_ledgerrow", rig.points))
    assert rig.points.query(marks, both) == [(str(fresh.message_id),)] * 2
