"""Calls to providers: made in a pool with no transaction open, and settled in batches."""

import logging
import threading
from collections import deque
from functools import partial

import msgspec
from django.db import InterfaceError, OperationalError

from outbox import limits
from outbox.background import runner
from outbox.ids import new_id
from outbox.pool import Pool
from sagas.participants import ledger
from sagas.participants.answers import Answer, attempt, reply_to, result_of
from sagas.participants.books import Book, open_book
from sagas.participants.handler import Handler
from sagas.participants.ledger import Call
from sagas.protocol import Outcome, Request

logger = logging.getLogger(__name__)

STILL_RUNNING = Answer(
    Outcome.FAILED, reason="call-overdue", error="An earlier call has outlived the step's timeout."
)


class Caller:
    def __init__(self, participant: str, using: str, concurrency: int) -> None:
        self.using = using
        self.rechecks = f"{participant}:rechecks"
        self.pool = Pool(participant, concurrency)
        self._running: set[str] = set()
        self._lock = threading.Lock()
        self._ended: deque[tuple[Handler, Call, Answer]] = deque()

    def start(self, handler: Handler, call: Call) -> None:
        # One hung call must not take another thread each time that its lease runs out.
        with self._lock:
            is_running = call.request.key in self._running
            self._running.add(call.request.key)
        if is_running:
            self._report(handler, call, STILL_RUNNING)
        else:
            self.pool.submit(partial(self._perform, handler, call))

    def _perform(self, handler: Handler, call: Call) -> None:
        try:
            answer = look_up(handler, call) if call.number > 1 else None
            # "Not found" is not final, as the earlier call may still land. The key makes it
            # safe to repeat.
            if answer is None:
                work = partial(result_of, handler, call.request, call.action_result)
                answer = attempt(work, call.request)
        finally:
            with self._lock:
                self._running.discard(call.request.key)
        self._report(handler, call, answer)

    def _report(self, handler: Handler, call: Call, answer: Answer) -> None:
        self._ended.append((handler, call, answer))
        runner.request(self._settle_ended)

    def _settle_ended(self) -> float | None:
        with self._lock:
            ended = [self._ended.popleft() for _ in range(min(len(self._ended), limits.BATCH))]
        try:
            self.settle(ended)
        except (OperationalError, InterfaceError):
            # After any other error the calls stay in doubt, and are looked up later.
            self._ended.extend(ended)
            raise
        return 0 if self._ended else None

    def settle(self, ended: list[tuple[Handler, Call, Answer]]) -> None:
        if not ended:
            return
        with open_book((call.request for _, call, _ in ended), self.using) as book:
            for handler, call, answer in ended:
                settlement = ledger.settle(book.row(call.request), call, answer)
                book.messages += [reply_to(*reply) for reply in settlement.replies]
                if settlement.again:
                    book.messages.append(_copy(settlement.again, settlement.again.destination))
                if settlement.recheck:
                    self.recheck(book, handler, call.request)

    def recheck(self, book: Book, handler: Handler, request: Request) -> None:
        """Have a call that went unanswered looked up once more, later."""
        if handler.status:
            book.rechecks.append(_copy(request, self.rechecks))


def look_up(handler: Handler, call: Call) -> Answer | None:
    """Ask the provider by key. None means "not found", or that the handler cannot ask."""
    if handler.status is None:
        return None
    answer = attempt(
        partial(result_of, handler.status, call.request, call.action_result), call.request
    )
    return None if answer.outcome is Outcome.SUCCEEDED and answer.data is None else answer


def _copy(request: Request, destination: str) -> Request:
    return msgspec.structs.replace(
        request, message_id=new_id(), causation_id=request.message_id, destination=destination
    )
