"""The four-step saga, with its participant in a worker of its own behind the broker."""

from contextlib import AbstractContextManager

from benchmarks.gauges import Figures
from benchmarks.harness import Bench
from benchmarks.measurements import engine
from config.local.apart import SERVICE_WORKER


def live(bench: Bench, sagas: int) -> Figures:
    with _service(bench):
        return engine.live(bench, sagas)


def backlog(bench: Bench, sagas: int) -> Figures:
    with _service(bench):
        return engine.backlog(bench, sagas)


def _service(bench: Bench) -> AbstractContextManager[None]:
    own = {"DJANGO_SETTINGS_MODULE": "benchmarks.settings.service", "BENCH_MODULE": ""}
    return bench.worker("service", SERVICE_WORKER, bench.env | own)
