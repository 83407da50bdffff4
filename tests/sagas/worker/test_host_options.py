"""Real workers in a project that has, all at once, the options in `hosted/settings.py`."""

import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import httpx
import psutil
import pytest
import redis
from celery import Celery

from config import gunicorn
from config.local.ports import HOST, bind
from config.local.processes import start_web
from sagas.worker import compat, host
from tests.support import wait_until
from tests.support.processes import environment

# More than Django's pool has connections.
CALLS = 6
TRIED_ONCE = "SELECT count(*) FROM outbox_ledgerrow WHERE calls = 1 AND lease_until IS NULL"
DESK = """
from django.contrib.auth.models import User
from django.test import Client
client = Client(SERVER_NAME="localhost")
client.force_login(User.objects.create_superuser("chief"))
print(client.get("/admin/sagas/saga/").text)
"""


class Project:
    def __init__(self, site, processes, folder):
        self.site, self.processes, self.folder = site, processes, folder
        site.env |= {
            "DJANGO_SETTINGS_MODULE": "tests.sagas.worker.hosted.settings",
            "REPLICA_URL": site.urls["default"],
            "REPLICA_ROUTER": "Documented",
        }
        self.broker = redis.Redis.from_url(site.broker_url)
        self.app = Celery(set_as_current=False, fixups=[])
        self.app.conf.broker_transport_options = {"global_keyprefix": "host:"}

    def worker(self, *options, **env):
        return self.processes.worker(self.site.env | env, "--without-mingle", *options)

    def serve(self):
        with bind(0) as listener:
            self.url = f"http://{HOST}:{listener.getsockname()[1]}"
            env = environment(self.site.env | {"GUNICORN_CMD_ARGS": "--workers=1"})
            self.processes.adopt(start_web(listener, env, self.folder / "web.log"))

    def start(self, name, key):
        query = {"folder": str(self.folder)}
        url = f"{self.url}/start/{name}/{key}"
        return httpx.get(url, params=query, timeout=60, trust_env=False).status_code

    def begin_calls(self):
        """Returns the process that makes them."""
        assert {self.start("slow", key) for key in range(CALLS)} == {200}
        wait_until(lambda: len(self.pids("calls")) == CALLS)
        return self.pids("calls")[0]

    def end_calls(self):
        (self.folder / "gate").touch()

    def run_own_task(self):
        """Returns the process that ran it."""
        before = len(self.pids("tasks"))
        with self.app.connection_for_write(self.site.broker_url) as connection:
            self.app.send_task("own", [str(self.folder)], connection=connection)
        wait_until(lambda: len(self.pids("tasks")) > before)
        return self.pids("tasks")[-1]

    def send_signals(self):
        with self.app.connection_for_write(self.site.broker_url) as connection:
            for name in [host.TICK, host.WAKE] * 5:
                self.app.send_task(name, queue="sagas", connection=connection)
        wait_until(lambda: not self.queued() and not self.broker.exists("host:unacked"))

    def queued(self):
        return self.broker.llen("host:sagas")

    def pids(self, name):
        file = self.folder / name
        lines = file.read_text().splitlines() if file.exists() else []
        return [int(line.split()[-1]) for line in lines]

    def completed(self):
        return self.site.query("SELECT count(*) FROM sagas_saga WHERE state = 'COMPLETED'")[0][0]


@pytest.fixture
def project(new_site, processes, tmp_path):
    project = Project(new_site(databases=1), processes, tmp_path)
    with closing(project.broker), project.app:
        yield project


@pytest.mark.parametrize("pool", ["prefork", "threads", "solo"])
def test_each_pool_runs_sagas_and_lets_calls_finish_at_shutdown(project, pool):
    worker = project.worker(f"--pool={pool}", "--concurrency=1")
    project.serve()
    assert project.start("quick", "broken") == 500
    project.begin_calls()
    project.run_own_task()
    assert project.start("quick", "meanwhile") == 200
    wait_until(lambda: project.completed() == 1)

    # As systemd does.
    os.killpg(worker.pid, signal.SIGTERM)
    with pytest.raises(subprocess.TimeoutExpired):
        worker.wait(4)
    project.end_calls()

    assert worker.wait(30) == 0
    assert project.site.query(TRIED_ONCE) == [(CALLS + 1,)]
    assert "pool-" not in worker.log.read_text()


@pytest.mark.parametrize(
    ("limit", "tasks"), [("--max-tasks-per-child=2", 2), ("--max-memory-per-child=1", 1)]
)
def test_a_recycled_process_finishes_its_calls_and_holds_nothing_up(project, limit, tasks):
    worker = project.worker("--concurrency=1", limit)
    project.serve()
    first = project.begin_calls()
    project.send_signals()
    assert {project.run_own_task() for _ in range(tasks)} == {first}

    assert project.run_own_task() != first
    project.start("quick", "meanwhile")
    wait_until(lambda: project.completed() == 1)
    with pytest.raises(psutil.TimeoutExpired):
        psutil.Process(first).wait(2)
    project.end_calls()

    wait_until(lambda: project.completed() == CALLS + 1)
    assert project.pids("calls") == [first] * CALLS
    wait_until(lambda: not psutil.pid_exists(first))
    # Its successor may have been recycled too, and be about to end.
    wait_until(lambda: len(psutil.Process(worker.pid).children()) == 1)


def test_recycling_is_postponed_while_the_pool_is_twice_its_size(project):
    worker = project.worker("--concurrency=1", "--max-tasks-per-child=1", SLOT_WAIT="0")
    project.serve()
    first = project.begin_calls()
    assert project.run_own_task() == first
    (second,) = {project.run_own_task() for _ in range(3)}
    project.start("quick", "meanwhile")
    wait_until(lambda: project.completed() == 1)
    assert {each.pid for each in psutil.Process(worker.pid).children()} == {first, second}

    project.end_calls()
    wait_until(lambda: not psutil.pid_exists(first))
    project.send_signals()
    assert project.run_own_task() != second


def test_a_process_that_runs_only_sagas_is_still_recycled_by_memory(project):
    worker = project.worker("--concurrency=1", "--max-memory-per-child=1", SHORTEST_LIFE="0")
    wait_until(lambda: "Replacing this process" in worker.log.read_text())
    assert project.pids("tasks") == []


def test_a_cold_shutdown_does_not_wait_for_calls(project):
    worker = project.worker("--concurrency=1")
    project.serve()
    project.begin_calls()
    worker.send(signal.SIGQUIT)
    worker.wait(30)
    assert project.site.query(TRIED_ONCE) == [(0,)]


@pytest.mark.parametrize("pool", ["gevent", "eventlet"])
def test_a_green_pool_is_refused(project, pool):
    worker = project.worker(f"--pool={pool}")
    assert worker.wait(60) == 1
    assert "Add `--exclude-queues sagas`" in worker.log.read_text()


def test_a_green_pool_may_run_the_projects_own_tasks(project):
    worker = project.worker("--pool=gevent", "--exclude-queues=sagas")
    assert project.run_own_task() == worker.pid


def test_django_celery_beat_sends_no_more_ticks_to_a_long_queue(project):
    project.site.manage("migrate", "--run-syncdb")
    project.processes.beat(project.site.env)
    wait_until(lambda: project.queued() >= 10)
    seen = "SELECT at FROM sagas_heartbeat WHERE kind = 'beat'"
    before = wait_until(lambda: project.site.query(seen))
    wait_until(lambda: project.site.query(seen) != before)
    assert project.queued() == 10


def test_the_desks_links_have_the_script_prefix(project):
    links = re.findall(r'href="(/[^"]*admin/sagas[^"]*)"', project.site.manage("shell", "-c", DESK))
    assert links
    assert all(link.startswith("/back/admin/") for link in links)


@pytest.mark.parametrize(
    ("platform", "chosen", "mode"),
    [("darwin", None, "disable"), ("darwin", "require", "require"), ("linux", None, None)],
)
@pytest.mark.parametrize(
    "after_fork",
    [lambda: host.CeleryHost._begin_in_process(Mock()), lambda: gunicorn.post_fork(None, None)],
    ids=["celery", "gunicorn"],
)
def test_a_forked_process_on_macos_avoids_gss(monkeypatch, after_fork, platform, chosen, mode):
    variables = {"PGGSSENCMODE": chosen} if chosen else {}
    loop = Mock(spec=compat.Worker, maxtasks=None, max_memory_per_child=None)
    loop.wait_for_job = Mock()
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", variables)
        patch.setattr(sys, "platform", platform)
        patch.setattr(compat, "_task_loop", lambda: loop)
        after_fork()
    assert variables.get("PGGSSENCMODE") == mode


def test_recycling_after_every_task_loses_and_repeats_none(project):
    worker = project.worker("--concurrency=2", "--max-tasks-per-child=1")
    with project.app.connection_for_write(project.site.broker_url) as connection:
        for _ in range(20):
            project.app.send_task("own", [str(project.folder)], connection=connection)
    wait_until(lambda: len(project.pids("tasks")) >= 20, 60)
    wait_until(lambda: len(psutil.Process(worker.pid).children()) == 2)
    worker.send(signal.SIGTERM)
    assert worker.wait(30) == 0
    assert len(project.pids("tasks")) == len(set(project.pids("tasks"))) == 20
    assert '"ERROR"' not in worker.log.read_text()
