"""Every participant's database has an outbox of its own, and any of them may be down."""

import logging
from collections.abc import Callable
from typing import TypeVar

from django.db import Error, transaction

from outbox import consumers
from outbox.database import run

logger = logging.getLogger(__name__)

T = TypeVar("T")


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
