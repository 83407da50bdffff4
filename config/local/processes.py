"""The application's processes: what they run, and how they start and stop."""

import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from config import PROJECT_DIR
from config.local import SetupError
from config.local.files import open_private, tail
from config.local.lifetime import if_we_die

MANAGE = (sys.executable, "-m", "django")
CELERY = (sys.executable, "-m", "celery", "--app", "config.celery")
WORKER = (*CELERY, "worker", "--concurrency", "2", "--without-gossip", "--without-mingle")
BEAT = (*CELERY, "beat")
WEB = (sys.executable, "-m", "gunicorn", "--config", "python:config.gunicorn")


class Process:
    """A running program with a log file, in a process group that dies if we do."""

    def __init__(
        self,
        command: Sequence[str],
        *,
        env: Mapping[str, str],
        log: Path,
        cwd: Path = PROJECT_DIR,
        pass_fds: Sequence[int] = (),
    ) -> None:
        self.name = log.stem
        self.log = log
        with open_private(log) as output:
            self._popen = subprocess.Popen(
                command,
                env=env,
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=pass_fds,
                start_new_session=True,
            )
        self.pid = self._popen.pid
        self._cleanup = ExitStack()
        self._cleanup.enter_context(if_we_die(["/bin/sh", "-c", f"kill -s KILL -- -{self.pid}"]))
        self._cleanup.callback(self._kill_group)

    @property
    def running(self) -> bool:
        return self._popen.poll() is None

    def wait(self, timeout: float | None = None) -> int:
        return self._popen.wait(timeout)

    def send(self, number: signal.Signals) -> None:
        self._popen.send_signal(number)

    def kill(self) -> None:
        """SIGKILL the program and its children."""
        self._cleanup.close()

    def stop(self, timeout: float = 8) -> None:
        """SIGTERM, then SIGKILL for whatever is left after the timeout."""
        self.send(signal.SIGTERM)
        self.finish(timeout)

    def finish(self, timeout: float) -> None:
        """Give the program this long to end, then SIGKILL whatever is left."""
        with self._cleanup, suppress(subprocess.TimeoutExpired):
            self.wait(timeout)

    def failure(self) -> SetupError:
        return SetupError(
            f"The {self.name} process ended with status {self.wait()}. "
            f"From {self.log}:\n{tail(self.log)}"
        )

    def _kill_group(self) -> None:
        # macOS answers EPERM for a group of zombies.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self.wait()


def run_to_end(command: Sequence[str], *, env: Mapping[str, str], log: Path) -> None:
    process = Process(command, env=env, log=log)
    try:
        if process.wait():
            raise process.failure()
    finally:
        process.kill()


def start_web(listener: socket.socket, env: Mapping[str, str], log: Path) -> Process:
    """Serve on a socket that we already hold, so that nobody can take the port in between."""
    listener.listen(socket.SOMAXCONN)
    command = [*WEB, "--bind", f"fd://{listener.fileno()}"]
    return Process(command, env=env, log=log, pass_fds=[listener.fileno()])
