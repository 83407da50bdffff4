"""Logs and traces each transition, once it has committed."""

import logging
from typing import TYPE_CHECKING, Any

from outbox.telemetry import tracing
from outbox.telemetry.records import CodesOnly
from sagas.decisions.decision import Decision, Entry

if TYPE_CHECKING:
    from opentelemetry.trace import Span

logger = logging.getLogger("sagas.transitions")

# By event and outcome. Any other pair reads well enough as it is: "deadline expired".
_PHRASES = {
    ("start", "started"): "started",
    ("reply", "undone"): "succeeded",
    ("cancel", "cancelled"): "cancelled",
    ("retry", "retried"): "is tried again",
    ("poll", "asked"): "is asked for its status",
    ("timeout", "no-answer"): "timed out",
    ("wait", "woke"): "ended its wait",
    ("wait", "expired"): "waited too long",
    ("stall", "expired"): "stalled",
    ("event", "heard"): "was heard",
    ("fault", "failed"): "could not be advanced",
    ("signal", "taken"): "took a signal",
    ("signal", "stored"): "goes on, and a signal is stored",
}


class Sentence(CodesOnly):
    """A transition's log message, put into words only if a formatter asks for it.

    It leaves out the saga's key, which a host may have kept out of its logs by its format.
    """

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def __str__(self) -> str:
        fields = self._fields
        event, outcome, reason = fields["event"], fields["outcome"], fields["reason"]
        plain = outcome if event == "reply" else f"{event} {outcome}"
        is_unasked = outcome == "undone" and fields["direction"] != "undo"
        what = "was undone unasked" if is_unasked else _PHRASES.get((event, outcome), plain)
        if step := fields["step"]:
            subject = f"undo of {step}" if fields["direction"] == "undo" else step
            what = f"{what} at {step}" if event == "cancel" else f"{subject} {what}"
        if reason and reason != outcome:
            what += f" ({reason})"
        if fields["attempt"] > 1:
            what += f", attempt {fields['attempt']}"
        if fields["new_state"] != fields["old_state"]:
            what += f", now {fields['new_state']}"
        return f"Saga {fields['saga_id']} ({fields['workflow']}): {what}"


def is_wanted() -> bool:
    return tracing.tracer is not None or logger.isEnabledFor(logging.INFO)


class Report:
    """Holds codes and figures only, as the history does, and the saga's key."""

    def __init__(self, decision: Decision, entry: Entry) -> None:
        saga = decision.saga
        self.saga_id = saga.id
        self.fields: dict[str, Any] = {
            "saga_id": saga.id,
            "workflow": saga.workflow,
            "key": saga.key,
            "version": saga.version,
            "event": entry.event,
            "old_state": entry.previous_state,
            "new_state": saga.state,
            "step": entry.step,
            "direction": entry.direction,
            "attempt": entry.attempt,
            "duration_ms": round(entry.duration.total_seconds() * 1000, 1),
            "outcome": entry.outcome,
            "reason": entry.reason,
        }
        self.span = self._begin_span(decision, entry) if tracing.tracer else None

    def publish(self) -> None:
        if self.span:
            self.span.end()
        if logger.isEnabledFor(logging.INFO):
            # Logger.info would walk the stack to find its caller.
            message, extra = Sentence(self.fields), {"sagas_fields": self.fields}
            logger.handle(
                logger.makeRecord(logger.name, logging.INFO, "", 0, message, (), None, extra=extra)
            )

    def _begin_span(self, decision: Decision, entry: Entry) -> "Span":
        saga, is_start = decision.saga, decision.saga.version == 1
        attributes = {
            f"saga.{name.removeprefix('saga_')}": value
            if type(value) in (int, float)
            else str(value)
            for name, value in self.fields.items()
        }
        name = f"{saga.workflow} {entry.event} {entry.step}".strip()
        span = tracing.begin(name, tracing.current() if is_start else saga.traceparent, attributes)
        traceparent = tracing.traceparent_of(span)
        if is_start:
            saga.traceparent = traceparent or ""
        for message in decision.messages:
            message.traceparent = traceparent
        self.fields["trace_id"] = f"{span.get_span_context().trace_id:032x}"
        return span


def publish(reports: list[Report]) -> None:
    for report in reports:
        report.publish()
