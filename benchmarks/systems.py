"""Runs one system through one mode: in a new process, on new databases of the shared server."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from config.local.environment import private_settings
from config.local.processes import MANAGE, run_to_end
from config.local.servers import DATABASES, Servers

Figures = dict[str, float]
MODES = {"throughput": ("live", "backlog"), "latency": ("queued",)}


def sagadesk(servers: Servers, mode: str, sagas: int) -> Figures:
    figures: Figures = {}
    for measurement in MODES[mode]:
        with _empty_databases(servers, "bench_sagas", "bench_effects") as (first, second):
            env = {
                k: v
                for k, v in (os.environ | private_settings(servers)).items()
                if k not in DATABASES
            }
            env |= {
                "DJANGO_SETTINGS_MODULE": "benchmarks.settings",
                "DATABASE_URL": first,
                "INVENTORY_DATABASE_URL": second,
            }
            command = [
                *MANAGE,
                "measure",
                measurement,
                f"--sagas={sagas}",
                f"--logs={servers.logs}",
            ]
            figures |= _result(servers, "sagadesk", command, env)
    return figures


def dbos(servers: Servers, mode: str, sagas: int) -> Figures:
    with _empty_databases(servers, "bench_dbos") as (url,):
        # The password goes in the environment, because any local user can read a command line.
        password = servers.secrets["POSTGRES_PASSWORD"]
        command = [
            sys.executable,
            "-m",
            "benchmarks.dbos_peer",
            f"--mode={mode}",
            f"--sagas={sagas}",
        ]
        command.append(f"--database-url={url.replace(f':{password}', '')}")
        report = _result(servers, "dbos", command, os.environ | {"PGPASSWORD": password})
    return {name: value for name, value in report.items() if isinstance(value, float)}


def desk(servers: Servers, sagas: int, runs: int) -> dict[str, Any]:
    names = [f"bench_{name}" for name in DATABASES.values()]
    with _empty_databases(servers, *names) as urls:
        env = os.environ | private_settings(servers) | dict(zip(DATABASES, urls, strict=True))
        env["DJANGO_SETTINGS_MODULE"] = "benchmarks.settings"
        command = [*MANAGE, "measure_desk", f"--sagas={sagas}", f"--logs={servers.logs}"]
        return _result(servers, "desk", [*command, f"--runs={runs}"], env)


SYSTEMS: dict[str, Callable[[Servers, str, int], Figures]] = {"sagadesk": sagadesk, "dbos": dbos}


@contextmanager
def _empty_databases(servers: Servers, *names: str) -> Iterator[list[str]]:
    for name in names:
        servers.postgres.create_database(name)
    with servers.postgres.connect() as db, servers.redis.connect() as broker:
        db.execute("CHECKPOINT")  # Nobody pays for the previous run's writes.
        broker.flushall()
    yield [servers.postgres.url(name) for name in names]
    for name in names:
        servers.postgres.drop_database(name)


def _result(
    servers: Servers, name: str, command: Sequence[str], env: Mapping[str, str]
) -> dict[str, Any]:
    """The JSON line that a measurement prints, once it has verified every effect."""
    log = servers.logs / f"{name}.log"
    log.unlink(missing_ok=True)
    run_to_end(command, env=env, log=log)
    reports = [line for line in log.read_text().splitlines() if line.startswith("{")]
    report: dict[str, Any] = json.loads(reports[-1])
    return report
