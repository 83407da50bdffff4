"""Log lines as JSON, each naming the saga that was being handled when it was made."""

import logging
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

import msgspec

from outbox.records import amend_records
from outbox.secrecy import hide

saga_id: ContextVar[UUID | None] = ContextVar("saga_id", default=None)

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "sagas_id", "sagas_fields"}


def label_records() -> None:
    """Not as `saga_id`: logging refuses an `extra` whose name the record already has."""
    amend_records(_label)


def _label(record: logging.LogRecord) -> None:
    record.sagas_id = saga_id.get()


class JSONFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        attributes = vars(record)
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "logger": record.name,
            "message": _encodable(record.getMessage()),
        }
        if saga := attributes.get("sagas_id"):
            line["saga_id"] = saga
        line |= attributes.get("sagas_fields", ())
        # Only plain values: libraries attach whole requests and task arguments.
        for name in attributes.keys() - _STANDARD:
            value = attributes[name]
            if isinstance(value, str | UUID):
                line.setdefault(name, _encodable(hide(str(value))))
            elif type(value) in (int, float, bool):
                line.setdefault(name, value if hide(str(value)) == str(value) else hide(str(value)))
        if record.exc_info or record.exc_text:
            trace = record.exc_text or self.formatException(record.exc_info)  # type: ignore[arg-type]
            line["exception"] = _encodable(trace)
        return msgspec.json.encode(line).decode()


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()
