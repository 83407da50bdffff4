"""The four-step saga. `live`, `backlog` and `queued` mirror their namesakes in dbos_peer.py."""

import random
import time
from collections.abc import Callable, Sequence

from benchmarks import gauges, workload
from benchmarks.gauges import WARM_UP_SAGAS, Figures, percentiles, scalar
from benchmarks.harness import SETTLE_S, Bench
from benchmarks.workflows import benchmark

Start = Callable[[], object]


def live(bench: Bench, sagas: int, start: Start | None = None) -> Figures:
    """First start to last end, with the workers running throughout."""
    with bench.workers():
        time.sleep(SETTLE_S)
        cpu, started = bench.cpu_ms(), time.time()
        for _ in range(sagas):
            (start or bench.start)()
        ended = bench.wait()
        spent = bench.cpu_since(cpu, "saga", sagas)
    bench.verify()
    return {"sagas_per_s": sagas / (ended - started), **spent}


def backlog(
    bench: Bench, sagas: int, start: Start | None = None, steps: Sequence[str] = workload.STEPS
) -> Figures:
    """Accept every saga with no worker running, then time the first delivery to the last end."""
    started = time.perf_counter()
    for _ in range(sagas):
        (start or bench.start)()
    accept_s = time.perf_counter() - started
    postgres_ms, pools_ms = bench.cpu_ms()["postgres"], gauges.cpu_ms(bench.pools())
    with bench.workers():
        ended = bench.wait()
        postgres_ms = bench.cpu_ms()["postgres"] - postgres_ms
        # Not their parents, whose CPU time is mostly that of starting.
        pools_ms = gauges.cpu_ms(bench.pools()) - pools_ms
        peak_mb = gauges.memory_mb(bench.pools(), peak=True)
    bench.verify(steps)
    drain_s = ended - scalar(bench.effects, "SELECT min(began) FROM bench.effect").timestamp()
    return {
        "accept_per_s": sagas / accept_s,
        "drain_per_s": sagas / drain_s,
        "accept_then_drain_per_s": sagas / (accept_s + drain_s),
        "drain_ms_per_step": drain_s * 1000 / sagas / len(steps),
        "postgres_cpu_ms_per_step": postgres_ms / sagas / len(steps),
        "pool_cpu_ms_per_step": pools_ms / sagas / len(steps),
        "worker_peak_mb": peak_mb,
    }


def queued(bench: Bench, sagas: int, idle_s: float) -> Figures:
    """One saga at a time, started here and run by a worker in another process. Then no work."""
    jitter = random.Random(0)
    with bench.workers():
        for _ in range(WARM_UP_SAGAS + sagas):
            time.sleep(0.01 + jitter.uniform(0, 0.001))
            bench.wait([bench.start()], every_s=0.02)
        cpu = bench.cpu_ms()
        time.sleep(idle_s)
        idle = bench.cpu_since(cpu, "idle_s", idle_s)
    bench.verify()
    return percentiles("queued", bench.seconds(list(bench.started)[WARM_UP_SAGAS:])) | idle


def batch(bench: Bench, sagas: int) -> Figures:
    """One call of `start_many` with the workers running: to its return, and to the last end."""
    items = [bench.next_saga() for _ in range(sagas)]
    with bench.workers():
        time.sleep(SETTLE_S)
        started = time.time()
        returned = benchmark.start_many(items)
        accepted, ended = time.time(), bench.wait()
    if [saga.key for saga in returned] != list(bench.started):
        raise bench.failure("start_many returned other sagas, or in another order")
    bench.verify()
    return {"accept_per_s": sagas / (accepted - started), "sagas_per_s": sagas / (ended - started)}
