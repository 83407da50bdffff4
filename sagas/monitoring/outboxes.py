"""Every participant's database has an outbox of its own, and any of them may be down."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple, TypeVar

from django.db import Error, transaction

from outbox import clock, consumers
from outbox.database import run
from outbox.models import DeadLetter

logger = logging.getLogger(__name__)

T = TypeVar("T")

# A healthy relay takes milliseconds.
LAGGING = timedelta(seconds=30)

# A message that was sent with a delay is late only from its due time. Once it has been tried,
# that time is the next try's, and says nothing of how long it has waited.
_QUEUES = """
SELECT destination, count(*),
       min(CASE WHEN deliveries = 0 AND last_error = '' THEN due_at ELSE created_at END),
       destination IN (SELECT destination FROM outbox_pause)
FROM outbox_message GROUP BY 1 ORDER BY 1
"""


class Queue(NamedTuple):
    destination: str
    depth: int
    # What waits for a paused participant is not late.
    lag: timedelta


class Outbox(NamedTuple):
    queues: list[Queue]
    dead_letters: int


def survey() -> tuple[dict[str, Outbox], list[str]]:
    """The outboxes by alias, and the aliases that did not answer."""
    return ask_each(_outbox)


def ask_each(question: Callable[[str], T]) -> tuple[dict[str, T], list[str]]:
    """The answers by alias, and the aliases that gave none."""
    answers, down = {}, []
    for alias in consumers.databases():
        try:
            with transaction.atomic(using=alias):
                if alias != "default":
                    run(alias, "SELECT set_config('statement_timeout', '2s', true)")
                answers[alias] = question(alias)
        except Error as error:
            logger.warning("The database %s did not answer: %s", alias, error)
            down.append(alias)
    return answers, down


def _outbox(alias: str) -> Outbox:
    now = clock.now()
    queues = [
        Queue(destination, depth, timedelta() if paused else max(now - since, timedelta()))
        for destination, depth, since, paused in run(alias, _QUEUES)
    ]
    return Outbox(queues, DeadLetter.objects.using(alias).count())
