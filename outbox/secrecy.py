"""Keeps sensitive values out of error texts and logs."""

import logging
import re
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from outbox.records import amend_records

MASK = "•••"

# A shorter value may be part of an id, a code or an amount, so it must stand alone to be masked.
UNMISTAKABLE = 8

# Each gives the values that a message's errors must not show, from its body.
finders: list[Callable[[str], Collection[str]]] = []
# Each gives the values that its subscriber's log lines must not show, from a message's data.
spotters: list[Callable[[Any], Collection[str]]] = []

_secrets: ContextVar[Collection[str]] = ContextVar("secrets", default=())


@contextmanager
def hiding(secrets: Collection[str]) -> Iterator[None]:
    """Inside this block, `hide` and every log record mask these values."""
    token = _secrets.set(secrets)
    try:
        yield
    finally:
        _secrets.reset(token)


@contextmanager
def hiding_for(body: str) -> Iterator[None]:
    with hiding({secret for find in finders for secret in find(body)}):
        yield


def hidden() -> Collection[str]:
    return _secrets.get()


def hide(text: str) -> str:
    return without(_secrets.get(), text)


def without(secrets: Collection[str], text: str) -> str:
    folded = text.lower()
    # An error often quotes a value, with escapes.
    spellings = {form for s in secrets for form in (s, repr(s)[1:-1], ascii(s)[1:-1])}
    # A placeholder such as "-" tells nothing, and masking it would garble everything.
    spellings = {form for form in spellings if any(map(str.isalnum, form))}
    for secret in sorted((s for s in spellings if s.lower() in folded), key=len, reverse=True):
        pattern = re.escape(secret)
        if len(secret) < UNMISTAKABLE:
            pattern = rf"(?<!\w)(?<!\w[.-]){pattern}(?![.-]?\w)"
        text = re.sub(pattern, MASK, text, flags=re.IGNORECASE)
    return text


def guard_logs() -> None:
    """A filter would miss the host's own loggers and handlers, so records are masked as made."""
    amend_records(_mask)


def _mask(record: logging.LogRecord) -> None:
    if not _secrets.get():
        return
    try:
        message = record.getMessage()
    except (TypeError, ValueError):
        # A mistake in a handler's logging call must not fail the handler.
        message = f"{record.msg} {record.args}"
    record.msg, record.args = hide(message), ()
    if record.exc_info:
        record.exc_text = hide("".join(traceback.format_exception(*record.exc_info)).rstrip())
        record.exc_info = None
