"""One saga, run by the real engine an event at a time."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Self
from unittest.mock import patch

from asgiref.sync import sync_to_async
from django.test import TestCase

from outbox import clock
from outbox.db.statements import run as run_sql
from outbox.errors import WorkerDied
from outbox.models import Message
from outbox.relay.claims import claim
from outbox.transports import destinations
from sagas import runbook
from sagas.definition.step import Step
from sagas.engine import signals as engine_signals
from sagas.engine import timers
from sagas.models import Act, Approval, Case, Saga, State
from sagas.participants import invoke
from sagas.participants.lookup_rules import FIRST_WAIT
from sagas.protocol.handler import Handler
from sagas.protocol.lookups import SCHEDULED
from sagas.protocol.messages import Direction, Request, key_for
from sagas.runbook.audit import User
from sagas.testing.crashes import Crashed
from sagas.testing.driver import clock_held, move_clock_to, set_offset
from sagas.testing.due_work import DueWork, Timer, Waiting
from sagas.testing.fault_injector import FaultInjector
from sagas.testing.faults import Fault
from sagas.testing.inline import InlineWorker
from sagas.testing.names import checked, value_for
from sagas.testing.waits import Answers, Signals, Waits, waiting_for

# A step that retries until a deadline of 24 hours takes about 1,200.
MOST_EVENTS = 20_000
TOLD = 60

_HAS_BEGUN = """
SELECT 1 FROM sagas_saga, jsonb_object_keys(steps) AS instance
WHERE id = %(id)s AND instance ~ %(pattern)s LIMIT 1
"""

# By step or instance: a function of the command's key, which calls `complete` or `reject`.
Callbacks = Mapping[str, Callable[[str], object]]


@dataclass(frozen=True)
class Operator:
    """Has every permission, whatever the host's user model is."""

    pk: str

    def get_username(self) -> str:
        return self.pk

    def has_perm(self, perm: str) -> bool:
        return True


class Simulation:
    """Use it in a `with`, which puts the clock back and checks that every fault struck.

    `saga` is kept up to date, and `str(simulation)` tells what has happened.

    Args:
        callbacks: By pending step, a function of the command's key that answers it.
        signals: By `WaitFor`, the data of the signal to send when it is reached. Or a function of
            the instance's name, which sends the signal as your application would.
        answers: By `Approval`, the form's data with which to approve it when it is reached.
        may_raise: The steps whose real handlers are meant to keep raising. Any other that does
            fails the test with `Crashed`.
    """

    def __init__(
        self,
        saga: Saga,
        *faults: Fault,
        callbacks: Callbacks | None = None,
        signals: Signals | None = None,
        answers: Answers | None = None,
        may_raise: Collection[str] = (),
    ) -> None:
        self.saga = saga
        self.story: list[str] = []
        self._worker = InlineWorker()
        self.injector = FaultInjector(saga, self._worker, self._tell, may_raise)
        self._offset, self._began = clock.offset, clock.now()
        self._looked_at = self._stirred_at = self._began
        self._sources = destinations.databases()
        self._workflow = self.injector.workflow
        self._callbacks = checked(self._workflow, callbacks or {}, Step, "A callback", "steps")
        self._called_back: set[str] = set()
        self._waits = Waits(self.injector, self._act, signals or {}, answers or {})
        self._due_work = DueWork()
        self._set_aside: dict[str, list[Message]] = {}
        self.inject(*faults)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        set_offset(self._offset)
        if error_type is None and (unused := self.injector.script.waiting):
            raise AssertionError(f"{unused[0]!r} never had its chance to strike.\n{self}")

    def __str__(self) -> str:
        story = self.story
        if len(story) > TOLD:
            story = [*story[: TOLD // 2], f"({len(story) - TOLD} more)", *story[-TOLD // 2 :]]
        return "\n".join(story)

    @property
    def cases(self) -> list[Case]:
        """The open ones."""
        return list(self.saga.cases.filter(closed_at=None).order_by("id"))

    @property
    def waiting_for(self) -> list[str]:
        """In words, each wait that the saga is in."""
        return waiting_for(self.saga, self._workflow)

    def inject(self, *faults: Fault) -> None:
        """Faults strike in the order given, each at its first chance after the one before."""
        for fault in faults:
            self._waits.check(fault)
        self.injector.add(*faults)

    def mend(self) -> None:
        """End the faults that are still striking."""
        self.injector.script.lasting.clear()

    def step(self) -> bool:
        """Deliver one message, or else go to the next timer. False if nothing is left to happen."""
        with self._engine():
            if self._happen() or (self._sleep() and self._happen()):
                return True
            self._come_to_rest()
            return False

    def run(self, *, until: str | None = None) -> Saga:
        """Go on until the saga has ended, needs a person or is in a wait that has no end.

        With `until`, stop as soon as that node or instance has begun. A step's command is then not
        yet delivered, and a wait has had no signal or answer.
        """
        self._stirred_at = clock.now()
        with self._engine():
            for _ in range(MOST_EVENTS):
                if until and self._has_begun(until):
                    return self.saga
                if not self._happen() and (self._is_at_rest() or not self._sleep()):
                    self._come_to_rest()
                    break
            else:
                raise AssertionError(f"Still busy after {MOST_EVENTS:,} events.\n{self}")
        if until:
            raise AssertionError(f"The saga never began the step {until!r}.\n{self}")
        return self.saga

    def wait(self, time: timedelta) -> Saga:
        """Move the clock, while all that falls due happens."""
        with self._engine():
            end = clock.now() + time
            while self._happen() or self._sleep(before=end):
                pass
            move_clock_to(end)
        return self.saga

    def cancel(self, reason: str = "cancelled") -> None:
        """Raises TooLate, as `saga.cancel` does."""
        with self._engine():
            self.saga.cancel(reason)
            self._tell("cancelled")

    def signal(self, name: str, data: Any = None, id: object = None) -> bool:
        """Send the saga a signal, as `workflow.signal` does. A name that no wait takes raises."""
        if not engine_signals.is_awaited(self.saga.workflow, name):
            raise ValueError(f"No WaitFor of {self.saga.workflow!r} takes the signal {name!r}.")
        with self._engine():
            self._tell(f"the signal {name} comes")
            return engine_signals.send(self.saga.id, name, data, id)

    def approve(
        self,
        step: str | None = None,
        data: Mapping[str, Any] | None = None,
        *,
        user: User | None = None,
    ) -> Act:
        """Say yes to an `Approval` that is waiting. Its form checks `data`."""
        return self.act("approve", user=user, step=step, data=dict(data or {}))

    def decline(self, step: str | None = None, *, user: User | None = None) -> Act:
        """Say no to an `Approval` that is waiting."""
        return self.act("decline", user=user, step=step)

    def act(self, action: str, *, user: User | None = None, **params: Any) -> Act:
        """Take a runbook action. With no `user` it needs no permission, and is approved."""
        with self._engine():
            return self._act(action, user=user, **params)

    def _act(self, action: str, *, user: User | None = None, **params: Any) -> Act:
        self.saga.refresh_from_db()
        who = user or Operator("operator")
        entry = runbook.act(action, self.saga, user=who, reason="simulated", **params)
        if user is None and entry.outcome == Act.Outcome.REQUESTED:
            request = Approval.objects.filter(saga=self.saga).latest("id")
            runbook.approvals.approve(request, user=Operator("supervisor"), reason="simulated")
        self._tell(f"operator: {action} {params.get('step') or ''}".rstrip())
        return entry

    @contextmanager
    def _engine(self) -> Iterator[None]:
        def call(handler: Handler, command: Any) -> Any:
            inject = sync_to_async(self.injector.call) if handler.is_async else self.injector.call
            return inject(handler, command)

        def crash(request: Request, error: BaseException) -> invoke.HandlerResult:
            self.injector.crashes.note(request, error)
            return report_crash(request, error)

        report_crash = invoke.crash
        while self._set_aside:
            using, messages = self._set_aside.popitem()
            Message.objects.using(using).bulk_create(messages)
        with (
            clock_held(),
            self._worker.activated(),
            patch.object(Handler, "__call__", call),
            patch.object(invoke, "crash", crash),
            self._due_work.watching(),
        ):
            try:
                yield
            except Crashed:
                self.saga.refresh_from_db()
                raise
        self.saga.refresh_from_db()

    def _happen(self) -> bool:
        """Do one thing that is due."""
        self._looked_at = clock.now()
        with ExitStack() as commits:
            # A test's transaction never commits, so handlers' on_commit callbacks need running.
            for using in self._sources:
                commits.enter_context(TestCase.captureOnCommitCallbacks(using=using, execute=True))
            happened = (
                self._waits.send_early(self._has_begun)
                or self._arrive_late()
                or self._deliver()
                or self._answer()
                or self._fire_timers()
            )
        self.injector.crashes.check(at_rest=False)
        return happened

    def _come_to_rest(self) -> None:
        self.injector.crashes.check(at_rest=True)
        self._set_look_ups_aside()

    def _arrive_late(self) -> bool:
        late = self.injector.late
        if not late or late[0][0] > clock.now():
            return False
        _, happen = late.pop(0)
        happen()
        self._stirred_at = clock.now()
        return True

    def _deliver(self) -> bool:
        now = clock.now()
        for source in self._sources:
            due = self._due_work.destinations_due(source, now)
            one_each = {name: 1 for name in destinations.transports if name in due}
            if one_each and (claimed := claim(source, one_each)):
                # What the consumer sends next is in its own outbox, so look there first.
                using = destinations.transports[claimed.destination].using
                self._sources = sorted(self._sources, key=lambda alias: alias != using)
                try:
                    self.injector.deliver(claimed)
                except WorkerDied:
                    self._tell("the worker dies")
                return True
        return False

    def _answer(self) -> bool:
        """This reads the whole saga, so it comes only once no message is due."""
        if not (self._callbacks or self._waits.are_possible):
            return False
        saga = self.injector.saga_now()
        return self._call_back(saga) or self._waits.meet_next(saga)

    def _call_back(self, saga: Saga) -> bool:
        for step, progress in saga.open_steps.items():
            if not progress.pending_since:
                continue
            key = key_for(saga.id, progress.known_as or step, Direction.DO, progress.round)
            callback = value_for(self._workflow, self._callbacks, step, None)
            if callback and key not in self._called_back:
                self._called_back.add(key)
                self._tell(f"the callback for {step} comes")
                callback(key)
                return True
        return False

    def _fire_timers(self) -> bool:
        due = self._due_timers()
        if not due:
            return False
        self._tell("timer")
        timers.advance()
        return due != self._due_timers()

    def _due_timers(self) -> set[Timer]:
        return {timer for timer in self._due_work.timers() if timer.due_at <= self._looked_at}

    def _sleep(self, before: datetime | None = None) -> bool:
        """Move the clock to the next thing that is due, if there is one."""
        # What was due at the last look and did not happen is held up, as by a pause.
        times = [
            *(m.due_at for m in self._messages() if before or self._is_awaited(m)),
            *(timer.due_at for timer in self._due_work.timers()),
            *(at for at, _ in self.injector.late),
        ]
        wake_at = min((at for at in times if at > self._looked_at), default=None)
        if wake_at is None or (before and wake_at > before):
            return False
        # A look-up that nothing waits for still happens at its own time on the way.
        sooner = (at for at in self._due_work.due_times() if at > self._looked_at)
        move_clock_to(min([wake_at, *sooner]))
        return True

    def _has_begun(self, step: str) -> bool:
        numbers = self._workflow.places[step].repeats if step in self._workflow.steps else 0
        pattern = rf"^{re.escape(step)}(\.[0-9]+){{{numbers}}}$"
        return bool(run_sql("default", _HAS_BEGUN, id=self.saga.id, pattern=pattern))

    def _is_at_rest(self) -> bool:
        timer = next((t for t in self._due_work.timers() if t.saga_id == self.saga.id), None)
        messages = self._messages()
        return not (
            (timer and timer.state != State.MANUAL_REVIEW)
            or self.injector.late
            or any(m.saga_id in (self.saga.id, None) and self._is_awaited(m) for m in messages)
        )

    def _messages(self) -> list[Waiting]:
        return [m for using in self._sources for m in self._due_work.messages(using)]

    def _set_look_ups_aside(self) -> None:
        """They never run out, so they leave the outbox until the simulation goes on."""
        for using in self._sources:
            if any(m.type == SCHEDULED for m in self._due_work.messages(using)):
                rows = Message.objects.using(using).filter(saga_id=self.saga.id, type=SCHEDULED)
                self._set_aside[using] = list(rows)
                rows.delete()

    def _is_awaited(self, message: Waiting) -> bool:
        """Look-ups go on for days. Only the first matter, and the next after something landed."""
        return (
            message.type != SCHEDULED
            or message.due_at - message.created_at <= FIRST_WAIT
            or message.created_at <= self._stirred_at
        )

    def _tell(self, event: str) -> None:
        self.story.append(f"{(clock.now() - self._began).total_seconds():7.0f} s  {event}")


def run(
    saga: Saga,
    *faults: Fault,
    callbacks: Callbacks | None = None,
    signals: Signals | None = None,
    answers: Answers | None = None,
    may_raise: Collection[str] = (),
) -> Saga:
    """Run a saga under these faults, until it has ended, needs a person or waits with no end.

    The options are those of a `Simulation`.
    """
    simulation = Simulation(
        saga, *faults, callbacks=callbacks, signals=signals, answers=answers, may_raise=may_raise
    )
    with simulation:
        return simulation.run()
