"""Carries out look-ups, and schedules the next for as long as the ledger row is kept."""

import logging
from copy import copy
from uuid import UUID

from msgspec.structs import replace

from outbox import Envelope, clock, conf
from outbox.consumers import inbox
from outbox.db.transactions import limited_transaction
from outbox.errors import MissingHandler, NoPermit, RetryLater
from outbox.messages.ids import new_id
from outbox.messages.writer import send
from outbox.models import Message
from outbox.rates.permits import Permit
from outbox.runtime.deferrals import as_asked
from outbox.transports.base import Failures
from sagas.participants import lookup_rules
from sagas.participants.base import ParticipantConsumer
from sagas.participants.external import caller_of
from sagas.participants.handlers import Handlers
from sagas.participants.invoke import HandlerResult, reply_to
from sagas.participants.ledger import Call, Row
from sagas.participants.lookup_rules import ABSENT, NO, Conclusion
from sagas.participants.metered import metered
from sagas.participants.store import ledger_transaction, read_row, schedule
from sagas.protocol.lookups import (
    FINDINGS,
    SCHEDULED,
    Finding,
    Lookup,
    Purpose,
    Verdict,
    destination_of,
)
from sagas.protocol.messages import Request, Response

logger = logging.getLogger(__name__)


class Lookups(ParticipantConsumer[Lookup]):
    threads = conf.CONSUMER_THREADS
    is_follow_up = True

    def __init__(self, participant: Handlers) -> None:
        super().__init__(destination_of(participant.name), participant, Lookup)

    def is_urgent(self, body: bytes) -> bool:
        """Another service asks only about marks, and a person is waiting."""
        return True

    def _consume(self, messages: list[Lookup], permits: dict[UUID, Permit]) -> Failures:
        if waiting := self.participant.put_off_if_paused(messages):
            return waiting
        for lookup in messages:
            # Its replies are named after the call that it asks about.
            name = lookup.action if lookup.is_for_a_mark else lookup.handler
            lookup.type = f"{self.participant.name}.{name}.requested"
            row = read_row(lookup, self.using)
            # A step that a mark skipped has no row, and is looked up for as long as one is kept.
            is_kept = not lookup.looks or clock.now() < lookup.expires_at
            if row or (lookup.is_for_a_mark and is_kept):
                permit = permits.get(lookup.message_id)
                try:
                    self._look(row or Row(lookup.saga_id, lookup.step), lookup, permit)
                except NoPermit:
                    # Its next delivery asks about the next key.
                    self._send_again(replace(lookup, message_id=new_id()), lookup)
                except MissingHandler as error:
                    # A saga or a person is waiting for a first look, so that must not vanish.
                    if lookup.since is None:
                        raise
                    waiting |= self._await_code(lookup, error)
        return waiting

    def _await_code(self, lookup: Lookup, error: MissingHandler) -> Failures:
        """Offer it to other workers for as long as a deploy. After that its code is retired."""
        now = clock.now()
        if lookup.missing_since is None:
            # Its age tells nothing, as it has waited for its time, and perhaps through an outage.
            noted = replace(lookup, message_id=new_id(), type=SCHEDULED, missing_since=now)
            self._send_again(noted, lookup)
        elif now - lookup.missing_since < conf.DEPLOY_TIME:
            return {lookup.message_id: RetryLater(now + conf.MISSING_HANDLER_WAIT, str(error))}
        else:
            logger.info("Stopped looking up %s: %s", lookup.key, error)
        return {}

    def _send_again(self, noted: Lookup, lookup: Lookup) -> None:
        with limited_transaction(self.using):
            if self._take(lookup):
                send([noted], using=self.using)

    def _look(self, row: Row, lookup: Lookup, permit: Permit | None) -> None:
        asked, answer = self._ask(row, lookup, permit)
        lookup.heard = {}
        if answer is None and lookup.is_for_a_mark:
            return self._commit(lookup, asked, ABSENT, Conclusion(verdict=Verdict.UNCHECKED))
        if answer is None and not lookup.then:
            # With no status function there is nothing to keep asking.
            return
        answer = answer or ABSENT
        # Most looks change nothing. To write the row then would keep it from being pruned.
        trial = copy(row)
        conclusion = lookup_rules.conclude(trial, lookup, asked, answer)
        if trial == row:
            return self._commit(lookup, asked, answer, conclusion)
        with ledger_transaction([lookup], self.using) as transaction:
            conclusion = lookup_rules.conclude(transaction.row(lookup), lookup, asked, answer)
            self._commit(lookup, asked, answer, conclusion)

    def _ask(
        self, row: Row, lookup: Lookup, permit: Permit | None
    ) -> tuple[Request, HandlerResult | None]:
        """The latest round that may have taken effect, or else the latest rejection."""
        answers = []
        for asked in lookup_rules.questions(row, lookup):
            handler = self.participant.handler_for(asked, lookup.then or lookup)
            if handler.status is None:
                return asked, None
            call, caller = Call(asked, asked, 0, row.result), caller_of(self.participant)
            answer = _recall(lookup, asked.key)
            answer = answer or caller.look_up(metered(handler, permit), call) or ABSENT
            if answer.outcome not in NO:
                return asked, answer
            said = Response(outcome=answer.outcome, data=answer.data, reason=answer.reason)
            lookup.heard = lookup.heard | {asked.key: said}
            answers.append((asked, answer))
        return next((each for each in answers if each[1] is not ABSENT), answers[0])

    def _commit(
        self, lookup: Lookup, asked: Request, answer: HandlerResult, conclusion: Conclusion
    ) -> None:
        messages: list[Envelope] = [reply_to(*reply) for reply in conclusion.replies]
        if conclusion.verdict:
            messages.append(finding(lookup, asked, answer, conclusion.verdict))
        if conclusion.then:
            messages.append(replace(conclusion.then, message_id=new_id()))
        with limited_transaction(self.using):
            send(messages, using=self.using)
            if conclusion.again and self._take(lookup):
                again = replace(conclusion.again, looks=lookup.looks + 1, missing_since=None)
                schedule(again, self.using, at_least=as_asked(answer.retry_after_seconds or 0))

    def _take(self, lookup: Lookup) -> bool:
        """True for only one delivery, so that a repeat does not double the looks that follow."""
        if lookup.since is None:
            return bool(inbox.marking([lookup]).run(self.using))
        # One that was scheduled is in this outbox, unless an erasure has removed it.
        return bool(Message.objects.using(self.using).filter(id=lookup.message_id).delete()[0])


def _recall(lookup: Lookup, key: str) -> HandlerResult | None:
    if (said := lookup.heard.get(key)) is None:
        return None
    is_absent = said.outcome is ABSENT.outcome
    return ABSENT if is_absent else HandlerResult(said.outcome, said.data, said.reason)


def finding(lookup: Lookup, asked: Request, answer: HandlerResult, verdict: Verdict) -> Finding:
    return Finding(
        message_id=new_id(),
        destination=FINDINGS,
        type=f"lookup.{answer.outcome}",
        data=answer.data,
        saga_id=lookup.saga_id,
        causation_id=lookup.message_id,
        step=lookup.step,
        direction=lookup.direction,
        marked=lookup.purpose is Purpose.MARK,
        number=lookup.looks + 1,
        verdict=verdict,
        about=asked.direction,
        outcome=answer.outcome,
        reason=answer.reason,
        error=answer.error,
    )
