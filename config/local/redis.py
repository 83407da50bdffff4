"""A private Redis: on loopback only, behind a password, and saving nothing."""

import subprocess
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from config.local import SetupError, programs
from config.local.files import open_private, read_variables, tail, write_private, write_variables
from config.local.ports import HOST, free_port
from config.local.waiting import poll

# The tests take a fresh numbered database for each stack.
DATABASES = 1024


class Redis:
    def __init__(self, run_dir: Path, password: str) -> None:
        self.log = run_dir / "logs" / "redis.log"
        self._run_dir = run_dir
        self._address = run_dir / "redis.port"
        self._password = password

    @property
    def port(self) -> int:
        return int(read_variables(self._address).get("PORT", 0))

    def url(self, database: int = 0) -> str:
        return f"redis://:{self._password}@{HOST}:{self.port}/{database}"

    def connect(self) -> redis.Redis:
        return redis.Redis.from_url(self.url(), socket_timeout=2, retry=Retry(NoBackoff(), 0))

    @property
    def running(self) -> bool:
        if not self._pid_file.exists():
            return False
        try:
            with self.connect() as client:
                return bool(client.ping())
        except redis.RedisError:
            return False

    def start(self) -> None:
        if self.running:
            return
        write_variables(self._address, {"PORT": str(free_port(self.port))})
        # In a file, because any local user can read a command line.
        write_private(
            self._run_dir / "redis.conf",
            f"bind {HOST}\nport {self.port}\nrequirepass {self._password}\n"
            f'databases {DATABASES}\nsave ""\ndaemonize yes\n'
            f"pidfile {self._pid_file.name}\nlogfile logs/{self.log.name}\n",
        )
        with open_private(self.log) as log:
            status = subprocess.call(
                [programs.redis(), "./redis.conf"],
                cwd=self._run_dir,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if status or not poll(lambda: self.running, timeout=20, interval=0.01):
            raise SetupError(f"Redis did not start. From {self.log}:\n{tail(self.log, 15)}")

    def stop(self) -> None:
        if self.running:
            with self.connect() as client:
                client.shutdown(nosave=True)
            poll(lambda: not self._pid_file.exists(), timeout=10, interval=0.01)

    @property
    def _pid_file(self) -> Path:
        return self._run_dir / "redis.pid"
