from datetime import datetime, timedelta

from outbox import clock, consumers, relay
from outbox.background import inline
from outbox.models import Message
from sagas.engine import timers
from sagas.models import Saga
from sagas.runbook import bulk

# Work that is due but cannot be done yet, as in an outage, is tried this often in one drain.
TRIES = 50


def drain(until: timedelta = timedelta()) -> None:
    """Deliver every due message and fire every due timer, in this thread.

    With `until`, the engine's clock goes from one due time to the next for that long. It stays
    ahead until `reset_clock`.
    """
    end = clock.now() + until
    with inline():
        while True:
            _run_what_is_due()
            now = clock.now()
            if now >= end:
                return
            wake_at = (at if at > now else now + until / TRIES for at in due_times())
            clock.offset += min([end, *wake_at]) - now


def reset_clock() -> None:
    clock.offset = timedelta()


def move_clock_to(time: datetime) -> None:
    clock.offset += max(time - clock.now(), timedelta())


def _run_what_is_due() -> None:
    while True:
        while relay.relay() is not None:
            pass
        if timers.advance() is None and bulk.work() is None and relay.relay() is None:
            return


def due_times() -> set[datetime]:
    times = set(Saga.objects.values_list("next_attempt_at", flat=True))
    for using in consumers.databases():
        times.update(Message.objects.using(using).values_list("due_at", flat=True))
    return {at for at in times if at}
