"""Keeps the demo's processes running."""

import signal
import sys
import time
from collections.abc import Callable

from config.local.processes import Process

# More restarts than this within the window mean that another will not help.
RESTARTS = 8
WINDOW_SECONDS = 60
STOP_SECONDS = 7


class Supervisor:
    def __init__(self) -> None:
        self._processes: dict[Callable[[], Process], Process] = {}
        self._restarts: list[float] = []

    def add(self, start: Callable[[], Process]) -> None:
        self._processes[start] = start()

    def revive(self) -> None:
        """Start again any process that has ended, or give up and show its log."""
        for start, process in self._processes.items():
            if process.running:
                continue
            process.kill()  # Its children.
            now = time.monotonic()
            self._restarts = [*(at for at in self._restarts if at > now - WINDOW_SECONDS), now]
            if len(self._restarts) > RESTARTS:
                raise process.failure()
            print(f"Restarting the {process.name} process. See {process.log}", file=sys.stderr)
            self.add(start)

    def close(self) -> None:
        # All are told first, so that their graceful exits overlap.
        for process in self._processes.values():
            process.send(signal.SIGTERM)
        deadline = time.monotonic() + STOP_SECONDS
        for process in self._processes.values():
            process.finish(deadline - time.monotonic())
