"""What a worker does about a database that has gone back, and what people are shown."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connections
from django.test import Client

from outbox import clock
from outbox.db.statements import run as sql
from outbox.db.transactions import is_outage, limited_transaction
from outbox.relay.claims import claim
from outbox.restores import checkpoints
from outbox.restores.monitor import RestoreMonitor
from outbox.runtime.base import current
from outbox.transports import destinations
from sagas import runbook
from sagas.models import Act, State
from sagas.runbook import restores
from tests.lab.workflows import DEPOT, forked, hasty
from tests.sagas.monitoring.helpers import Scrape, wait
from tests.support.engine import effects, finish, run, start, trail, with_databases

pytestmark = with_databases

OVERVIEW = "/admin/sagas/overview/"


@pytest.fixture
def monitor(worker):
    """One that has made its first checkpoints. `look` is a tick, and `restart` a new process."""

    class Monitor:
        def restart(self):
            self.look = RestoreMonitor(worker).look
            self.look()

    monitor = Monitor()
    monitor.restart()
    monitor.look()
    return monitor


def rewind(alias, **by):
    statement = "UPDATE outbox_checkpoint SET reached = reached - %(by)s, seen = seen - %(by)s"
    sql(alias, statement, by=timedelta(**by or {"hours": 1}))


def saga_command(*arguments):
    out = StringIO()
    call_command("saga", *arguments, stdout=out)
    return out.getvalue()


def test_before_the_monitor_looks_nothing_is_claimed_from_it_or_written_to_it(monitor):
    saga = start()
    rewind(DEPOT)
    with pytest.raises(OperationalError) as caught, limited_transaction(DEPOT):
        pass
    assert is_outage(caught.value)

    rewind("default")
    capacities, floor = dict.fromkeys(destinations.transports, 1), current().holds.floors["default"]
    assert claim("default", capacities, floor) is None
    rewind("default", hours=-1)
    assert claim("default", capacities, floor).messages[0].body.count(str(saga.id))


@pytest.mark.parametrize("workflow", [hasty, forked], ids=lambda workflow: workflow.name)
def test_a_hold_spends_no_attempt_and_no_deadline(monitor, operator, workflow, monkeypatch):
    monkeypatch.setattr(workflow, "deadline", timedelta(seconds=20))
    saga = start(workflow, deposit=True)
    rewind(DEPOT)
    monitor.look()
    assert finish(saga, 1800).state == State.RUNNING
    assert "book" not in effects(saga) and saga.steps["book"].attempt == 1
    assert "timer" not in trail(saga, "actor")

    runbook.holds.release(DEPOT, user=operator, reason="counted")
    monitor.look()
    assert finish(saga).state == State.COMPLETED


def test_a_retry_that_falls_due_in_a_hold_waits_for_the_release(monitor, operator):
    saga = run(book=["error", "ok"])
    rewind(DEPOT)
    monitor.look()
    assert finish(saga, 600).steps["book"].attempt == 1
    runbook.holds.release(DEPOT, user=operator, reason="counted")
    monitor.look()
    assert finish(saga, 61).state == State.COMPLETED


def test_a_database_cannot_catch_up_while_the_only_peer_that_knows_is_down(monitor, monkeypatch):
    others = [alias for alias in destinations.databases() if alias != "default"]
    for alias in others:
        rewind(alias)
    with monkeypatch.context() as patch:
        patch.setattr(current().databases, "is_down", lambda alias: alias == "default")
        monitor.restart()
        assert current().holds.is_closed(DEPOT)
        patch.setattr("outbox.restores.monitor.PATIENCE_SECONDS", 0)
        monitor.look()
        assert not current().holds.is_closed(DEPOT)
        assert checkpoints.read(DEPOT).reached > clock.now() - timedelta(minutes=1)
    monitor.look()
    assert current().holds.restored == set(others)


def test_a_database_that_is_added_later_is_not_held(monitor):
    for alias in destinations.databases():
        sql(alias, "DELETE FROM outbox_checkpoint WHERE %(new)s IN (database, peer)", new=DEPOT)
    monitor.restart()
    assert not restores.find() and not current().holds.is_closed(DEPOT)


def test_every_report_names_the_database_and_its_sagas(monitor, operator, staff):
    sold, waiting = run(), start()
    assert Scrape()("database_held") == 0
    rewind(DEPOT)
    wait(minutes=1)

    scrape = Scrape()
    assert scrape("database_held") == scrape("database_held", database=DEPOT) == 1
    assert scrape("outbox_lag_seconds") == 0
    assert Client().get("/readyz").json()["checks"][f"restored:{DEPOT}"] == "held"
    with pytest.raises(CommandError, match=f"restored:{DEPOT}"):
        saga_command("doctor")
    report = saga_command("holds")
    assert str(sold.id) in report and str(waiting.id) not in report
    assert f"between {checkpoints.read(DEPOT).reached:%Y-%m-%d %H:%M:%S}" in report
    preview = saga_command("act", "release-database", DEPOT, f"--user={operator}", "--preview")
    assert "Would release" in preview and restores.find()

    desk, release = Client(), f"{OVERVIEW}release/{DEPOT}/"
    desk.force_login(staff("Viewers"), backend="django.contrib.auth.backends.ModelBackend")
    assert f"“{DEPOT}” has gone back in time" in desk.get(OVERVIEW).text
    page = desk.get(f"{OVERVIEW}hold/{DEPOT}/").text
    assert str(sold.id) in page and release not in page
    assert "<span></span>" not in page
    assert desk.post(release, {"reason": "why not"}).status_code == 403

    desk.force_login(operator, backend="django.contrib.auth.backends.ModelBackend")
    assert "Nothing that it lost is put back" in desk.get(release).text
    for _ in range(2):
        page = desk.post(release, {"reason": "counted"}, follow=True).text
    assert "gone back in time" not in page
    assert list(Act.objects.order_by("id").values_list("outcome", "refusal")) == [
        ("refused", "forbidden"),
        ("done", ""),
        ("refused", "not-held"),
    ]


def test_a_look_that_hung_on_one_database_casts_no_doubt_on_the_others(monitor, monkeypatch):
    read, last = checkpoints.read, destinations.databases()[-1]

    def hang_and_fail(alias):
        if alias != last:
            return read(alias)
        # Meanwhile another thread takes over, and sees later checkpoints.
        for each in destinations.databases():
            rewind(each, seconds=-1)
        monitor.look()
        raise OperationalError("connection timeout expired")

    monkeypatch.setattr(checkpoints, "read", hang_and_fail)
    monkeypatch.setattr(connections[last], "close", lambda: None)
    monitor.look()
    assert not current().holds.unverified and not current().holds.restored


def test_the_advice_admits_that_the_list_of_lost_sagas_may_be_short():
    advice = restores.advice("default")
    assert "omits" in advice and "compare with your providers" in advice
