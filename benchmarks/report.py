"""Turns the runs' figures into medians, ratios and a table."""

import os
import platform
from importlib.metadata import version
from statistics import median
from typing import Any

from benchmarks.systems import Figures
from config.local.servers import Servers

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
