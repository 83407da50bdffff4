"""The PostgreSQL and Redis of one RUN_DIR.

Any number of commands share them: the first to come starts them, and the last to go stops them.
"""

import os
import secrets
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from config import SERVICES
from config.local import SetupError, programs
from config.local.files import locked, read_variables, try_lock, write_variables
from config.local.lifetime import if_we_die, uninterrupted
from config.local.postgres import FOR_TESTS, Postgres
from config.local.redis import Redis

DATABASES = {"DATABASE_URL": "sagadesk"} | {f"{s.upper()}_DATABASE_URL": s for s in SERVICES}
SECRETS = (
    "POSTGRES_PASSWORD",
    *(f"{name.upper()}_PASSWORD" for name in ("orchestrator", *SERVICES)),
    "REDIS_PASSWORD",
    "SECRET_KEY",
    "ORDERS_API_TOKEN",
    "ORDERS_WEBHOOK_KEY",
    "METRICS_TOKEN",
    "OPERATOR_PASSWORD",
)


def chosen_run_dir() -> Path:
    return Path(os.environ.get("RUN_DIR", "").strip() or ".run").expanduser().resolve()


class Servers:
    def __init__(self, run_dir: Path) -> None:
        self.run_dir = run_dir
        self.logs = run_dir / "logs"
        try:
            if self.logs.exists() and self.logs.stat().st_uid != os.geteuid():
                raise SetupError(f"Another user made the data in {run_dir}. Set another RUN_DIR.")
            run_dir.mkdir(mode=0o755, parents=True, exist_ok=True)
            self.logs.mkdir(mode=0o700, exist_ok=True)
            (run_dir / "mail").mkdir(mode=0o700, exist_ok=True)
            self.secrets = self._keep_secrets()
        except OSError as error:
            raise SetupError(f"Cannot use {run_dir} as RUN_DIR: {error}") from error
        self.postgres = Postgres(run_dir, self.secrets["POSTGRES_PASSWORD"])
        self.redis = Redis(run_dir, self.secrets["REDIS_PASSWORD"])

    @contextmanager
    def running(self, *, throwaway: bool = False) -> Iterator["Servers"]:
        # Found first, while Ctrl-C can still answer a question about installing them.
        _ = self.postgres.binaries, programs.redis()
        release = [sys.executable, "-m", __name__, str(self.run_dir), "delete" * throwaway]
        with ExitStack() as stack:
            with uninterrupted():
                stack.enter_context(if_we_die(release))
                stack.callback(self.release, delete=throwaway)
                with locked(self.run_dir / "servers.lock"):
                    stack.enter_context(locked(self.run_dir / "users.lock", shared=True))
                    self._start()
            yield self

    def release(self, *, delete: bool) -> None:
        """Stop the servers, unless another command still uses them."""
        with (
            uninterrupted(),
            locked(self.run_dir / "servers.lock"),
            try_lock(self.run_dir / "users.lock") as unused,
        ):
            if not unused:
                return
            try:
                self.redis.stop()
            finally:
                self.postgres.stop("immediate" if delete else "fast")
            if delete:
                self.delete()

    def delete(self) -> None:
        if self.postgres.folder.is_symlink():
            shutil.rmtree(self.postgres.folder.resolve())
        shutil.rmtree(self.run_dir)

    def _start(self) -> None:
        self.postgres.start()
        for name in DATABASES.values():
            self.postgres.create_database(name)
        self.redis.start()

    def _keep_secrets(self) -> dict[str, str]:
        path = self.run_dir / "secrets"
        with locked(self.run_dir / "secrets.lock"):
            kept = read_variables(path)
            if missing := [name for name in SECRETS if name not in kept]:
                kept |= {n: secrets.token_hex(32 if n == "SECRET_KEY" else 16) for n in missing}
                write_variables(path, kept)
        return kept


@contextmanager
def throwaway_servers(parent: Path | None = None, *, durable: bool = True) -> Iterator[Servers]:
    """Running servers of their own, whose data is deleted afterwards."""
    run_dir = Path(tempfile.mkdtemp(prefix="sagadesk-", dir=parent)).resolve()
    run_dir.chmod(0o711)  # PostgreSQL's user has to pass through it.
    servers = Servers(run_dir)
    if not durable:
        servers.postgres.options |= FOR_TESTS
    with servers.running(throwaway=True):
        yield servers


if __name__ == "__main__":
    Servers(Path(sys.argv[1])).release(delete=sys.argv[2] == "delete")
