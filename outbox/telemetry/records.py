"""Changes log records as they are made, and reads them whatever mistake they hold."""

import logging
import traceback
from collections.abc import Callable, Mapping
from typing import Any


class CodesOnly:
    """A log message that quotes no user's text, and so need not be put into words to be masked."""


def amend_records(amend: Callable[[logging.LogRecord], None]) -> None:
    """Call `amend` on every log record as it is made, whichever logger or handler it is for."""
    make_record = logging.getLogRecordFactory()

    def make_amended_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        amend(record)
        return record

    logging.setLogRecordFactory(make_amended_record)


def amend_extras(amend: Callable[[Any], Mapping[str, object]]) -> None:
    """Pass every call's `extra` through `amend`. The record factory is never shown it."""
    make_record: Callable[..., logging.LogRecord] = logging.Logger.makeRecord

    def make_amended_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
        # Logger._log gives it by position.
        if len(args) > _EXTRA and args[_EXTRA] is not None:
            args = (*args[:_EXTRA], amend(args[_EXTRA]), *args[_EXTRA + 1 :])
        return make_record(*args, **kwargs)

    logging.Logger.makeRecord = make_amended_record  # type: ignore[method-assign]


# After self, name, level, fn, lno, msg, args, exc_info and func.
_EXTRA = 9


def message_of(record: logging.LogRecord) -> str:
    """A record that cannot be formatted is repaired, or a log handler could raise in its turn."""
    try:
        return record.getMessage()
    except Exception:
        record.msg, record.args = f"{text_of(record.msg)} {text_of(record.args)}", ()
        return record.msg


def traceback_of(record: logging.LogRecord) -> str:
    try:
        return "".join(traceback.format_exception(*record.exc_info or ())).rstrip()
    except Exception:
        record.exc_info = None
        return ""


def text_of(value: object) -> str:
    try:
        return str(value)
    except Exception:
        return f"<unprintable {type(value).__name__}>"
