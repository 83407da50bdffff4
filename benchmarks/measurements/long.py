"""The four-step saga after 36 more steps, which need no undoing."""

from functools import partial

from benchmarks.gauges import Figures
from benchmarks.handlers import apply
from benchmarks.harness import Bench
from benchmarks.measurements import engine
from benchmarks.workflows import STEPS
from sagas import Step, Workflow

forty = Workflow(
    "forty", steps=[*(Step(f"prepare_{n}", apply, compensation=None) for n in range(36)), *STEPS]
)


def backlog(bench: Bench, sagas: int) -> Figures:
    return engine.backlog(bench, sagas, partial(bench.start, forty), list(forty.steps))
