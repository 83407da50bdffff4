"""Small runs of what `./run chaos --scenario` runs in full."""

import sys

from django.core.management import call_command

from chaos import outage
from sagas import Retry
from tests.engine.helpers import with_databases
from tests.support.processes import run


def test_a_burst_that_waited_ten_minutes_for_workers_completes():
    output = run(
        [sys.executable, "-m", "chaos", "--scenario=burst", "--orders=60"], {}, timeout=300
    )
    assert output.endswith("\n0 violations\n")


@with_databases
def test_orders_placed_in_a_provider_outage_complete_unaided():
    call_command("seed", "--no-orders")
    report = outage.run(seed=1, orders=5, seconds=1200)
    assert report.violations == []
    assert report.figures["calls turned away"] > 5 * 8


@with_databases
def test_the_outage_scenario_notices_a_stampede(monkeypatch):
    call_command("seed", "--no-orders")
    monkeypatch.setattr(Retry, "wait_after", lambda retry, attempt, chance: retry.initial / 2)
    report = outage.run(seed=1, orders=6, seconds=2)
    assert report.violations == ["stampede: 6 authorizations in one second"]
