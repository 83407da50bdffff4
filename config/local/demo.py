"""`manage.py demo`: the whole product on private servers, until Ctrl-C or SIGTERM."""

import argparse
import os
import signal
import socket
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException

from config import PROJECT_DIR
from config.local import SetupError
from config.local.environment import choices, private_settings
from config.local.files import tail, try_lock, write_variables
from config.local.lifetime import STOP_SIGNALS, exit_on
from config.local.ports import HOST, bind
from config.local.processes import BEAT, MANAGE, WORKER, Process, start_web
from config.local.servers import Servers
from config.local.waiting import poll

START_TIMEOUT = 120


def main(arguments: list[str]) -> None:
    argparse.ArgumentParser(
        prog="demo",
        description="Runs the shop and the admin on private PostgreSQL and Redis servers.",
        epilog="PORT (8000) is the web port. RUN_DIR (.run) is the folder for data and logs.",
    ).parse_args(arguments)
    port = web_port()
    servers = Servers.from_environment()
    exit_on(STOP_SIGNALS, status=0)
    with ExitStack() as stack:
        if not stack.enter_context(try_lock(servers.run_dir / "demo.lock")):
            raise SetupError(
                f"Saga Desk is already running from {servers.run_dir}. "
                "For a second one, set another RUN_DIR and PORT."
            )
        listener = stack.enter_context(take_port(port))
        (servers.run_dir / "env").unlink(missing_ok=True)
        print("Starting PostgreSQL and Redis", flush=True)
        stack.enter_context(servers.running())
        serve(servers, listener, port)


def web_port() -> int:
    text = os.environ.get("PORT", "").strip() or "8000"
    if not (text.isdecimal() and 0 < int(text) < 65536):
        raise SetupError(f"PORT must be a number from 1 to 65535, not {text!r}.")
    return int(text)


def take_port(port: int) -> socket.socket:
    try:
        return bind(port)
    except OSError as error:
        raise SetupError(f"Cannot use port {port}: {error.strerror}. Set another PORT.") from error


def serve(servers: Servers, listener: socket.socket, port: int) -> None:
    settings = private_settings(servers, port) | choices()
    python_path = filter(None, [str(PROJECT_DIR), os.environ.get("PYTHONPATH")])
    env = {**os.environ, **settings, "PYTHONPATH": os.pathsep.join(python_path)}
    processes: list[Process] = []
    try:
        print("Migrating and adding sample data", flush=True)
        prepare(servers, env)
        listener.listen(socket.SOMAXCONN)
        write_variables(servers.run_dir / "env", settings)
        processes.append(start_web(listener, env, servers.logs / "web.log"))
        processes.append(Process(WORKER, env=env, log=servers.logs / "worker.log"))
        processes.append(Process(BEAT, env=env, log=servers.logs / "beat.log"))
        if not poll(lambda: all_running(processes) and answers(port), START_TIMEOUT):
            raise SetupError(f"The web server does not answer. See the logs in {servers.logs}.")
        print(welcome(servers, settings), flush=True)
        while all_running(processes):
            time.sleep(0.5)
    finally:
        # All at once first, so that their graceful exits overlap.
        for process in processes:
            process.send(signal.SIGTERM)
        deadline = time.monotonic() + 8
        for process in processes:
            process.finish(deadline - time.monotonic())


def prepare(servers: Servers, env: dict[str, str]) -> None:
    process = Process([*MANAGE, "prepare_demo"], env=env, log=servers.logs / "prepare.log")
    try:
        if process.wait():
            raise failure(process)
    finally:
        process.kill()


def all_running(processes: list[Process]) -> bool:
    """True, or else an error that shows the log of the one that ended."""
    for process in processes:
        if not process.running:
            raise failure(process)
    return True


def failure(process: Process) -> SetupError:
    return SetupError(
        f"The {process.name} process ended with status {process.wait()}. "
        f"From {process.log}:\n{tail(process.log)}"
    )


def answers(port: int) -> bool:
    with closing(HTTPConnection(HOST, port, timeout=2)) as web, suppress(OSError, HTTPException):
        web.request("GET", "/healthz")
        web.getresponse()
        return True
    return False


def welcome(servers: Servers, settings: dict[str, str]) -> str:
    site = settings["SITE_URL"].rstrip("/")
    return f"""
Saga Desk is running. Ctrl-C stops it and keeps the data.

  Shop      {site}/
  Admin     {site}/admin/
  Login     operator / {settings["OPERATOR_PASSWORD"]}

  Settings  {servers.run_dir / "env"}
  Mail      {servers.run_dir / "mail"}
  Logs      {servers.logs}
"""
