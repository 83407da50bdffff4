"""The engine's time. Only tests move it."""

from datetime import UTC, datetime, timedelta

offset = timedelta()


def now() -> datetime:
    return datetime.now(UTC) + offset
