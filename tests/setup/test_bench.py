import json
import sys

import pytest

from benchmarks.report import desk_table, summarise
from config import PROJECT_DIR
from tests.support.processes import run


def test_the_summary_takes_medians_and_divides_ours_by_the_peers():
    summary = summarise(
        {
            "sagadesk": [{"rate": 90.0}, {"rate": 10.0}, {"rate": 20.0}],
            "dbos": [{"rate": rate, "direct": 1.0} for rate in (5.0, 4.0, 50.0)],
        }
    )

    assert summary["medians"] == {"sagadesk": {"rate": 20}, "dbos": {"rate": 5, "direct": 1}}
    assert summary["sagadesk_over_dbos"] == {"rate": 4}


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc/stat")
def test_a_small_run_measures_both_systems_and_leaves_nothing(tmp_path):
    options = ["--json", "--runs=1", "--sagas=20", "--mode=throughput"]

    report = json.loads(run([PROJECT_DIR / "run", "bench", *options], {"RUN_DIR": str(tmp_path)}))

    assert {"sagas_per_s", "drain_per_s"} <= report["sagadesk_over_dbos"].keys()
    assert report["conditions"]["postgres_synchronous_commit"] == "on"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks run only on Linux")
def test_a_small_desk_run_times_pages_and_searches_and_resends(tmp_path):
    options = ["--json", "--mode=desk", "--desk-sagas=300", "--runs=1"]
    command = [PROJECT_DIR / "run", "bench", *options]

    report = json.loads(run(command, {"RUN_DIR": str(tmp_path)}, timeout=240))

    queries = {page["page"]: page["queries"] for page in report["pages"]}
    assert {"/admin/sagas/saga/<id>/change/", "/admin/orders/order/?q=<e-mail>"} <= queries.keys()
    # A list has 50 rows or more, so a query for each row would show.
    assert {page: count for page, count in queries.items() if not 0 < count < 50} == {}
    assert report["resend"]["sagas"] == 4
    assert "Bulk resend of 4: all sent" in desk_table(report)
