"""The messages that this process has claimed for their first delivery, and not yet delivered.

They are in their outboxes too, so if the process dies their leases run out as any claim's does.
"""

import threading
import time
from collections import defaultdict
from typing import Any

from outbox import consumers, outages, waking
from outbox.background import runner
from outbox.claims import Claim, Claimed, paused
from outbox.consumers import Consumer

# What has waited this long goes back to its outbox, well before its lease ends.
STALE_SECONDS = 1.0


class Hand:
    def __init__(self) -> None:
        # By source and destination: each message, after the time when it came.
        self._piles: defaultdict[tuple[str, str], list[tuple[float, Claimed]]] = defaultdict(list)
        self._lock = threading.Lock()

    def __len__(self) -> int:
        with self._lock:
            return sum(map(len, self._piles.values()))

    def is_open(self) -> bool:
        """Only to the thread that relays: another could not know that it will get round to it."""
        return waking.local_relay is not None and runner.is_own_thread() and not runner.stopping

    def space(self, consumer: Consumer[Any]) -> int:
        with self._lock:
            piles = [pile for (_, to), pile in self._piles.items() if to == consumer.destination]
        return consumer.appetite() - sum(map(len, piles))

    def space_for_new(self, source: str, destination: str) -> int:
        is_served = consumers.exists(destination) and not _is_closed(source, destination)
        return self.space(consumers.at(destination)) if is_served else 0

    def keep(self, source: str, messages: list[Claimed]) -> None:
        now = time.monotonic()
        with self._lock:
            for message in messages:
                self._piles[source, message.destination].append((now, message))

    def take(self) -> tuple[Claim, bool] | None:
        """The next batch, and whether to deliver it. If not, put it back."""
        with self._lock:
            if not self._piles:
                return None
            (source, destination), pile = min(self._piles.items(), key=lambda p: p[1][0][0])
            is_fresh = time.monotonic() - pile[0][0] < STALE_SECONDS
            can_go = is_fresh and not runner.stopping and not _is_closed(source, destination)
            room = consumers.at(destination).room() if can_go else 0
            taken = pile[:room] if room > 0 else pile[:]
            del pile[: len(taken)]
            if not pile:
                del self._piles[source, destination]
        return Claim(source, [message for _, message in taken]), room > 0


def _is_closed(source: str, destination: str) -> bool:
    return (
        destination in paused.get(source, ())
        or outages.destinations.is_down(destination)
        or outages.sources.is_down(source)
    )


hand = Hand()
