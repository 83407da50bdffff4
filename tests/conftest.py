"""Fixtures for tests with real processes. When a test fails, their logs are in its report.

Tests inside this process have four databases of their own, on the same server.
"""

import gc
import os
from contextlib import ExitStack, closing, nullcontext
from pathlib import Path
from unittest.mock import patch

import pytest
from django.db import connections
from django.utils import translation

from config.local import programs
from config.local.servers import Servers
from outbox.transports import destinations
from sagas.definition import registry
from sagas.testing import reset_clock
from sagas.testing.driver import clock_held
from sagas.testing.inline import InlineWorker
from tests.lab import workflows
from tests.orders.conftest import catalogue, place
from tests.support.flushing import refilling_from_copies
from tests.support.plugin import RUN_DIR
from tests.support.processes import Processes
from tests.support.sites import Site
from tests.support.stack import Stack
from tests.support.users import chief, desk, operator, provider, signed_in, staff, supervisor

__all__ = [
    "catalogue",
    "chief",
    "desk",
    "operator",
    "place",
    "provider",
    "signed_in",
    "staff",
    "supervisor",
]

# Live `Processes`, whichever fixture made them.
watched = []


# Parts of the ids of the tests that `./run test` leaves to `./run test --all`.
LONG = (
    "chaos/test_chaos.py",
    "chaos/test_checks.py",
    "chaos/test_scenarios.py",
    "exhaustive/test_exhaustive.py",
    "ordering/test_faults.py",
    "[test_a_booking_survives_every_pair_of_faults]",
    "restores/test_restores.py",
    "replica/test_standby.py",
    "worker/test_host_options.py",
    "admin/test_themes.py",
    "api/test_schema.py",
    *(f"config/test_{name}.py" for name in ("bench", "compose", "demo", "wheel")),
)
# These count retries and seconds from one `drain` to the next, and share no clock with a process.
SIMULATED = (
    "sagas/decisions/test_",
    "participants/test_external.py",
    "participants/test_late_success.py",
    "participants/test_leases.py",
    "relay/test_bad_messages.py",
)
STARTING_PROCESSES = {"servers", "processes", "browser"}


def pytest_itemcollected(item):
    if any(part in item.nodeid for part in LONG):
        item.add_marker("long")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Long files go first, so that short ones can even out the end of a parallel run."""
    long = {item.path for item in items if item.get_closest_marker("long")}
    starting = {item.path for item in items if STARTING_PROCESSES & set(item.fixturenames)}
    items.sort(key=lambda item: (item.path not in long, item.path not in starting))


def pytest_collection_finish():
    """Modules and tests are never garbage, so no collection needs to look at them."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.failed:
        report.sections += [log for processes in watched for log in processes.logs()]
    # Some tests log lone surrogates, which xdist cannot send to the main process.
    report.sections = [
        (name, text.encode(errors="replace").decode()) for name, text in report.sections
    ]
    return report


@pytest.fixture(scope="session")
def servers():
    """This run's PostgreSQL and Redis. Every test shares them, so do not stop them."""
    return Servers(Path(os.environ[RUN_DIR]))


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment):
    """Copies of the migrated templates, where pytest-django would migrate in every process."""
    site = Site(Servers(Path(os.environ[RUN_DIR])))
    for alias, name in site.names.items():
        connections[alias].close()
        connections[alias].settings_dict["NAME"] = name
    with refilling_from_copies():
        yield


@pytest.fixture
def new_site(servers):
    """`new_site(databases=4 or 1, migrated=True)` makes a `tests.support.sites.Site`."""
    with ExitStack() as sites:
        yield lambda **options: sites.enter_context(closing(Site(servers, **options)))


@pytest.fixture
def processes(tmp_path):
    """A `tests.support.processes.Processes`: `processes.worker(site.env).kill()`."""
    with closing(Processes(tmp_path)) as processes:
        watched.append(processes)
        yield processes
        watched.remove(processes)


def serving(servers, folder, databases):
    with closing(Stack(servers, folder, databases)) as stack:
        watched.append(stack.processes)
        stack.start()
        yield stack
        watched.remove(stack.processes)


@pytest.fixture(scope="module")
def stack(servers, tmp_path_factory):
    """A `tests.support.stack.Stack` on four databases, shared by a module.

    An idle one takes an eighth of a core, so keeping it for a minute costs what starting it does.
    """
    yield from serving(servers, tmp_path_factory.mktemp("stack"), databases=4)


@pytest.fixture(scope="module")
def one_database_stack(servers, tmp_path_factory):
    """A `tests.support.stack.Stack` on one database, shared by a module."""
    yield from serving(servers, tmp_path_factory.mktemp("stack"), databases=1)


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium. `browser.new_context(java_script_enabled=False)` turns scripts off.

    Playwright runs an event loop in this thread, in which Django's ORM refuses to work unless
    told otherwise. So the browser lasts for one module, and the ORM is told for that long.
    """
    from playwright.sync_api import sync_playwright

    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = playwright.chromium.launch(
            executable_path=programs.chromium(), args=["--disable-gpu", "--disable-quic"]
        )
        with closing(chromium):
            yield chromium


@pytest.fixture
def page(browser):
    """A Playwright page with cookies of its own."""
    with closing(browser.new_context()) as context:
        yield context.new_page()


@pytest.fixture(autouse=True)
def engine_time(request):
    """A test may move the engine's clock. In `SIMULATED` files nothing else does."""
    is_simulated = any(part in str(request.path) for part in SIMULATED)
    with clock_held() if is_simulated else nullcontext():
        yield
    reset_clock()


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its language active in the thread that served it."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def clean_lab():
    workflows.seen.clear()
    workflows.posted.clear()
    workflows.post_office["open"] = True


@pytest.fixture
def own_definitions():
    """The test's participants and workflows are forgotten after it."""
    with patch.dict(destinations.transports), patch.dict(registry.workflows):
        yield


@pytest.fixture
def worker():
    """The one worker that runs all of the test's work, where each `drain` would make its own."""
    worker = InlineWorker()
    with worker.activated():
        yield worker
