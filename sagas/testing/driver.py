from datetime import datetime, timedelta

from django.db.models import Min

from outbox import clock, consumers, relay
from outbox.background import inline
from outbox.models import Message
from sagas.engine import timers
from sagas.models import Saga

# Keeps the clock moving when something is due that cannot be done yet.
SMALLEST_STEP = timedelta(milliseconds=250)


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
            clock.offset += min(max(_next_due(end) - now, SMALLEST_STEP), end - now)


def reset_clock() -> None:
    clock.offset = timedelta()


def _run_what_is_due() -> None:
    while True:
        while relay.relay() is not None:
            pass
        if timers.advance() is None and relay.relay() is None:
            return


def _next_due(end: datetime) -> datetime:
    times = [Saga.objects.aggregate(at=Min("next_attempt_at"))["at"]]
    for using in consumers.databases():
        times.append(Message.objects.using(using).aggregate(at=Min("due_at"))["at"])
    return min(filter(None, times), default=end)
