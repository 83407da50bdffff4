"""Messages that commit with the work that causes them, and are delivered at least once."""

from typing import TYPE_CHECKING

from outbox.envelope import Envelope
from outbox.errors import InvalidData, Unavailable
from outbox.lazy import lazy_exports

if TYPE_CHECKING:
    from outbox.events import publish
    from outbox.subscriber import Subscriber
else:
    __getattr__ = lazy_exports(__name__, Subscriber="outbox.subscriber", publish="outbox.events")

__all__ = ["Envelope", "InvalidData", "Subscriber", "Unavailable", "publish"]
