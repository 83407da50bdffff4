"""Saga Desk's side: each measurement mirrors the one of the same name in dbos_peer.py."""

import os
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg

from benchmarks import dbos_peer as peer
from benchmarks.workflows import benchmark
from config.celery import app
from config.local.files import tail
from config.local.processes import BEAT, WORKER, Process
from config.local.waiting import poll
from sagas.models import Saga, State

TIMEOUT_S = 300
SETTLE_S = 1.5  # The pause that the peer gets between its workers' start and the first saga.


@contextmanager
def running_workers(logs: Path) -> Iterator[None]:
    """The worker and beat that the demo and Compose run."""
    with ExitStack() as stack:
        for name, command in (("beat", BEAT), ("worker", WORKER)):
            process = Process(command, env=os.environ, log=logs / f"{name}.log")
            stack.callback(process.stop)
        if not poll(lambda: app.control.ping(timeout=0.5, limit=1), peer.START_TIMEOUT_S):
            raise SystemExit(f"The worker did not start:\n{tail(logs / 'worker.log')}")
        yield


class Bench:
    def __init__(self, logs: Path) -> None:
        self.logs = logs
        self.sagas = psycopg.connect(os.environ["DATABASE_URL"], autocommit=True)
        self.effects = psycopg.connect(os.environ["INVENTORY_DATABASE_URL"], autocommit=True)
        # The peer's table, so that the peer's own `verify` can judge it, with one more column.
        self.effects.execute("CREATE SCHEMA dbos_peer")
        self.effects.execute(
            "CREATE TABLE dbos_peer.effect (saga_id bigint, step text, position bigserial,"
            " began timestamptz DEFAULT transaction_timestamp(), PRIMARY KEY (saga_id, step))"
        )

    def wait_for(self, sagas: int, every_s: float) -> float:
        """Wait until that many sagas have ended; return when the last one did."""
        query = (
            f"SELECT extract(epoch FROM max(updated_at)) FROM {Saga._meta.db_table}"
            " WHERE state IN ('COMPLETED', 'COMPENSATED') HAVING count(*) = %s"
        )
        ended = poll(lambda: peer.scalar(self.sagas, query, sagas), TIMEOUT_S, every_s)
        if ended is None:
            raise self._failure(f"{sagas} sagas did not end within {TIMEOUT_S} s")
        return float(ended)

    def verify(self, sagas: int) -> None:
        """Require the peer's exact effects, the right endings, and every change in the history."""
        peer.verify(self.effects, sagas)
        expected = {
            str(n): State.COMPENSATED if peer.is_doomed(n) else State.COMPLETED
            for n in range(sagas)
        }
        if dict(Saga.objects.values_list("key", "state")) != expected:
            raise self._failure("Some sagas ended in the wrong state")
        recorded = Counter(Saga.history.values_list("id", flat=True))
        if recorded != Counter(dict(Saga.objects.values_list("id", "version"))):
            raise self._failure("Some sagas lack a history row for each version")

    def _failure(self, what: str) -> SystemExit:
        return SystemExit(f"{what}. The worker's log:\n{tail(self.logs / 'worker.log')}")


def start(number: int) -> None:
    """Durably accept one saga, in a commit of its own."""
    benchmark.start(key=str(number), data={"number": number})


def measure_live(bench: Bench, sagas: int) -> peer.Figures:
    """First start to last end, with the workers running throughout."""
    with running_workers(bench.logs):
        time.sleep(SETTLE_S)
        cpu, started = peer.busy_cpu_ms(), time.time()
        for number in range(sagas):
            start(number)
        ended = bench.wait_for(sagas, every_s=0.1)
        cpu = peer.busy_cpu_ms() - cpu
    bench.verify(sagas)
    return {"sagas_per_s": sagas / (ended - started), "cpu_ms_per_saga": cpu / sagas}


def measure_backlog(bench: Bench, sagas: int) -> peer.Figures:
    """Accept every saga with no worker running, then time the first delivery to the last end."""
    started = time.perf_counter()
    for number in range(sagas):
        start(number)
    accept_s = time.perf_counter() - started
    with running_workers(bench.logs):
        ended = bench.wait_for(sagas, every_s=0.1)
    began = peer.scalar(bench.effects, "SELECT min(began) FROM dbos_peer.effect")
    bench.verify(sagas)
    drain_s = ended - began.timestamp()
    return {
        "accept_per_s": sagas / accept_s,
        "drain_per_s": sagas / drain_s,
        "accept_then_drain_per_s": sagas / (accept_s + drain_s),
    }


def measure_queued(bench: Bench, sagas: int) -> peer.Figures:
    """One saga at a time, started here and run by a worker in another process."""
    total, seconds, jitter = sagas + peer.WARM_UP_SAGAS, [], random.Random(0)
    with running_workers(bench.logs):
        for number in range(total):
            time.sleep(0.01 + jitter.uniform(0, 0.001))
            started = time.time()
            start(number)
            seconds.append(bench.wait_for(number + 1, every_s=0.02) - started)
        cpu = peer.busy_cpu_ms()
        time.sleep(2)
        idle_cpu_ms_per_s = (peer.busy_cpu_ms() - cpu) / 2
    bench.verify(total)
    return peer.percentiles("queued", seconds) | {"idle_cpu_ms_per_s": idle_cpu_ms_per_s}


MEASUREMENTS: dict[str, Callable[[Bench, int], peer.Figures]] = {
    "live": measure_live,
    "backlog": measure_backlog,
    "queued": measure_queued,
}
