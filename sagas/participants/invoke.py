"""Runs a user's function, and turns whatever comes of it into a reply."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from functools import partial
from types import CoroutineType
from typing import Any

import msgspec

from outbox import InvalidData, Unavailable
from outbox.consumers.context import await_on_behalf_of, on_behalf_of
from outbox.errors import BrokenRule, Interrupted, Requeue, retry_after_of
from outbox.messages.ids import new_id
from outbox.messages.payloads import as_stored, clean
from outbox.runtime.loops import Loop
from outbox.telemetry import crashes
from outbox.telemetry.error_text import clean_text, clean_traceback, describe
from outbox.telemetry.redaction import hide, hiding
from sagas.errors import Misconfigured, Rejected
from sagas.protocol.command import Command, Pending
from sagas.protocol.handler import Function, awaited
from sagas.protocol.messages import REPLIES, RETRY_AFTER, Direction, Outcome, Reply, Request
from sagas.protocol.typed import DataDoesNotFit
from sagas.redaction.fields import sensitive_values

logger = logging.getLogger(__name__)

RESULT_UNSTORABLE = "result-unstorable"
DATA_DOES_NOT_FIT = "data-does-not-fit"
_FAILED = "%s failed for saga %s, attempt %s: %s"


class HandlerResult(msgspec.Struct, frozen=True):
    outcome: Outcome
    data: Any = None
    reason: str = ""
    error: str = ""
    traceback: str = ""
    # With FAILED: the provider certainly did nothing.
    nothing_done: bool = False
    retry_after_seconds: float | None = None
    by_callback: bool = False
    misconfigured: bool = False
    undo_round: int = 1


class Unstorable(InvalidData):
    """A handler returned, but what it returned cannot be stored."""


def result_of(function: Function, request: Request, action_result: Any) -> Any:
    command = _command(request, action_result)
    return _storable(on_behalf_of(request, partial(function, command)), request)


def _command(request: Request, action_result: Any) -> Command:
    # Copies, or what a handler changes in them would reach the next call with the same key.
    # In the ledger's form, which a first attempt from 0.1.0 is not.
    data, results, item, action_result, failure = as_stored(
        [request.data, request.results, request.item, action_result, request.failure]
    )
    return Command(
        saga_id=request.saga_id,
        step=request.step,
        key=request.key,
        attempt=request.attempt,
        data=data,
        results=results,
        item=item,
        result=action_result,
        failure=failure,
    )


def _storable(result: Any, request: Request) -> Any:
    if isinstance(result, CoroutineType):
        result.close()
        raise TypeError(
            "It returned a coroutine, which was not run. Await that, in an `async def` function."
        )
    if isinstance(result, Pending) and request.direction is Direction.UNDO:
        raise TypeError("A compensation cannot be Pending. Raise an error to be called again.")
    try:
        if isinstance(result, Pending):
            return Pending(**clean(result.details, "The pending step's details"))
        return clean(result, "The handler's result")
    except InvalidData as error:
        raise Unstorable(str(error)) from None


def call_provider(function: Function, request: Request, action_result: Any) -> HandlerResult:
    """Run an external handler, or its status function."""
    return _providers_answer(partial(result_of, function, request, action_result), request)


async def await_provider(
    loop: Loop, deadline: float, function: Function, request: Request, action_result: Any
) -> HandlerResult:
    """The same for an async one, on this loop. It is cancelled at the monotonic `deadline`."""
    name = f"{request.type} for saga {request.saga_id}"
    with _masking(request):
        try:
            call = partial(awaited, function, _command(request, action_result))
            result = await loop.run(partial(await_on_behalf_of, request, call), deadline, name)
            outcome = partial(_storable, result, request)
        except Exception as error:
            outcome = partial(_raise, error)
    return _providers_answer(outcome, request)


def _raise(error: Exception) -> Any:
    raise error


def _providers_answer(work: Callable[[], Any], request: Request) -> HandlerResult:
    answer = attempt(work, request)
    if answer.outcome is Outcome.FAILED and answer.reason == Unstorable.__name__:
        # The call has happened. Another would only give the same result.
        return HandlerResult(Outcome.PARKED, reason=RESULT_UNSTORABLE, error=answer.error)
    return answer


def attempt(work: Callable[[], Any], request: Request) -> HandlerResult:
    with _masking(request):
        return _attempt(work, request)


def _masking(request: Request) -> AbstractContextManager[None]:
    if not request.sensitive:
        return nullcontext()
    return hiding(sensitive_values(request.values, request.sensitive))


def _attempt(work: Callable[[], Any], request: Request) -> HandlerResult:
    try:
        result = work()
    except (BrokenRule, Requeue):
        raise
    except Rejected as rejection:
        return rejected(rejection)
    except DataDoesNotFit as misfit:
        return HandlerResult(
            Outcome.FAILED,
            reason=DATA_DOES_NOT_FIT,
            error=describe(misfit),
            nothing_done=True,
            misconfigured=True,
        )
    except Exception as raised:
        error = raised.__cause__ or raised if isinstance(raised, Interrupted) else raised
        return outage(request, error) if isinstance(error, Unavailable) else crash(request, error)
    if isinstance(result, Pending):
        return waiting_for(result.details)
    return HandlerResult(Outcome.SUCCEEDED, result)


def outage(request: Request, error: Unavailable) -> HandlerResult:
    if (asked := retry_after_of(error)) is not None:
        return postponed(describe(error), asked)
    kind, text = type(error).__name__, describe(error)
    about = (request.type, request.saga_id, request.attempt, text)
    logger.warning(_FAILED, *about, extra={"saga_id": request.saga_id})
    return HandlerResult(
        Outcome.FAILED,
        reason=kind,
        error=text,
        nothing_done=True,
        misconfigured=isinstance(error, Misconfigured),
    )


def crash(request: Request, error: BaseException) -> HandlerResult:
    """The test kit wraps this, to learn of every exception that no handler declared."""
    kind, text = type(error).__name__, describe(error)
    about = (request.type, request.saga_id, request.attempt, text)
    crashes.drop_engine_frames(error)
    trace = crashes.report(logger, error, _FAILED, *about, saga_id=request.saga_id)
    return HandlerResult(Outcome.FAILED, reason=kind, error=text, traceback=clean_traceback(trace))


def postponed(error: str, wait: timedelta) -> HandlerResult:
    return HandlerResult(
        Outcome.FAILED,
        reason=RETRY_AFTER,
        error=error,
        nothing_done=True,
        retry_after_seconds=wait.total_seconds(),
    )


def waiting_for(details: Any) -> HandlerResult:
    return HandlerResult(Outcome.PENDING, details, by_callback=True)


def rejected(rejection: Rejected) -> HandlerResult:
    """A rejection stands even if its details cannot be stored."""
    try:
        details = clean(rejection.details, "The rejection's details")
    except InvalidData as error:
        details = {"error": describe(error)}
    return HandlerResult(Outcome.REJECTED, details, clean_text(hide(str(rejection.reason))))


def reply_to(request: Request, answer: HandlerResult) -> Reply:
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
        traceback=answer.traceback,
        retry_after_seconds=answer.retry_after_seconds,
        by_callback=answer.by_callback,
        misconfigured=answer.misconfigured,
        undo_round=answer.undo_round,
        stray=request.stray,
    )
