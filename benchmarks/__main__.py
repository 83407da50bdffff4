"""Measures one four-step saga on Saga Desk and on DBOS, in turns, on one private PostgreSQL.

With --mode desk, measures the admin's pages and a bulk resend on a large history instead.
"""

import argparse
import json
import sys

from benchmarks import report
from benchmarks.systems import MODES, SYSTEMS, Figures, desk
from config.local.lifetime import STOP_SIGNALS, exit_on
from config.local.servers import chosen_run_dir, throwaway_servers


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON, with every run's figures")
    parser.add_argument("--runs", type=positive, default=3, help="of each system or page (3)")
    parser.add_argument("--sagas", type=positive, default=2000, help="for throughput (2000)")
    parser.add_argument("--latency-sagas", type=positive, default=100, help="for latency (100)")
    parser.add_argument("--mode", choices=[*MODES, "desk"], help="only this mode")
    parser.add_argument("--desk-sagas", type=positive, default=10**6, help="for desk (1000000)")
    parser.add_argument("--only", choices=SYSTEMS, help="only this system")
    options = parser.parse_args()
    if options.desk_sagas < 100:
        parser.error("--desk-sagas must be 100 or more")
    if sys.platform != "linux":
        parser.error("the benchmarks read CPU time from /proc/stat, so they need Linux")
    return options


def main() -> None:
    options = parse_options()
    exit_on(STOP_SIGNALS, status=1)
    sizes = {"throughput": options.sagas, "latency": options.latency_sagas}
    sizes = {mode: size for mode, size in sizes.items() if options.mode in (None, mode)}
    systems = [options.only] if options.only else list(SYSTEMS)
    runs: dict[str, list[Figures]] = {s: [{} for _ in range(options.runs)] for s in systems}

    # Not in the temporary folder: that may be in memory, where a commit costs nothing.
    parent = chosen_run_dir()
    parent.mkdir(mode=0o755, parents=True, exist_ok=True)
    with throwaway_servers(parent) as servers:
        conditions = report.conditions(servers)
        if options.mode == "desk":
            print(f"Loading {options.desk_sagas:,} sagas, then measuring", file=sys.stderr)
            figures = desk(servers, options.desk_sagas, options.runs) | {"conditions": conditions}
            print(json.dumps(figures) if options.json else report.desk_table(figures))
            return
        for run in range(options.runs):
            for mode, sagas in sizes.items():
                for system in reversed(systems) if run % 2 else systems:
                    print(f"Run {run + 1} of {options.runs}: {mode}, {system}", file=sys.stderr)
                    runs[system][run] |= SYSTEMS[system](servers, mode, sagas)

    conditions |= {"runs": options.runs} | {f"{mode}_sagas": n for mode, n in sizes.items()}
    summary = report.summarise(runs) | {"conditions": conditions}
    print(json.dumps(summary) if options.json else report.table(summary))


if __name__ == "__main__":
    main()
