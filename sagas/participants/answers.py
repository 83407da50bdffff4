"""Runs a user's function, and turns whatever comes of it into a reply."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from outbox import InvalidData, Unavailable
from outbox.errors import NotNow
from outbox.handling import on_behalf_of
from outbox.ids import new_id
from outbox.payloads import clean, clean_text, describe
from outbox.secrecy import hide, hiding
from sagas.command import Command
from sagas.errors import Rejected
from sagas.masking import sensitive_values
from sagas.participants.handler import Function
from sagas.pending import Pending
from sagas.protocol import REPLIES, Direction, Outcome, Reply, Request

logger = logging.getLogger(__name__)


class Answer(msgspec.Struct, frozen=True):
    outcome: Outcome
    data: Any = None
    reason: str = ""
    error: str = ""
    # With FAILED: the provider certainly did nothing.
    nothing_done: bool = False
    retry_after_seconds: float | None = None
    by_callback: bool = False
    misconfigured: bool = False


def result_of(function: Function, request: Request, action_result: Any) -> Any:
    command = Command(
        saga_id=request.saga_id,
        step=request.step,
        key=request.key,
        attempt=request.attempt,
        data=request.data,
        results=request.results,
        result=action_result,
        failure=request.failure,
    )
    result = on_behalf_of(request, partial(function, command))
    if not isinstance(result, Pending):
        return clean(result, "The handler's result")
    if request.direction is Direction.UNDO:
        raise TypeError("A compensation cannot be Pending. Raise an error to be called again.")
    return Pending(**clean(result.details, "The pending step's details"))


def attempt(work: Callable[[], Any], request: Request) -> Answer:
    if not request.sensitive:
        return _attempt(work, request)
    with hiding(sensitive_values([request.data, request.results], request.sensitive)):
        return _attempt(work, request)


def _attempt(work: Callable[[], Any], request: Request) -> Answer:
    try:
        result = work()
    except NotNow:
        raise
    except Rejected as rejection:
        return rejected(rejection)
    except (Exception, SystemExit) as error:
        outage = isinstance(error, Unavailable)
        logger.warning(
            "%s failed for saga %s, attempt %s: %s",
            *(request.type, request.saga_id, request.attempt, describe(error)),
            exc_info=not outage,
            extra={"saga_id": request.saga_id},
        )
        kind = type(error).__name__
        return Answer(Outcome.FAILED, reason=kind, error=describe(error), nothing_done=outage)
    if isinstance(result, Pending):
        return waiting_for(result.details)
    return Answer(Outcome.SUCCEEDED, result)


def waiting_for(details: Any) -> Answer:
    return Answer(Outcome.PENDING, details, by_callback=True)


def rejected(rejection: Rejected) -> Answer:
    return Answer(Outcome.REJECTED, _details(rejection), clean_text(hide(str(rejection.reason))))


def reply_to(request: Request, answer: Answer) -> Reply:
    return Reply(
        message_id=new_id(),
        destination=REPLIES,
        type=f"{request.type.removesuffix('.requested')}.{answer.outcome}",
        data=answer.data,
        saga_id=request.saga_id,
        causation_id=request.message_id,
        traceparent=request.traceparent,
        outcome=answer.outcome,
        step=request.step,
        direction=request.direction,
        attempt=request.attempt,
        round=request.round,
        reason=answer.reason,
        error=answer.error,
        retry_after_seconds=answer.retry_after_seconds,
        by_callback=answer.by_callback,
        misconfigured=answer.misconfigured,
        stray=request.stray,
    )


def _details(rejection: Rejected) -> Any:
    """A rejection stands even if its details cannot be stored."""
    try:
        return clean(rejection.details, "The rejection's details")
    except InvalidData as error:
        return {"error": describe(error)}
