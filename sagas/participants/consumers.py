"""The consumers behind a participant."""

from copy import copy
from datetime import datetime
from functools import partial
from uuid import UUID

import msgspec
from msgspec.structs import replace

from outbox import clock, conf
from outbox.consumers.batch import Savepoints
from outbox.errors import MissingHandler, Requeue, RetryLater
from outbox.rates.permits import Permit
from outbox.runtime.base import current
from outbox.transports.base import Failures
from sagas.participants import external, ledger
from sagas.participants.base import ParticipantConsumer
from sagas.participants.external import caller_of
from sagas.participants.handlers import Handlers
from sagas.participants.invoke import HandlerResult, attempt, reply_to, result_of, waiting_for
from sagas.participants.leases import Lease, may_still_run
from sagas.participants.ledger import Call, LedgerState, Marked, Row, Work
from sagas.participants.metered import Reminder, metered
from sagas.participants.store import LedgerTransaction, ledger_transaction
from sagas.protocol.lookups import Purpose
from sagas.protocol.messages import Request, RequestKind


class Requests(ParticipantConsumer[Request]):
    schema: type[Request] = Request

    def __init__(self, destination: str, participant: Handlers) -> None:
        super().__init__(destination, participant, self.schema)

    def capacity(self) -> int:
        return conf.SAVEPOINTS

    def queue_for(self, body: bytes) -> str:
        """An orchestrator without this code cannot know which steps call out."""
        try:
            request = self.decode(body)
        except msgspec.DecodeError:
            return self.destination
        handlers = map(self.participant.handlers.get, (request.action, request.compensation or ""))
        return next((h.destination for h in handlers if h and h.external), self.destination)

    def is_urgent(self, body: bytes) -> bool:
        try:
            return self.rate is not None and self.decode(body).is_urgent
        except msgspec.DecodeError:
            return False

    def _consume(self, messages: list[Request], permits: dict[UUID, Permit]) -> Failures:
        failures: Failures = {}
        leases: list[Lease] = []
        batch, result_bytes = Savepoints(self.using), 0
        try:
            with ledger_transaction(messages, self.using, batch) as transaction:
                for request in messages:
                    try:
                        if result_bytes >= conf.BATCH_BYTES:
                            raise Requeue
                        permit = permits.get(request.message_id) if permits else None
                        outcome = self._receive(transaction, request, batch, permit)
                    except (RetryLater, Requeue, MissingHandler) as error:
                        failures[request.message_id] = error
                        continue
                    if isinstance(outcome, HandlerResult):
                        transaction.messages.append(reply_to(request, outcome))
                        result_bytes += len(msgspec.json.encode(outcome.data))
                    elif outcome:
                        leases.append(outcome)
                transaction.reminders += [lease.reminder for lease in leases]
        except BaseException:
            for lease in leases:
                current().quarantine.leave(lease)
            raise
        for lease in leases:
            # The call keeps it.
            permits.pop(lease.call.trigger.message_id, None)
            caller_of(self.participant).start(lease)
        return failures

    def _receive(
        self,
        transaction: LedgerTransaction,
        request: Request,
        batch: Savepoints,
        permit: Permit | None,
    ) -> HandlerResult | Lease | None:
        row, now = transaction.row(request), clock.now()
        if self._is_held(row, request, now):
            row.lease_until = min(now + conf.LEASE, row.overdue_at or now)
        untouched = copy(row)
        awaited = row.request if row.state is LedgerState.WAITING else None
        action = awaited and self.participant.find_handler(awaited, request)
        verdict = ledger.arrive(row, request, now, has_status=bool(action and action.status))
        if isinstance(verdict, HandlerResult):
            return verdict
        if isinstance(verdict, Marked):
            if in_doubt := verdict.recheck:
                handler = self.participant.find_handler(in_doubt, request)
                if handler and handler.status:
                    external.look_now(transaction, handler, in_doubt, Purpose.UNANSWERED)
            return verdict.answer
        handler = self.participant.handler_for(row.request or request, request)
        if verdict is Work.LOOK_FIRST and awaited:
            external.look_now(transaction, handler, awaited, Purpose.BEFORE_UNDO, request)
            return None
        if verdict is Work.POLL:
            if handler.status is None or row.request is None:
                return waiting_for(row.result)
            query = ledger.poll(row.request, request)
            transaction.messages.append(external.copy_for(self.participant.rechecks, query))
            return None
        is_looked_up = isinstance(request, Reminder) and 0 < request.looked_up == row.calls
        handler = metered(handler, permit, is_looked_up=is_looked_up)
        if verdict is Work.RESOLVE or handler.external:
            lease = caller_of(self.participant).lease(handler, row, request)
            must_run_alone = row.abandoned >= conf.CRASHES_BEFORE_QUARANTINE
            if must_run_alone and not current().quarantine.enter(lease):
                transaction.rows[row.saga_id, row.step] = untouched
                raise RetryLater
            return lease
        work = partial(result_of, handler, request, row.result)
        run = partial(attempt, partial(batch.run, work, request), request)
        action = self.participant.find_handler(replace(request, kind=RequestKind.ACTION))
        return ledger.transact(row, request, run, has_provider=action is None or action.external)

    def _is_held(self, row: Row, request: Request, now: datetime) -> bool:
        if row.request is None:
            return False
        return may_still_run(row, self.participant.find_handler(row.request, request), now)


class CallingRequests(Requests):
    """Requests that may call out. They wait in the outbox, under no lease, until there is room."""

    def capacity(self) -> int:
        return min(super().capacity(), caller_of(self.participant).capacity())

    def prefetch_limit(self) -> int:
        return min(super().prefetch_limit(), caller_of(self.participant).capacity())


class Reminders(CallingRequests):
    """Takes up a call whose lease ran out, without waiting for its saga to ask."""

    schema = Reminder
    is_follow_up = True

    def _receive(
        self,
        transaction: LedgerTransaction,
        request: Request,
        batch: Savepoints,
        permit: Permit | None,
    ) -> HandlerResult | Lease | None:
        row, now = transaction.row(request), clock.now()
        if row.lease_until is None or row.lease_until > now:
            return None
        if self._is_held(row, request, now):
            raise RetryLater
        if self.participant.is_paused():
            return None
        request = replace(request, destination=self.participant.calls)
        return super()._receive(transaction, request, batch, permit)


class Rechecks(ParticipantConsumer[Request]):
    """Looks up a step that waits for a callback."""

    threads = conf.CONSUMER_THREADS
    is_follow_up = True

    def __init__(self, participant: Handlers) -> None:
        super().__init__(participant.rechecks, participant, Request)

    def _consume(self, messages: list[Request], permits: dict[UUID, Permit]) -> Failures:
        if waiting := self.participant.put_off_if_paused(messages):
            return waiting
        for request in messages:
            handler = self.participant.handler_for(request)
            if request.kind is not RequestKind.STATUS:
                # Version 0.1.0 sent a call that it had written off here, to be looked up once.
                with ledger_transaction([request], self.using) as transaction:
                    external.look_now(transaction, handler, request, Purpose.UNANSWERED)
                continue
            call = Call(request, request, number=0)
            permit = permits.get(request.message_id)
            answer = caller_of(self.participant).look_up(metered(handler, permit), call)
            with ledger_transaction([request], self.using) as transaction:
                answer = answer or waiting_for(transaction.row(request).result)
                external.settle(transaction, handler, call, answer)
        return {}
