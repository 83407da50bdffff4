"""Runs a worker's jobs, one at a time, in a thread of its own.

Celery tasks only request jobs. So the host's own tasks never wait behind a backlog of sagas,
and the thread keeps its connections, which Celery would close after every task.
"""

import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

from django.db import connections, reset_queries

from outbox import clock, conf
from outbox.runtime.executors import Spawn
from outbox.runtime.stalls import Stalls
from outbox.telemetry.error_text import describe

logger = logging.getLogger(__name__)

T = TypeVar("T")

# A job does a bounded piece of work, and returns the seconds until it wants to run again.
Job = Callable[[], float | None]


class Scheduler:
    def __init__(self, spawn: Spawn) -> None:
        self.is_stopping = False
        self._spawn = spawn
        self.stalls = Stalls()
        self._changed = threading.Condition()
        self._due: dict[Job, float] = {}
        self._thread: threading.Thread | None = None
        self._busy: set[threading.Thread] = set()

    def is_own_thread(self) -> bool:
        return self._thread is threading.current_thread()

    def request(self, job: Job) -> None:
        """Have a job run soon. Requests for a job that is already waiting count as one."""
        with self._changed:
            self._set_due(job, self._due.get(job, time.monotonic()))

    def request_within(self, job: Job, seconds: float) -> None:
        """Have a job run after this long, or sooner if it is due sooner."""
        due = time.monotonic() + seconds
        # Each call that ends asks, and nearly all find that it is due sooner.
        if due < self._due.get(job, math.inf):
            with self._changed:
                self._set_due(job, min(self._due.get(job, math.inf), due))

    def _set_due(self, job: Job, due: float) -> None:
        # A worker's watchdog acts sooner, but beat's scheduler has none.
        is_stuck = self._thread in self.stalls.stuck(conf.TICK_MISSED_SECONDS)
        if self._thread is None or not self._thread.is_alive() or is_stuck:
            self._thread = self._spawn("sagas", self._work)
        if self._due.get(job) != due:
            self._due[job] = due
            self._changed.notify_all()

    def run_next(self) -> bool:
        """Run one waiting job in the calling thread, due or not. False if there is none."""
        job = min(self._due, key=self._due.__getitem__, default=None)
        if job is None:
            return False
        del self._due[job]
        before, self._thread = self._thread, threading.current_thread()
        try:
            if job() is not None:
                self.request(job)
        finally:
            self._thread = before
        return True

    def is_idle(self) -> bool:
        """Nothing is running, and nothing is due but periodic jobs."""
        soon = time.monotonic() + conf.JOB_RETRY_SECONDS
        with self._changed:
            return not self._busy and all(due > soon for due in self._due.values())

    def is_stuck(self) -> bool:
        return self._thread in self.stalls.stuck()

    def replace_thread(self) -> None:
        """The old one ends with its job. Each place that it can be stuck in has its own limit."""
        with self._changed:
            self._thread = self._spawn("sagas", self._work)
            self._changed.notify_all()

    def _work(self) -> None:
        me = threading.current_thread()
        while job := self._take_job(me):
            try:
                with self.stalls.inside(job):
                    clock.connect()
                    again_in = job()
            except BaseException as error:
                logger.exception("A background job failed: %s", describe(error))
                connections.close_all()
                again_in = conf.JOB_RETRY_SECONDS
            reset_queries()
            with self._changed:
                self._busy.remove(me)
                if again_in is not None:
                    self._due[job] = time.monotonic() + again_in
                    self._changed.notify_all()
        connections.close_all()

    def _take_job(self, me: threading.Thread) -> Job | None:
        with self._changed:
            while self._thread is me:
                job = min(self._due, key=self._due.__getitem__, default=None)
                now = time.monotonic()
                if job is None or self._due[job] > now:
                    self._changed.wait(self._due[job] - now if job else None)
                elif self.stalls.is_full(job):
                    self._due[job] = now + conf.JOB_RETRY_SECONDS
                else:
                    del self._due[job]
                    self._busy.add(me)
                    return job
        return None


def pop_all(queue: deque[T]) -> list[T]:
    """For a job's input. A stuck thread and its replacement may both be in the job."""
    return list(popping(queue))


def popping(queue: deque[T]) -> Iterator[T]:
    """One at a time, so that another thread can go on with the rest."""
    with suppress(IndexError):
        while True:
            yield queue.popleft()
