"""The whole product running: web server, workers and beat."""

import httpx

from config.local.ports import HOST, bind
from config.local.processes import start_web
from tests.support import wait_until
from tests.support.processes import Processes, environment
from tests.support.sites import Site


class Stack(Site):
    """A `Site` (so it has `env`, `urls`, `mail`, `query` and `manage`), seeded and serving.

    - `url`: the base URL, with no slash at the end.
    - `token`: the API's bearer token. `api` is an httpx client with the base URL and the token.
    - `operator`: the superuser's (name, password).
    - `web`, `worker` and `beat`: the processes. `processes` starts more.
    """

    def __init__(self, servers, folder, databases=4):
        super().__init__(servers, databases)
        self.processes = Processes(folder)
        self._listener = bind(0)
        self.url = f"http://{HOST}:{self._listener.getsockname()[1]}"
        self.env["SITE_URL"] = self.url
        self.token = self.env["ORDERS_API_TOKEN"]
        self.operator = ("operator", self.env["OPERATOR_PASSWORD"])
        headers = {"Authorization": f"Bearer {self.token}"}
        self.api = httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)

    def start(self):
        self.manage("prepare_demo")
        log = self.processes.folder / "web.log"
        with self._listener:
            self.web = self.processes.adopt(start_web(self._listener, environment(self.env), log))
        self.worker = self.processes.worker(self.env)
        self.beat = self.processes.beat(self.env)
        wait_until(lambda: self.api.get("/readyz").is_success, message="/readyz")

    def close(self):
        self.api.close()
        self.processes.close()
        super().close()
