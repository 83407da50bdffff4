"""What the payments service needs from a payment provider."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Protocol
from uuid import UUID


@dataclass(frozen=True)
class Charge:
    order_id: UUID
    amount: Decimal
    currency: str


class Declined(Exception):
    """The provider refused. The same key gets the same refusal again."""


class ProviderDown(Exception):
    """The provider certainly did nothing."""


class Provider(Protocol):
    """Calls with one key take effect once.

    Any exception other than `Declined` and `ProviderDown` leaves the outcome in doubt.
    """

    def accepts(self, method: str) -> bool:
        """Whether this could be one of its payment methods. Makes no call."""

    def authorize(self, key: str, charge: Charge, method: str) -> str:
        """Hold the money, and return the provider's reference for the hold."""

    def find_authorization(self, key: str) -> str | None:
        """The outcome of `authorize` with this key, or None if there has been none."""

    def find_hold(self, reference: str) -> Charge | None:
        """What the hold with this reference was made for, or None if there has been none."""

    def capture(self, key: str, reference: str, charge: Charge) -> None:
        """Take the money that is held."""

    def find_capture(self, key: str, reference: str) -> bool:
        """Whether `capture` with this key took the money. False if there has been none."""

    def void(self, key: str, reference: str) -> None:
        """Release the money that is held."""
