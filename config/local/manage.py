"""`./run manage`: a management command against the private servers, started if need be."""

import os
import signal
import sys

from config import cli
from config.local.demo import web_port
from config.local.environment import choices, private_settings
from config.local.files import read_variables, try_lock
from config.local.lifetime import exit_on
from config.local.servers import Servers, throwaway_servers


def main() -> None:
    sys.argv[0] = "./run manage"
    if sys.argv[1:2] == ["demo"]:
        return cli.main()
    exit_on([signal.SIGTERM, signal.SIGHUP], status=1)
    if sys.argv[1:2] == ["--throwaway"]:
        del sys.argv[1]
        running = throwaway_servers()
    else:
        running = Servers.from_environment().running()
    with running as servers:
        os.environ.update(private_settings(servers, web_port()) | demo_choices(servers) | choices())
        cli.main()


def demo_choices(servers: Servers) -> dict[str, str]:
    """What a demo that is serving from this RUN_DIR was started with."""
    with try_lock(servers.run_dir / "demo.lock") as stopped:
        return {} if stopped else choices(read_variables(servers.run_dir / "env"))


if __name__ == "__main__":
    main()
