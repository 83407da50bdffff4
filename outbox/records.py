import logging
from collections.abc import Callable
from typing import Any


def amend_records(amend: Callable[[logging.LogRecord], None]) -> None:
    """Call `amend` on every log record as it is made, whichever logger or handler it is for."""
    make_record = logging.getLogRecordFactory()

    def make_amended_record(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        amend(record)
        return record

    logging.setLogRecordFactory(make_amended_record)
