"""Keeps sensitive values out of error texts and logs."""

import logging
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any

from outbox.telemetry.error_copies import masked_copy
from outbox.telemetry.escapes import decodings
from outbox.telemetry.matcher import Matcher, Span, may_be_cut, merged
from outbox.telemetry.records import CodesOnly, amend_records, message_of, text_of, traceback_of

MASK = "•••"

# Each gives the values that a message's errors must not show, from its body.
finders: list[Callable[[str], Collection[str]]] = []
# Each gives the values that its subscriber's log lines must not show, from a message's data.
data_finders: list[Callable[[Any], Collection[str]]] = []
# For secrets that are known by their form. `hide` and every log record mask these at all times.
patterns: list[re.Pattern[str]] = []


class Secrets(frozenset[str]):
    """Values to mask. They are indexed once, and only if there is a text to mask."""

    @classmethod
    def of(cls, values: Collection[str]) -> "Secrets":
        return values if isinstance(values, cls) else cls(values)

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self)


_secrets: ContextVar[Secrets | None] = ContextVar("secrets", default=None)


@contextmanager
def hiding(secrets: Collection[str]) -> Iterator[None]:
    """Inside this block, `hide` and every log record mask these values."""
    token = _secrets.set(Secrets.of(secrets))
    try:
        yield
    finally:
        _secrets.reset(token)


def is_hiding() -> bool:
    return _secrets.get() is not None


def hidden() -> Collection[str]:
    return _secrets.get() or ()


def hide(text: str) -> str:
    """Mask the sensitive values of the message being handled, and any known pattern."""
    return without(hidden(), text, patterns)


def hide_within(value: Any) -> Any:
    """A plain value, or a container of them, masked. It keeps its type if it holds no secret."""
    if isinstance(value, dict):
        return {hide_within(name): hide_within(item) for name, item in value.items()}
    if type(value) in (list, tuple, set):
        return type(value)(map(hide_within, value))
    if not isinstance(value, str | bytes | int | float | BaseException):
        return value
    text = text_of(value)
    masked = hide(text)
    return value if masked == text else masked


def without(secrets: Collection[str], text: str, forms: Collection[re.Pattern[str]] = ()) -> str:
    if not (text and (secrets or forms)):
        return text
    matcher = Secrets.of(secrets).matcher if secrets else None
    spans: list[Span] = []
    for decoded, origins in decodings(text):
        found = [match.span() for form in forms for match in form.finditer(decoded)]
        if matcher:
            found += matcher.spans(decoded, cut=may_be_cut(text))
        spans += ((origins[start], origins[end]) for start, end in found)
    kept, done = [], 0
    for start, end in merged(spans):
        kept.append(text[done:start])
        done = end
    return MASK.join([*kept, text[done:]])


def guard_logs() -> None:
    """A filter would miss the host's own loggers and handlers, so records are masked as made."""
    amend_records(_mask)


def _mask(record: logging.LogRecord) -> None:
    secrets = hidden()
    if not (is_hiding() or patterns) or isinstance(record.msg, CodesOnly):
        return
    # Among secrets, the arguments always go: they hold more than they print.
    message = message_of(record)
    if (masked := hide(message)) != message or secrets:
        record.msg, record.args = masked, ()
    if record.exc_info:
        trace = traceback_of(record)
        # Even with no secrets of its own, its frames may hold those of others in its batch.
        if (masked := hide(trace)) != trace or is_hiding():
            error = record.exc_info and record.exc_info[1]
            record.exc_text, record.exc_info = masked, None
            if isinstance(error, BaseException):
                copy = masked_copy(error, hide)
                record.exc_info = (type(copy), copy, copy.__traceback__)
