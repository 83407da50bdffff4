from datetime import timedelta
from typing import TYPE_CHECKING, Any, Literal, NoReturn

import pgtrigger
from django.db import models
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _
from django_fsm import FSMField, transition

from sagas import sites
from sagas.definition.keys import IsUnnormalized, Normalized, SameKey
from sagas.models.fields import StepsField
from sagas.models.guards import NOT_ERASING, NOT_PRUNING, changes_more_than
from sagas.models.history import SagaHistory
from sagas.models.permissions import PERMISSIONS
from sagas.protocol.step_state import OPEN, Failure, Override, StepState

if TYPE_CHECKING:
    from sagas.progress.stages import Progress


class State(models.TextChoices):
    """The values of `saga.state`. A saga in one of the last three has ended."""

    RUNNING = "RUNNING", _("Running")
    COMPENSATING = "COMPENSATING", _("Compensating")
    MANUAL_REVIEW = "MANUAL_REVIEW", _("In review")
    COMPLETED = "COMPLETED", _("Completed")
    COMPENSATED = "COMPENSATED", _("Compensated")
    FAILED = "FAILED", _("Failed")


# The column holds plain text, which compares equal to the members of `State`.
StateValue = (
    State
    | Literal["RUNNING", "COMPENSATING", "MANUAL_REVIEW", "COMPLETED", "COMPENSATED", "FAILED"]
)

MOVING_STATES = ("RUNNING", "COMPENSATING")
ENDED_STATES = ("COMPLETED", "COMPENSATED", "FAILED")

LIVE_STATES = (*MOVING_STATES, "MANUAL_REVIEW")
HAS_ENDED = models.Q(state__in=ENDED_STATES)
AT_WORK = models.Q(state__in=LIVE_STATES, waiting_since=None)
SLO_START = Coalesce("slo_counts_from", "created_at")
LOCKING = models.Q(resource__isnull=False, state__in=LIVE_STATES)
RETRYING = models.Q(state__in=MOVING_STATES, error_kind__gt="")

# The stored shape of every tracked flow. It has no steps to take a fingerprint of.
TRACKED = "tracked"

ERASABLE = (
    *("data", "data_digest", "resource", "results", "failure", "last_error", "error_kind"),
    *("nested_results", "inputs", "fallbacks"),
)
_HAD_ENDED = f"OLD.state IN {ENDED_STATES}"


class Saga(models.Model):
    """One run of a workflow. Query it as any model. Only the engine writes it.

    Attributes:
        key: The application's name for it, unique within the workflow.
        data: The JSON that it was started with, unless an operator has corrected it.
        state: Text that compares equal to a member of `State`.
        milestone: That of the latest step to succeed that has one, or "CREATED".
        steps: A `StepState` for each node that has begun, by name. In a fan-out or a loop the
            item's or pass's number follows the name: "book-leg.3".
        results: What each node that succeeded gave, by name.
        waiting_since: Set while it is only waiting: for a time, a signal or a person.
        failure: None, or the `Failure` for which it turned back.
    """

    id = models.UUIDField(primary_key=True)
    workflow = models.TextField(_("workflow"))
    workflow_version = models.IntegerField(_("workflow version"))
    # The fingerprint of the workflow's steps when the saga started.
    shape = models.TextField()
    # What its workflow's `lock` named. No other live saga may hold it.
    resource = models.TextField(_("resource"), null=True)  # noqa: DJ001
    key = models.TextField(_("key"))
    data = models.JSONField(_("data"))
    data_digest = models.TextField()
    # The span of its start, which is the parent of all its later spans.
    traceparent = models.TextField(default="")
    created_at = models.DateTimeField(_("started at"))

    state: StateValue = FSMField(_("state"), choices=State.choices, default="RUNNING")  # type: ignore[assignment,unused-ignore]
    milestone = models.TextField(_("milestone"), default="CREATED")
    #: The name of the step that it is at. Empty once it has ended.
    current_step = models.TextField(_("current step"))
    steps: dict[str, StepState] = StepsField(_("steps"), default=dict)  # type: ignore[assignment]
    results = models.JSONField(_("results"), default=dict)
    failure: Failure | None = models.JSONField(_("failure"), null=True)  # type: ignore[assignment]
    # The results of the instances inside containers, which `results` gathers.
    nested_results = models.JSONField(default=dict, db_default={})
    # By instance: the list that a fan-out froze, or the data that a child was given.
    inputs = models.JSONField(default=dict, db_default={})
    # Why each alternative, optional node or child turned back by itself.
    fallbacks: dict[str, Failure] = models.JSONField(default=dict, db_default={})  # type: ignore[assignment]
    # By name: how many of its signals are unused.
    unused_signals: dict[str, int] = models.JSONField(default=dict, db_default={})  # type: ignore[assignment]
    waiting_since = models.DateTimeField(_("waiting since"), null=True)
    # Its start, moved on by the time that it has spent waiting. None if it has spent none.
    slo_counts_from = models.DateTimeField(null=True)
    attempts = models.IntegerField(_("attempts"), default=0)
    last_error = models.TextField(_("last error"))
    error_kind = models.TextField(_("error kind"))
    next_attempt_at = models.DateTimeField(_("next attempt at"), null=True)
    deadline_at = models.DateTimeField(_("deadline"), null=True)
    paused_at = models.DateTimeField(_("paused at"), null=True)
    # The replies that a paused saga is keeping.
    held = models.JSONField(null=True)
    override: Override | None = models.JSONField(null=True, db_column="forcing")  # type: ignore[assignment]
    # Until then someone may be in `wait`, and its end sends a notification.
    awaited_until = models.DateTimeField(null=True)
    version = models.IntegerField(_("version"), default=0)
    updated_at = models.DateTimeField(_("changed at"))

    history = SagaHistory(
        excluded_fields=[
            *("key", "data", "data_digest", "results", "failure", "last_error"),
            *("steps", "deadline_at", "created_at", "updated_at"),
            *("shape", "resource", "error_kind", "paused_at", "held", "override", "traceparent"),
            *("nested_results", "inputs", "fallbacks", "unused_signals"),
            *("waiting_since", "slo_counts_from"),
            "awaited_until",
        ]
    )

    # Set by a list that has made all its rows' titles together.
    listed_title: str | None = None

    class Meta:
        verbose_name = _("saga")
        verbose_name_plural = _("sagas")
        default_permissions = ("view",)
        permissions = PERMISSIONS
        constraints = (
            models.UniqueConstraint(fields=("key", "workflow"), name="sagas_saga_key"),
            # An ending, of whatever kind, takes the row out of this index: that frees the lock.
            models.UniqueConstraint(
                fields=("resource",), condition=LOCKING, name="sagas_saga_lock"
            ),
            models.CheckConstraint(
                condition=models.Q(state__in=State.values), name="sagas_saga_known_state"
            ),
            models.CheckConstraint(
                condition=~models.Q(
                    state__in=MOVING_STATES,
                    next_attempt_at=None,
                    paused_at=None,
                    waiting_since=None,
                ),
                name="sagas_saga_live_has_timer",
            ),
        )
        indexes = (
            models.Index(fields=("state", "id"), name="sagas_saga_state"),
            models.Index(
                fields=("next_attempt_at",),
                condition=models.Q(next_attempt_at__isnull=False),
                name="sagas_saga_due",
            ),
            models.Index(
                fields=("workflow", "current_step", "error_kind", "created_at"),
                condition=RETRYING,
                name="sagas_saga_retrying",
            ),
            models.Index(
                fields=("paused_at",),
                condition=models.Q(paused_at__isnull=False),
                name="sagas_saga_paused",
            ),
            # For SLOs, which must not have to read the sagas that are waiting.
            models.Index(
                "workflow", "state", SLO_START, condition=AT_WORK, name="sagas_saga_at_work"
            ),
            # For the desk's filters. Only ended sagas, so that a saga's moves do not pay for them.
            models.Index(
                fields=("workflow", "state", "id"),
                condition=HAS_ENDED,
                name="sagas_saga_ended_workflow",
            ),
            models.Index(fields=("updated_at",), condition=HAS_ENDED, name="sagas_saga_ended_at"),
            # For keys and resources that 0.1.0 stored as they were typed. Most often empty.
            models.Index(
                Normalized("key"),
                condition=models.Q(IsUnnormalized("key")),
                name="sagas_saga_typed_key",
            ),
            models.Index(
                Normalized("resource"),
                condition=models.Q(IsUnnormalized("resource")),
                name="sagas_saga_typed_resource",
            ),
        )
        triggers = (
            pgtrigger.Protect(
                name="ended_is_final",
                operation=pgtrigger.Update,
                condition=pgtrigger.Condition(
                    f"{_HAD_ENDED} AND ({NOT_ERASING} OR {changes_more_than(ERASABLE)})"
                ),
            ),
            # QuerySet.update() would move a saga and leave no history.
            pgtrigger.Protect(
                name="moves_are_audited",
                operation=pgtrigger.Update,
                condition=pgtrigger.Condition(
                    "OLD.version = NEW.version AND (OLD.state, OLD.milestone, OLD.current_step)"
                    " <> (NEW.state, NEW.milestone, NEW.current_step)"
                ),
            ),
            pgtrigger.Protect(
                name="never_lost",
                operation=pgtrigger.Delete,
                condition=pgtrigger.Condition(f"{NOT_PRUNING} OR NOT {_HAD_ENDED}"),
            ),
        )

    def __str__(self) -> str:
        # It makes no query, so it gives only a title that is already made.
        is_titled = self.listed_title not in (None, self.key)
        return self.title if is_titled else f"{self.workflow} {self.key}"

    def save(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("Only the engine writes sagas. Use workflow.start() or saga.cancel().")

    def get_absolute_url(self) -> str:
        """The path of its page on the desk. Raises `NoReverseMatch` if no admin site has one."""
        return sites.path_of("sagas_saga_change", self.id)

    @property
    def title(self) -> str:
        """What people call it, masked and in the active language. Its key if it has no title.

        For a workflow that gives titles it makes a few queries. For a list, use `with_titles`.
        """
        from sagas.runbook.titles import find_titles

        return self.listed_title or find_titles([self]).get(self.id, self.key)

    @property
    def ended(self) -> bool:
        return self.state in ENDED_STATES

    @property
    def erased(self) -> bool:
        return self.ended and not self.data_digest

    @property
    def undoing(self) -> bool:
        """It has turned back: it is being undone, or has been."""
        return self.failure is not None

    @property
    def cancellable(self) -> bool:
        """Whether `cancel` would turn it back now."""
        reached_pivot = any(progress.pivot for progress in self.steps.values())
        too_late = self.ended or self.undoing or reached_pivot or self.override
        return not (too_late or self.shape == TRACKED)

    @property
    def current_step_state(self) -> StepState:
        """In a parallel group, the current step is the one with the worst trouble."""
        return self.steps[self.current_step]

    @property
    def open_steps(self) -> dict[str, StepState]:
        """The steps that it is at: more than one only in a parallel group or a fan-out."""
        # Not through `is_open`, which would take twice as long over a large fan-out.
        return {name: p for name, p in self.steps.items() if p.status in OPEN or p.stalled}

    @property
    def due_step(self) -> str | None:
        """The step whose timer is next."""
        timers = [(p.due, name) for name, p in self.steps.items() if p.due]
        return min(timers)[1] if timers else None

    def has_result(self, step: str) -> bool:
        """Whether it knows that this instance has succeeded, even if it was undone since."""
        return step in self.results or step in self.nested_results

    def step_known_as(self, name: str) -> str:
        """The step that a participant calls `name`."""
        if not name or name in self.steps:
            return name
        return next((now for now, p in self.steps.items() if p.known_as == name), name)

    def progress(self) -> "Progress":
        """Labels and statuses that are safe to show an end user. It makes no query."""
        from sagas.progress.reading import progress_of

        return progress_of(self)

    def progress_url(self) -> str:
        """The path of its progress page. Whoever has it can see that page, with no login."""
        from sagas.progress.links import path_to

        return path_to(self.id)

    def cancel(self, reason: str, *, actor: str = "application") -> None:
        """Undo the saga, in the caller's transaction. Raises TooLate from the pivot on."""
        from sagas.engine.cancel import cancel

        cancel(self, reason, actor)

    def wait(self, timeout: timedelta) -> "Saga":
        """Return a fresh copy of the saga once it has ended or is in review.

        Raises:
            TimeoutError: It is still under way, and goes on.
            RuntimeError: The caller would keep it from moving: its open transaction has started,
                changed or locked the saga, or it is a handler.
            Saga.DoesNotExist: Its start was not committed, or it has been pruned.
        """
        from sagas.engine.waiting import wait

        return wait(self, timeout)

    async def await_end(self, timeout: timedelta) -> "Saga":
        """`wait`, for async code."""
        from sagas.engine.waiting import await_end

        return await await_end(self, timeout)

    @transition(state, source=["COMPENSATING", "MANUAL_REVIEW"], target="RUNNING")
    def go_forward(self) -> None: ...

    @transition(state, source=["RUNNING", "MANUAL_REVIEW"], target="COMPENSATING")
    def go_back(self) -> None: ...

    @transition(state, source=["RUNNING", "COMPENSATING"], target="MANUAL_REVIEW")
    def go_to_review(self) -> None: ...

    @transition(state, source=["RUNNING", "MANUAL_REVIEW"], target="COMPLETED")
    def end_completed(self) -> None: ...

    @transition(state, source=["COMPENSATING", "MANUAL_REVIEW"], target="COMPENSATED")
    def end_compensated(self) -> None: ...

    @transition(state, source="RUNNING", target="FAILED")
    def end_failed(self) -> None: ...


Saga._meta.get_field("key").register_lookup(SameKey)
