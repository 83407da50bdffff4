"""Opens and closes the cases that a batch of decisions calls for."""

from collections import defaultdict
from uuid import UUID

from django.db.models import F

from outbox import clock
from sagas.decisions.decision import Decision
from sagas.models import HOLDING, Case, CaseKind
from sagas.protocol import Outcome, Reply


def write(decisions: list[Decision]) -> None:
    # A conflict means that the same case is open already.
    opened = [case for decision in decisions for case in decision.opened]
    Case.objects.bulk_create(opened, ignore_conflicts=True)

    closing: defaultdict[tuple[str, str, str, frozenset[str]], list[UUID]] = defaultdict(list)
    for decision in decisions:
        for where in decision.answered:
            again = {case.kind for case in decision.opened if (case.step, case.direction) == where}
            actor = decision.entry.actor if decision.entry else ""
            closing[*where, actor, frozenset[str](HOLDING) - again].append(decision.saga.id)
        if decision.stray_reply:
            _answer_stray(decision.stray_reply)
    for (step, direction, actor, kinds), ids in closing.items():
        Case.objects.filter(
            saga__in=ids, kind__in=kinds, step=step, direction=direction, closed_at=None
        ).update(closed_at=clock.now(), closed_by=actor)


def _answer_stray(reply: Reply) -> None:
    cases = Case.objects.filter(
        saga=reply.saga_id, step=reply.step, kind=CaseKind.CONTRADICTION, closed_at=None
    )
    if reply.outcome is Outcome.UNDONE:
        cases.update(closed_at=clock.now(), closed_by=reply.type)
        return
    detail = f"The stray effect was not undone: {reply.type} {reply.error or reply.reason}"
    next_round = F("undo_round") + int(reply.outcome is Outcome.REJECTED)
    cases.filter(undo_round=reply.round).update(detail=detail.strip(), undo_round=next_round)
