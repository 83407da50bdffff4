from typing import Any
from uuid import UUID

from sagas.refusals import REFUSALS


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


class ResourceBusy(Exception):
    """Another live saga holds the resource that this one needs. `holder` is its id."""

    def __init__(self, resource: str, holder: UUID) -> None:
        super().__init__(resource, holder)
        self.resource = resource
        self.holder = holder

    def __str__(self) -> str:
        return f"{self.resource!r} is held by saga {self.holder} until that ends."


class Refused(Exception):
    """A runbook action is not allowed. `code` says why, and is a key of `sagas.refusals`."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{REFUSALS[self.code]} {self.detail}".strip()


class TooLate(Exception):
    """The saga has reached its pivot, or has completed."""
