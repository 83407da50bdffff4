"""Trouble in one database, message or hook stays there."""

from datetime import timedelta
from smtplib import SMTPRecipientsRefused

import pytest
from django.core.mail.backends.locmem import EmailBackend
from django.core.management import call_command
from django.db import connections, transaction

from chaos import customers, shop
from outbox import Envelope, clock
from outbox.consumers.batch import Savepoints
from outbox.db.statements import run as run_sql
from outbox.db.transactions import discard_plans
from outbox.messages.ids import new_id
from outbox.models import DeadLetter, Message
from sagas.models import Saga
from sagas.testing import drain
from tests.lab.workflows import BANK, DEPOT, post, posted
from tests.sagas.runbook.helpers import ALL_DONE
from tests.support.engine import effects, finish, start, with_databases

pytestmark = with_databases


def failing(alias, sqlstate):
    """Every statement that writes fails as PostgreSQL fails it. Reads work."""

    def wrapper(execute, sql, params, many, context):
        if "INSERT" in sql or "UPDATE" in sql:
            with transaction.atomic(using=alias):
                execute(
                    f"DO $$BEGIN RAISE SQLSTATE '{sqlstate}' USING MESSAGE = 'outbox_x'; END$$",
                    None,
                    False,
                    context,
                )
        return execute(sql, params, many, context)

    return connections[alias].execute_wrapper(wrapper)


@pytest.fixture(autouse=True)
def open_connections(monkeypatch):
    """To close one would end the test's transaction."""
    for connection in connections.all():
        monkeypatch.setattr(connection, "close", lambda: None)


@pytest.mark.parametrize("sqlstate", ["25006", "53100", "42P01"])
def test_a_read_only_full_or_unmigrated_database_parks_nothing_and_stops_no_other(sqlstate):
    saga = start()
    with failing(DEPOT, sqlstate):
        post.send("letter", sqlstate, using=BANK)
        assert finish(saga, 70).state == "RUNNING"
        assert sqlstate in posted
    assert not DeadLetter.objects.exists()
    assert (finish(saga, 10).state, effects(saga)) == ("COMPLETED", ALL_DONE)


def test_a_failing_on_commit_hook_drops_no_other(django_capture_on_commit_callbacks, caplog):
    ran = []
    batch, message = Savepoints("default"), Envelope(message_id=new_id(), destination="", type="")
    with django_capture_on_commit_callbacks(execute=True), batch.transaction():
        batch.run(lambda: transaction.on_commit(lambda: 1 / 0), message)
        batch.run(lambda: transaction.on_commit(lambda: ran.append("second")), message)
    assert (ran, "ZeroDivisionError" in caplog.text) == (["second"], True)


def test_a_subscriber_past_its_time_limit_is_not_started_beside_itself(monkeypatch, worker):
    runs = []

    def slow(message):
        runs.append(message)
        if len(runs) == 1:
            clock.offset += timedelta(seconds=40)
            worker.relay.run_round()

    monkeypatch.setitem(post.receivers, "letter", slow)
    post.send("letter")
    drain(until=timedelta(minutes=2))
    assert (len(runs), Message.objects.count()) == (1, 0)


def test_an_unknown_handler_is_left_for_a_deploy_and_then_parked_alone():
    saga, other = start(), start()
    command = Message.objects.get(saga_id=saga.id)
    command.body |= {"action": "teleport", "workflowVersion": 99}
    command.save()
    assert (finish(other).state, finish(saga).state) == ("COMPLETED", "RUNNING")
    assert not DeadLetter.objects.exists()
    Message.objects.update(created_at=clock.now() - timedelta(minutes=15))
    finish(saga, 70)
    assert "no handler 'teleport'" in DeadLetter.objects.get().last_error
    assert saga.state == "MANUAL_REVIEW"


def test_an_address_that_is_deferred_for_ever_reaches_a_person(monkeypatch):
    def defer(backend, messages):
        raise SMTPRecipientsRefused({"ana@example.com": (452, b"mailbox full")})

    monkeypatch.setattr(EmailBackend, "send_messages", defer)
    call_command("seed", "--no-orders")
    shop.place([customers.Customer("no-stock", {"VINYL": 1})])
    drain(until=timedelta(days=5))
    assert Saga.objects.get().cases.get().kind == "parked"


def test_a_plan_made_for_an_empty_table_does_not_outlive_a_tick():
    def plan():
        return str(run_sql("default", "EXPLAIN EXECUTE by_id"))

    run_sql("default", "TRUNCATE outbox_message")
    run_sql("default", "ANALYZE outbox_message")
    run_sql("default", f"PREPARE by_id AS SELECT * FROM outbox_message WHERE id = '{new_id()}'")
    try:
        assert "Seq Scan" in plan()
        run_sql("default", BURST)
        assert "Seq Scan" in plan()
        discard_plans()
        assert "Index Scan" in plan()
    finally:
        run_sql("default", "DEALLOCATE by_id")


BURST = """
INSERT INTO outbox_message (id, destination, type, body, created_at, due_at)
SELECT gen_random_uuid(), 'a', 'b', '{}', now(), now() FROM generate_series(1, 20000)
"""
