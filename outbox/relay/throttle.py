"""Claims for the destinations that have a rate: first the permits, and then as many messages.

So the rest of a backlog is neither claimed nor written while it waits, and keeps its order.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from outbox import clock, conf, sql
from outbox.db.scans import ScanStart
from outbox.db.statements import as_array, run
from outbox.rates.permits import meter_of
from outbox.rates.rate import Rate
from outbox.relay.admission import Admission
from outbox.relay.claims import Claim, claim
from outbox.relay.prefetch import PrefetchBuffer
from outbox.runtime.alarm import Alarm
from outbox.runtime.base import Runtime
from outbox.transports import destinations
from outbox.transports.base import Transport


class Queue(NamedTuple):
    """The due messages of one destination in one outbox, or only the urgent ones among them."""

    source: str
    transport: Transport
    is_urgent: bool
    # As many as could be delivered now.
    size: int
    since: datetime

    @property
    def place(self) -> tuple[bool, bool, datetime]:
        """In the line for its rate's permits."""
        return not self.is_urgent, not self.transport.is_follow_up, self.since


class Throttle:
    def __init__(self, runtime: Runtime, admission: Admission, buffer: PrefetchBuffer) -> None:
        self._runtime = runtime
        self._admission = admission
        self._buffer = buffer
        self._alarm = Alarm(runtime.spawn, runtime.wake)
        self._scans = defaultdict[tuple[str, str], ScanStart](ScanStart)

    def claims(self) -> Iterator[Claim]:
        """At most one for each rate. Each of its messages has a permit."""
        rates = defaultdict[Rate, list[Transport]](list)
        for transport in list(destinations.transports.values()):
            if transport.rate:
                rates[transport.rate].append(transport)
        if not rates:
            return
        ready = [t for rate, each in rates.items() if self._is_ready(rate, each) for t in each]
        queues = [q for source in destinations.databases() for q in self._queues(source, ready)]
        queues.sort(key=lambda queue: queue.place)
        for rate in rates:
            batch = self._claim_first(rate, [q for q in queues if q.transport.rate == rate])
            self._set_alarm(rate)
            if batch:
                yield batch

    def _is_ready(self, rate: Rate, transports: list[Transport]) -> bool:
        meter_of(rate).report()
        # What is in the buffer has not taken its threads yet, so capacities would mislead.
        return self._admission.has_permits(rate) and not any(map(self._buffer.count, transports))

    def _queues(self, source: str, transports: list[Transport]) -> list[Queue]:
        admission, stopwatch = self._admission, self._runtime.executor.stopwatch
        wanted = {
            transport.destination: limit
            for transport in transports
            if admission.admits(source, transport)
            and (limit := admission.claim_limit(transport)) > 0
        }
        if not wanted:
            return []
        with self._runtime.databases.catching(source):
            began, now = stopwatch(), clock.now()
            rows = run(
                source,
                sql.DUE,
                destinations=list(wanted),
                capacities=as_array(list(wanted.values())),
                starts=as_array([self._scans[source, name].at(began) for name in wanted]),
                now=now,
            )
            for name in wanted:
                oldest = min((row[-1] for row in rows if row[0] == name), default=now)
                self._scans[source, name].record(began, stopwatch(), oldest)
            return [Queue(source, destinations.transports[name], *rest) for name, *rest in rows]
        return []

    def _claim_first(self, rate: Rate, queues: list[Queue]) -> Claim | None:
        meter, databases = meter_of(rate), self._runtime.databases
        for queue in queues:
            permits, batch = [], None
            with databases.catching(rate.using):
                permits = meter.take(queue.size)
            if not permits:
                break
            with databases.catching(queue.source):
                batch = self._claim(queue, len(permits))
            meter.assign(permits, batch.ids if batch else [])
            if batch:
                return batch
        return None

    def _claim(self, queue: Queue, count: int) -> Claim | None:
        source, name, holds = queue.source, queue.transport.destination, self._runtime.holds
        floor = holds.floors.get(source)
        return claim(source, {name: count}, floor, {name: queue.since}, queue.is_urgent)

    def _set_alarm(self, rate: Rate) -> None:
        meter, now = meter_of(rate), clock.now()
        if meter.closed_until and meter.closed_until > now:
            self._alarm.set((meter.closed_until - now).total_seconds())
        elif meter.closed_until:
            # A slot came free just too late, or another worker was taking it.
            meter.closed_until = None
            self._alarm.set(conf.CLOCK_ERROR.total_seconds())
        if meter.open:
            self._alarm.set(conf.CALL_BEGINS_WITHIN.total_seconds())
