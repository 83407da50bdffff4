from typing import Any


class Rejected(Exception):
    """A handler's permanent refusal. Any other exception is transient.

    `reason` is a short code, such as "sold-out". `details` is JSON.
    """

    def __init__(self, reason: str, /, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class KeyConflict(ValueError):
    """A saga with this key was already started with other data."""


class TooLate(Exception):
    """The saga has reached its pivot, or has completed."""
