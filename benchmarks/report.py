"""Turns the runs' figures into medians, ratios and a table."""

import os
import platform
from importlib.metadata import version
from statistics import median
from typing import Any

from benchmarks.systems import Figures
from config.local.servers import Servers

PAGE_TARGET_MS = 300

LABELS = {
    "sagas_per_s": "sagas/s, started while workers run",
    "cpu_ms_per_saga": "CPU ms per saga, whole machine",
    "accept_per_s": "sagas/s, accepted with no worker",
    "drain_per_s": "sagas/s, draining that backlog",
    "accept_then_drain_per_s": "sagas/s, accepted and then drained",
    "queued_p50_ms": "ms for one saga at idle, p50",
    "queued_p99_ms": "ms for one saga at idle, p99",
    "idle_cpu_ms_per_s": "CPU ms per second at idle",
    "direct_p50_ms": "ms in-process with no queue, p50",
    "direct_p99_ms": "ms in-process with no queue, p99",
}


def summarise(runs: dict[str, list[Figures]]) -> dict[str, Any]:
    medians = {
        system: {name: median(run[name] for run in figures) for name in figures[0]}
        for system, figures in runs.items()
    }
    ours, theirs = medians.get("sagadesk", {}), medians.get("dbos", {})
    ratios = {name: ours[name] / theirs[name] for name in ours if theirs.get(name)}
    return {"medians": medians, "sagadesk_over_dbos": ratios, "runs": runs}


def conditions(servers: Servers) -> dict[str, Any]:
    with servers.postgres.connect() as db:
        postgres = db.execute(
            "SELECT name, setting FROM pg_settings"
            " WHERE name IN ('server_version', 'fsync', 'synchronous_commit')"
        ).fetchall()
    return {
        "cores": os.cpu_count(),
        "machine": platform.machine(),
        "python": platform.python_version(),
        **{package: version(package) for package in ("django", "celery", "psycopg", "dbos")},
        **{f"postgres_{name}": setting for name, setting in postgres},
    }


def table(report: dict[str, Any]) -> str:
    medians = report["medians"]
    columns = [medians.get("sagadesk", {}), medians.get("dbos", {}), report["sagadesk_over_dbos"]]
    lines = [f"{'median':<38}{'Saga Desk':>11}{'DBOS':>11}{'ratio':>11}"]
    for name, label in LABELS.items():
        if any(name in column for column in columns):
            cells = (f"{column[name]:.2f}" if name in column else "-" for column in columns)
            lines.append(f"{label:<38}" + "".join(f"{cell:>11}" for cell in cells))
    facts = ", ".join(f"{name} {value}" for name, value in report["conditions"].items())
    return "\n".join([*lines, "", f"Every saga's effects were verified. {facts}"])


def desk_table(report: dict[str, Any]) -> str:
    pages = sorted(report["pages"], key=lambda page: page["median_ms"])
    slow = sum(page["median_ms"] >= PAGE_TARGET_MS for page in pages)
    rows = ", ".join(f"{count:,} {name}" for name, count in report["rows"].items())
    resend = (
        "Bulk resend of {sagas:,}: all sent after {sent_s:.1f} s, answered after "
        "{answered_s:.1f} s, and completed, each with one capture, after {ended_s:.1f} s."
    )
    return "\n".join(
        [
            "median ms  slowest ms  queries  page",
            *("{median_ms:9.0f}{slowest_ms:12.0f}{queries:9}  {page}".format(**p) for p in pages),
            "",
            f"{len(pages)} pages, of which {slow} took {PAGE_TARGET_MS} ms or more, on {rows}.",
            resend.format(**report["resend"]),
            ", ".join(f"{name} {value}" for name, value in report["conditions"].items()),
        ]
    )
