"""Stores what providers say about marks, and opens or closes the cases that follow."""

from outbox import clock
from outbox.db.transactions import limited_transaction
from outbox.errors import Requeue
from outbox.transports.base import Failures
from outbox.transports.direct import Consumer
from sagas.decisions.calls.mark_checks import on_finding, on_landing
from sagas.decisions.decision import Decision
from sagas.engine import cases, store
from sagas.models import ProviderAnswer, Saga
from sagas.protocol.lookups import FINDINGS, Finding, Verdict
from sagas.protocol.names import code_only


class Findings(Consumer[Finding]):
    def __init__(self) -> None:
        super().__init__(FINDINGS, "default", Finding)

    def consume(self, messages: list[Finding]) -> Failures:
        locked = store.locking_fitting({finding.saga_id for finding in messages})
        with limited_transaction("default", locked):
            sagas, later = locked.result
            for finding in messages:
                if saga := sagas.get(finding.saga_id):
                    _take(saga, finding)
        return {each.message_id: Requeue() for each in messages if each.saga_id in later}


def _take(saga: Saga, finding: Finding) -> None:
    decision = Decision(saga, clock.now())
    if finding.verdict is Verdict.LANDED:
        on_landing(decision, finding, saga.cases.all())
        return cases.write([decision])
    if saga.erased:
        finding.data, finding.error = None, ""
        finding.reason = finding.reason and code_only(finding.reason)
    answers = ProviderAnswer.objects.filter(
        saga=saga.id, step=finding.step, direction=finding.direction, marked=finding.marked
    )
    if finding.marked:
        answers = answers.filter(number__lt=finding.number)
    names = ("number", "verdict", "about", "outcome", "data", "reason", "error")
    said = {name: getattr(finding, name) for name in names}
    if answers.update(**said, waiting=False, answered_at=clock.now()) and finding.marked:
        on_finding(decision, finding)
        cases.write([decision])
