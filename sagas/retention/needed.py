from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from outbox import clock, limits
from sagas.models import ENDED_STATES, Case, Saga


def cutoff() -> datetime:
    return clock.now() - limits.horizon()


def active_since(time: datetime, ids: Collection[UUID]) -> set[UUID]:
    """Those sagas that were live, or had a case open, at some moment since then."""
    cases = Case.objects.filter(Q(closed_at=None) | Q(closed_at__gte=time), saga=OuterRef("id"))
    active = ~Q(state__in=ENDED_STATES) | Q(updated_at__gte=time) | Exists(cases)
    return set(
        Saga.objects.using("default").filter(active, id__in=ids).values_list("id", flat=True)
    )
