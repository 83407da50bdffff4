import re
import signal
import sys
import zipfile

import pytest

from tests.setup.demos import Demo, alive
from tests.support import wait_until
from tests.support.processes import run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], {})
    return next(folder.glob("*.whl"))


def test_only_the_engine_and_the_launcher_are_importable(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()

    top_level = {name.split("/")[0] for name in names if ".dist-info" not in name}
    assert top_level == {"outbox", "sagadesk", "sagas"}
    assert {"outbox/py.typed", "sagas/py.typed"} <= set(names)
    assert "sagadesk/project/orders/locale/pt_BR/LC_MESSAGES/django.mo" in names
    assert not [name for name in names if name.endswith(".pyc")]


def test_the_installed_wheel_runs_the_demo_beside_another_stack(wheel, processes, run_dir, stack):
    target, cwd = processes.folder / "site", processes.folder / "elsewhere"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index"]
    run([*pip, "--target", target, wheel], {})
    # A project of the user's own in the current folder must not be taken for ours.
    (cwd / "config").mkdir(parents=True)
    (cwd / "config" / "__init__.py").write_text("raise SystemExit('the wrong config')")

    command = [f"PYTHONPATH={target}", target / "bin" / "sagadesk", "demo"]
    demo = Demo(processes, command, run_dir, cwd=cwd)

    order = demo.complete_an_order()
    with demo.client() as client:
        pages = [client.get(url) for url in ("/", "/admin/login/", order["status_page"])]
        html = "".join(page.raise_for_status().text for page in pages)
        static = set(re.findall(r'"(/static/[^"]+)"', html))
        assert {client.get(url).status_code for url in static} == {200}
    assert stack.api.get(f"/api/orders/{order['order_id']}").status_code == 404

    family = demo.family()
    demo.process.send(signal.SIGTERM)
    assert demo.process.wait(30) == 0
    wait_until(lambda: not alive(family), timeout=2)
    assert stack.api.get("/readyz").status_code == 200
