"""Takes messages from an outbox for a while, and settles each when its delivery ends.

A message that the worker writes for itself is claimed as it is written, in `prefetch`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from outbox import clock, conf, sql
from outbox.db.scans import BEGINNING
from outbox.db.statements import as_array, as_json, run
from outbox.models import Message
from outbox.runtime import liveness
from outbox.runtime.base import current
from outbox.transports.base import Claimed


@dataclass(eq=False)
class Claim:
    """Messages for one destination that have all been delivered equally often."""

    source: str
    messages: list[Claimed]

    @property
    def destination(self) -> str:
        return self.messages[0].destination

    @property
    def deliveries(self) -> int:
        return self.messages[0].deliveries

    @property
    def ids(self) -> list[UUID]:
        return [message.id for message in self.messages]

    def only(self, messages: list[Claimed]) -> "Claim":
        return Claim(self.source, messages)

    def rows(self) -> QuerySet[Message]:
        """Its rows, but none that another relay has claimed since."""
        return Message.objects.using(self.source).filter(
            id__in=self.ids, deliveries=self.deliveries
        )

    def renew(self) -> None:
        lease_until = clock.now() + conf.LEASE
        self.rows().filter(due_at__lt=lease_until).update(due_at=lease_until)

    def record_caller(self) -> bool:
        """Note that this process runs an external subscriber, so that no other runs it meanwhile.

        False if an earlier delivery may still be running, or another relay has the message now.
        """
        now, rows = clock.now(), self.rows()
        if self.deliveries > 1:
            earlier = rows.filter(overdue_at__gt=now).values_list("caller", flat=True).first()
            if earlier and liveness.of(earlier) is not liveness.Liveness.DEAD:
                return False
        overdue_at = now + timedelta(seconds=conf.time_limit())
        return bool(rows.update(caller=current().executor.process(), overdue_at=overdue_at))

    def forget_caller(self) -> None:
        """The delivery failed, so the next may begin."""
        rows = Message.objects.using(self.source).filter(id__in=self.ids)
        rows.filter(caller=current().executor.process()).update(caller=None, overdue_at=None)

    def acknowledge(self) -> None:
        run(self.source, sql.ACKNOWLEDGE, ids=as_array(self.ids))

    def release(self, due_at: datetime | None = None, error: str | None = None) -> None:
        """Undo the claim, as the messages were not at fault. They keep their place by default."""
        run(
            self.source,
            sql.RELEASE,
            ids=as_array(self.ids),
            deliveries=self.deliveries,
            due_at=due_at,
            error=error or None,
        )


def merged(claims: Iterable[Claim]) -> list[Claim]:
    """As few claims as can hold all their messages."""
    together: dict[object, Claim] = {}
    for each in claims:
        alike = each.source, each.destination, each.deliveries
        together.setdefault(alike, each.only([])).messages += each.messages
    return list(together.values())


def oldest_due(source: str, starts: Mapping[str, datetime]) -> tuple[dict[str, datetime], set[str]]:
    """Since when these destinations have had a message due, and all that are paused."""
    rows = run(source, sql.OLDEST_DUE, starts=as_json(starts), now=clock.now())
    return {name: at for name, at in rows if at}, {name for name, at in rows if not at}


def claim(
    source: str,
    capacities: dict[str, int],
    floor: datetime | None = None,
    starts: Mapping[str, datetime] = {},
    only_urgent: bool = False,
) -> Claim | None:
    """Claim for the first of the destinations that has anything due, and count a delivery.

    Nothing is claimed for a paused destination, from a database whose checkpoint is below `floor`,
    or that fell due before its destination's time in `starts`.
    """
    now = clock.now()
    rows = run(
        source,
        sql.CLAIM_URGENT if only_urgent else sql.CLAIM,
        destinations=list(capacities),
        capacities=as_array(list(capacities.values())),
        starts=as_array([starts.get(each, BEGINNING) for each in capacities]),
        bytes=conf.BATCH_BYTES,
        now=now,
        floor=floor,
        lease_until=now + conf.LEASE,
    )
    messages = _oldest_first(rows)
    if not messages:
        return None
    batch = Claim(source, messages)
    room = capacities[batch.destination] - len(messages)
    # Bytes may have ended the batch. A character takes up to four.
    is_large = 4 * sum(len(message.body) for message in messages) >= conf.BATCH_BYTES
    if is_large and room and batch.deliveries == 1 and not only_urgent:
        messages += _claim_small(batch, room, starts.get(batch.destination, BEGINNING), now)
    return batch


def _claim_small(batch: Claim, room: int, start: datetime, now: datetime) -> list[Claimed]:
    rows = run(
        batch.source,
        sql.CLAIM_SMALL,
        destination=batch.destination,
        start=start,
        now=now,
        look_ahead=conf.LOOK_AHEAD,
        small=conf.SMALL_BYTES,
        room=room,
        lease_until=now + conf.LEASE,
    )
    return _oldest_first(rows)


def _oldest_first(rows: Iterable[Any]) -> list[Claimed]:
    return sorted(map(Claimed._make, rows), key=lambda message: message.created_at)
