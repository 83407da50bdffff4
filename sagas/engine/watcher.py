"""Answers all of a process's waiters, from one thread and one connection.

A waiter's saga is marked as awaited under its row's lock. So whoever ends it has either committed
already, or sees the mark and sends a notification. An unmarked saga sends none, which matters
because NOTIFY takes a global lock at commit. Polling covers whatever notifications miss.
"""

import logging
import math
import os
import select
import socket
import threading
import time
from collections.abc import Collection
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from typing import Any

from django.db import connections

from outbox import clock, compat, conf
from outbox.db import sessions
from outbox.db.statements import as_json, run
from outbox.db.watchdog import Watchdog
from outbox.runtime.executors import Executor
from outbox.telemetry.error_text import describe
from sagas.engine import sql

logger = logging.getLogger(__name__)

# A wait that outlasts its mark is answered by polling.
_LONGEST_MARK = timedelta(days=365)


@dataclass(eq=False)
class Waiter:
    saga_id: str
    timeout: timedelta
    # It may close its thread's connection, if that is as a new one would be.
    should_disconnect: bool = False
    # Done once its saga has been looked at. With `should_disconnect`, a new session's settings.
    seen: Future[sessions.Settings | None] = field(default_factory=Future)
    # The saga's row once it has ended or is in review, or None if there is no such saga.
    answer: Future[str | None] = field(default_factory=Future)


class Watcher:
    def __init__(self) -> None:
        # Why it cannot look, while it cannot.
        self.error: Exception | None = None
        self._lock = threading.Lock()
        self._waiters: set[Waiter] = set()
        # Those whose sagas would send no notification yet.
        self._unmarked: set[Waiter] = set()
        # Set while the thread runs.
        self._alarm: socket.socket | None = None
        self._notified: set[str] = set()
        self._new_session: sessions.Settings | None = None
        self._watchdog = Watchdog(Executor().spawn)

    def add(self, waiter: Waiter) -> None:
        with self._lock:
            if self._alarm is None:
                alarm, bell = socket.socketpair()
                alarm.setblocking(False)
                Executor().spawn("sagas-wait", lambda: self._work(bell))
                self._alarm = alarm
            waiter.should_disconnect |= len(self._waiters) >= conf.CONNECTED_WAITERS
            self._waiters.add(waiter)
            self._unmarked.add(waiter)
            self._ring()

    def remove(self, waiter: Waiter) -> None:
        with self._lock:
            self._waiters.discard(waiter)
            self._unmarked.discard(waiter)
            if not self._waiters:
                self._ring()

    def _ring(self) -> None:
        if self._alarm:
            with suppress(BlockingIOError):
                self._alarm.send(b".")

    def _work(self, bell: socket.socket) -> None:
        with bell:
            while not self._retire():
                try:
                    self._serve(self._connect(), bell)
                except Exception as error:
                    # The first retry is at once, since one lost connection is the usual cause.
                    has_failed, self.error = self.error is not None, error
                    if has_failed:
                        time.sleep(conf.JOB_RETRY_SECONDS)
                    elif self._waiters:
                        logger.warning("Could not look for ended sagas: %s", describe(error))
                finally:
                    connections.close_all()

    def _retire(self) -> bool:
        with self._lock:
            if self._alarm and not self._waiters:
                self._alarm.close()
                self._alarm = self.error = None
                return True
            # A failover may have lost the marks.
            self._unmarked = set(self._waiters)
            return False

    def _connect(self) -> Any:
        """Through Django, for the host's hooks. Not from its pool, which would keep the LISTEN."""
        connections["default"] = connection = connections.create_connection("default").copy()
        connection.settings_dict["AUTOCOMMIT"] = True
        connection.settings_dict["OPTIONS"].pop("pool", None)
        connection.settings_dict["OPTIONS"].setdefault("connect_timeout", conf.CONNECT_SECONDS)
        connection.ensure_connection()
        self._watchdog.watch(connection, connection.connection)
        return connection.connection

    def _serve(self, driver: Any, bell: socket.socket) -> None:
        """Returns once nobody has waited for a while."""
        listens = self._listen(driver)
        # A test database cannot be dropped while a connection to it is open.
        linger = 0 if compat.is_under_test() else conf.WAIT_LINGER_SECONDS
        poll_at, used_at = 0.0, time.monotonic()
        while True:
            began = time.monotonic()
            with self._lock:
                waiters, unmarked = list(self._waiters), set(self._unmarked)
            if waiters:
                used_at = began
            elif began >= used_at + linger:
                return
            notified, self._notified, is_polling = self._notified, set(), began >= poll_at
            self._look([w for w in waiters if is_polling or w in unmarked or w.saga_id in notified])
            is_any_unmarked = self._mark(unmarked, listens)
            self.error = None
            now = time.monotonic()
            rest = min((now - began) * conf.REST_PER_LOOK, conf.WAIT_POLL_SECONDS)
            if is_polling:
                gap = conf.WAIT_POLL_SECONDS if listens else conf.WAIT_POOLED_POLL_SECONDS
                poll_at = now + max(gap, rest)
            seconds = max(conf.WAIT_LOCKED_SECONDS, rest) if is_any_unmarked else poll_at - now
            self._sleep(driver, bell, seconds)

    def _listen(self, driver: Any) -> bool:
        """False behind a pooler, where the LISTEN would stay on a connection that others use."""
        if run("default", "SELECT pg_backend_pid()") != [(driver.info.backend_pid,)]:
            return False
        driver.add_notify_handler(lambda notice: self._notified.add(notice.payload))
        run("default", f"LISTEN {sql.ENDINGS}")
        # A mark is not worth a wait for the disk.
        run("default", "SET synchronous_commit = off")
        return True

    def _look(self, waiters: list[Waiter]) -> None:
        if not waiters:
            return
        ids = as_json(list({waiter.saga_id for waiter in waiters}))
        found = dict[str, Any](run("default", sql.AWAITED, ids=ids))
        for waiter in waiters:
            if waiter.saga_id not in found or found[waiter.saga_id]:
                self.remove(waiter)
                waiter.answer.set_result(found.get(waiter.saga_id))
        for waiter in waiters:
            if not waiter.seen.done():
                is_wanted = waiter.should_disconnect and not waiter.answer.done()
                if is_wanted and self._new_session is None:
                    self._new_session = sessions.settings_when_new("default")
                waiter.seen.set_result(self._new_session if is_wanted else None)

    def _mark(self, unmarked: Collection[Waiter], listens: bool) -> bool:
        """Returns whether any must be tried again: its saga is locked, or has just ended."""
        waiters = [waiter for waiter in unmarked if not waiter.answer.done()]
        done = waiters
        if waiters and listens:
            now = clock.now()
            # In this order, so that the longest wait for each saga counts.
            waiters.sort(key=lambda waiter: waiter.timeout)
            until = {w.saga_id: now + min(w.timeout, _LONGEST_MARK) for w in waiters}
            marked = {id for (id,) in run("default", sql.MARK_AWAITED, until=as_json(until))}
            done = [waiter for waiter in waiters if waiter.saga_id in marked]
        with self._lock:
            self._unmarked.difference_update(done)
        return len(done) < len(waiters)

    def _sleep(self, driver: Any, bell: socket.socket, seconds: float) -> None:
        self._collect(driver)
        if self._notified:
            return
        poll = select.poll()
        poll.register(bell, select.POLLIN)
        poll.register(driver.fileno(), select.POLLIN)
        ready = dict(poll.poll(math.ceil(max(seconds, 0) * 1000)))
        if bell.fileno() in ready:
            bell.recv(4096)
        if driver.fileno() in ready:
            driver.pgconn.consume_input()
            self._collect(driver)

    def _collect(self, driver: Any) -> None:
        while notice := driver.pgconn.notifies():
            self._notified.add(notice.extra.decode())


def watcher() -> Watcher:
    return _watcher_of(os.getpid())


@cache
def _watcher_of(pid: int) -> Watcher:
    """A forked process has none of its parent's threads, and must not use their connection."""
    return Watcher()
