"""How long `./run` takes to serve the shop, with servers and data of its own."""

import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import httpx

from benchmarks.gauges import Figures
from benchmarks.harness import Bench
from config import PROJECT_DIR
from config.local.ports import HOST, free_port
from config.local.processes import Process
from config.local.servers import Servers


def serve(bench: Bench, runs: int) -> Figures:
    run_dir = bench.logs.parent / "demo"
    try:
        first, *warm = (_seconds_to_serve(bench, run_dir) for _ in range(1 + runs))
    finally:
        Servers(run_dir).release(delete=True)
    return {"with_no_data_s": first, "warm_s": median(warm)}


def _seconds_to_serve(bench: Bench, run_dir: Path) -> float:
    port = free_port()
    env = {name: value for name, value in bench.env.items() if name in ("PATH", "HOME", "LANG")}
    env |= {"RUN_DIR": str(run_dir), "PORT": str(port)}
    with httpx.Client(timeout=1, trust_env=False) as client:

        def shows_products() -> bool:
            with suppress(httpx.TransportError):
                return "Stoneware mug" in client.get(f"http://{HOST}:{port}/").text
            return False

        started = time.perf_counter()
        demo = Process([str(PROJECT_DIR / "run")], env=env, log=bench.logs / "demo.log")
        with bench.keeping(demo):
            bench.until(shows_products, "the shop's page", 0.05)
            seconds = time.perf_counter() - started
            demo.stop(timeout=30)
    return seconds
