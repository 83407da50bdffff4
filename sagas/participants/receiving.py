"""The consumers behind a participant."""

from functools import partial
from typing import TYPE_CHECKING

from outbox import Unavailable, clock, limits
from outbox.consumers import Consumer, Setbacks
from outbox.errors import NotNow, Unknown
from outbox.isolation import Savepoints, savepoints
from outbox.pool import Pool
from sagas.participants import ledger
from sagas.participants.answers import Answer, attempt, reply_to, result_of
from sagas.participants.books import Book, open_book
from sagas.participants.calls import look_up
from sagas.participants.handler import Handler
from sagas.participants.ledger import Call, Marked, Work
from sagas.protocol import Outcome, Request

if TYPE_CHECKING:
    from sagas.participants.participant import Participant

RECHECK_THREADS = 2


class Requests(Consumer[Request]):
    def __init__(self, destination: str, participant: "Participant") -> None:
        super().__init__(destination, participant.using, Request)
        self.participant = participant

    def room(self) -> int:
        return limits.SAVEPOINTS

    def consume(self, messages: list[Request]) -> Setbacks:
        setbacks: Setbacks = {}
        calls: list[tuple[Handler, Call]] = []
        with open_book(messages, self.using) as book, savepoints(self.using) as batch:
            for request in messages:
                try:
                    outcome = self._receive(book, request, batch)
                except (NotNow, Unknown) as error:
                    setbacks[request.message_id] = error
                    continue
                if isinstance(outcome, Answer):
                    book.messages.append(reply_to(request, outcome))
                else:
                    calls.append(outcome)
        for handler, call in calls:
            self.participant.caller.start(handler, call)
        return setbacks

    def _receive(
        self, book: Book, request: Request, batch: Savepoints
    ) -> Answer | tuple[Handler, Call]:
        row, now = book.row(request), clock.now()
        verdict = ledger.arrive(row, request, now)
        if isinstance(verdict, Answer):
            return verdict
        if isinstance(verdict, Marked):
            if in_doubt := verdict.recheck:
                handler = self.participant.handlers.get(in_doubt.handler or "")
                if handler:
                    self.participant.caller.recheck(book, handler, in_doubt)
            return verdict.answer
        handler = self.participant.handler_for(row.request or request)
        if verdict is Work.RESOLVE or handler.external:
            return handler, ledger.call_out(row, request, now)
        work = partial(result_of, handler, request, row.result)
        return ledger.record(row, request, attempt(partial(batch.run, work), request))


class CallingRequests(Requests):
    """Requests that may call out. They wait in the outbox, under no lease, for a free thread."""

    def room(self) -> int:
        return min(super().room(), self.participant.caller.pool.room())


class Rechecks(Consumer[Request]):
    """Looks again at a step that was rejected or marked while a call was unanswered."""

    def __init__(self, participant: "Participant") -> None:
        super().__init__(participant.caller.rechecks, participant.using, Request)
        self.participant = participant
        self.threads = self.pool = Pool(self.destination, RECHECK_THREADS)

    def room(self) -> int:
        return self.pool.room()

    def consume(self, messages: list[Request]) -> Setbacks:
        for request in messages:
            handler = self.participant.handler_for(request)
            call = Call(request, request, number=0)
            answer = look_up(handler, call)
            if answer and answer.outcome is Outcome.FAILED:
                raise (Unavailable if answer.nothing_done else LookupError)(answer.error)
            if answer and answer.outcome is Outcome.SUCCEEDED:
                self.participant.caller.settle([(handler, call, answer)])
        return {}
