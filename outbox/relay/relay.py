"""Moves messages from every outbox to their destinations, in short rounds."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from outbox import clock, conf
from outbox.db.scans import ScanStart
from outbox.relay.admission import Admission
from outbox.relay.claims import Claim, claim, oldest_due
from outbox.relay.delivery import Delivery
from outbox.relay.prefetch import PrefetchBuffer
from outbox.relay.settlement import Settlement
from outbox.relay.throttle import Throttle
from outbox.runtime.base import Runtime
from outbox.transports import destinations


@dataclass
class Round:
    ends_at: float
    largest_claim: int = 0
    has_delivered: bool = False
    has_backlog: bool = False


class Relay:
    def __init__(self, runtime: Runtime, delivery: Delivery, settlement: Settlement) -> None:
        self.admission = Admission(runtime, delivery.lanes)
        self.buffer = PrefetchBuffer(self.admission, runtime.executor.monotonic)
        self._throttle = Throttle(runtime, self.admission, self.buffer)
        self._runtime = runtime
        self._now = runtime.executor.monotonic
        self._delivery = delivery
        self._settlement = settlement
        self._looked_at = self._paused_until = 0.0
        self._claimed_at: dict[tuple[str, str], float] = {}
        self._scans = defaultdict[tuple[str, str], ScanStart](ScanStart)

    def run_round(self) -> float | None:
        """A job: claim from each outbox, and deliver from the prefetch buffer for a while."""
        runtime, now = self._runtime, self._now()
        round = Round(ends_at=now + conf.ROUND_SECONDS)
        # A thread that is stuck may have left some.
        self._settle()
        has_just_looked = len(self.buffer) and now < self._looked_at + conf.ROUND_SECONDS
        if runtime.scheduler.is_stopping or has_just_looked or now < self._paused_until:
            self._deliver_prefetched(round)
        else:
            self._looked_at = now
            for source in destinations.databases():
                if not (runtime.databases.is_down(source) or source in runtime.holds.unverified):
                    with runtime.databases.catching(source):
                        self._claim_from(source, round)
                        runtime.databases.worked(source)
                # Before the next claim, as that database may hang.
                self._deliver_prefetched(round)
            self._claim_within_rates(round)
        self._settle()
        if round.has_backlog and runtime.notifier:
            runtime.notifier.wake_peers()
        return self._pause_after(round)

    def _settle(self) -> None:
        self._settlement.conclude_ended()
        self._settlement.flush_acks()

    def _pause_after(self, round: Round) -> float | None:
        """A pause lets the next claims grow. A backlog or a lone message gets none."""
        now = self._now()
        if round.largest_claim > 1 and not round.has_backlog:
            pause = round.largest_claim * conf.PAUSE_PER_MESSAGE_SECONDS
            self._paused_until = now + min(pause, conf.LONGEST_PAUSE_SECONDS)
        if round.has_backlog or len(self.buffer):
            return 0
        if now < self._paused_until:
            return self._paused_until - now
        return 0 if round.largest_claim or round.has_delivered else None

    def _deliver_prefetched(self, round: Round) -> None:
        while taken := self.buffer.take():
            batch, is_wanted = taken
            with self._runtime.databases.catching(batch.source):
                if is_wanted:
                    self._delivery.dispatch(batch)
                elif not self._runtime.databases.is_down(batch.source):
                    batch.release()
            round.has_delivered = True
            if self._now() >= round.ends_at:
                return

    def _claim_from(self, source: str, round: Round) -> None:
        due = self._scan(source)
        while due:
            since = time.monotonic()
            batch = self._claim(source, due, round)
            if batch is None:
                return
            self._claimed_at[source, batch.destination] = self._now()
            round.largest_claim = max(round.largest_claim, len(batch.messages))
            if batch.deliveries == 1:
                return self.buffer.keep(source, batch.messages, since)
            # A repeat may be what crashed a worker, so it is delivered alone, and at once.
            self._delivery.dispatch(batch)
            if self._now() >= round.ends_at:
                round.has_backlog = True
                return

    def _claim_within_rates(self, round: Round) -> None:
        since = time.monotonic()
        for batch in self._throttle.claims():
            round.largest_claim = max(round.largest_claim, len(batch.messages))
            round.has_backlog |= len(batch.messages) >= conf.SAVEPOINTS
            if batch.deliveries == 1:
                self.buffer.keep(batch.source, batch.messages, since)
                self._deliver_prefetched(round)
            else:
                with self._runtime.databases.catching(batch.source):
                    self._delivery.dispatch(batch)
            since = time.monotonic()

    def _scan(self, source: str) -> dict[str, datetime]:
        """Since when each destination has had work. Most have none, and need no more thought."""
        stopwatch = self._runtime.executor.stopwatch
        scans = {name: self._scans[source, name] for name in list(destinations.transports)}
        began, time_of_day = stopwatch(), clock.now()
        starts = {name: scan.at(began) for name, scan in scans.items()}
        due, self.admission.paused[source] = oldest_due(source, starts)
        ended = stopwatch()
        for name, scan in scans.items():
            scan.record(began, ended, due.get(name, time_of_day))
        return due

    def _claim(self, source: str, due: dict[str, datetime], round: Round) -> Claim | None:
        if not (capacities := self._capacities(source, due)):
            return None
        holds = self._runtime.holds
        floor = None if source in holds.restored else holds.floors.get(source)
        batch = claim(source, capacities, floor, due)
        if batch and len(batch.messages) >= capacities[batch.destination]:
            round.has_backlog = True
        return batch

    def _capacities(self, source: str, names: Iterable[str]) -> dict[str, int]:
        """Destinations take turns, so that one's backlog starves no other."""
        transports = [destinations.transports[name] for name in names]
        claimed_at = {t: self._claimed_at.get((source, t.destination), 0) for t in transports}
        gap = conf.CLAIM_GAP_SECONDS if len(self.buffer) >= conf.BATCH else 0
        before = self._now() - gap
        return {
            transport.destination: capacity
            for transport in sorted(transports, key=claimed_at.__getitem__)
            if claimed_at[transport] <= before
            and self.admission.admits(source, transport)
            and (capacity := min(self.buffer.space(transport), conf.BATCH)) > 0
        }
