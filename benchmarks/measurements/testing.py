"""`sagas.testing` on the four-step saga."""

import time

from django.db import connections

from benchmarks import workload
from benchmarks.gauges import Figures, percentiles
from benchmarks.handlers import effects
from benchmarks.harness import Bench
from benchmarks.workflows import benchmark
from sagas import Saga, testing

SINGLE_RUNS = 30


def simulate(bench: Bench, sagas: int) -> Figures:
    started = time.perf_counter()
    report = testing.check_faults(
        lambda: benchmark.start(key="faults", data={"number": 0}), _all_or_nothing, depth=1
    )
    faults_s = time.perf_counter() - started

    seconds = []
    for _ in range(min(sagas, SINGLE_RUNS)):
        started = time.perf_counter()
        key, data = bench.next_saga()
        testing.run(benchmark.start(key=key, data=data))
        seconds.append(time.perf_counter() - started)

    for _ in range(sagas):
        bench.start()
    started = time.perf_counter()
    testing.drain()
    drain_s = time.perf_counter() - started
    bench.verify()
    return {
        **percentiles("run", seconds),
        "drain_per_s": sagas / drain_s,
        "single_faults_s": faults_s,
        "single_faults_runs": report.runs,
    }


def _all_or_nothing(saga: Saga) -> bool:
    with connections[effects.using].cursor() as cursor:
        cursor.execute("SELECT step FROM bench.effect")
        found = {step for (step,) in cursor.fetchall()}
    if saga.state == "COMPLETED":
        return found == set(workload.STEPS)
    return all(workload.undoing(step) in found for step in found & set(workload.STEPS))
