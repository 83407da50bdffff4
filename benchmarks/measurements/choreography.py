"""The workload as a chain of events, each named for the effect before it, with a tracker."""

from functools import partial
from itertools import pairwise

from django.db import transaction

from benchmarks import handlers, workload
from benchmarks.gauges import Figures
from benchmarks.harness import Bench
from benchmarks.measurements import engine
from outbox import Envelope, Subscriber, publish
from sagas import Tracker

COMPLETED = ["placed", *workload.STEPS]
UNDONE = [*COMPLETED[:3], "refused", *workload.COMPENSATED[2:]]
NEXT = dict([*pairwise(UNDONE), *pairwise(COMPLETED)])

service = Subscriber("chain", using=handlers.effects.using)
Tracker("chain", key=lambda event: event.data["key"], completed=[COMPLETED], undone=[UNDONE])


def react(event: Envelope) -> None:
    number, effect = event.data["number"], NEXT[event.type]
    if workload.is_refused(number, effect):
        effect = "refused"
    else:
        handlers.record(number, effect)
    publish(effect, event.data, using=service.using)


for event_type in NEXT:
    service.on(event_type)(react)


def live(bench: Bench, sagas: int) -> Figures:
    return engine.live(bench, sagas, partial(_place, bench))


def _place(bench: Bench) -> None:
    key, data = bench.next_saga()
    with transaction.atomic():
        publish("placed", data | {"key": key})
