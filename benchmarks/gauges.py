"""Readings of time, CPU and memory."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from benchmarks.workload import Connection

WARM_UP_SAGAS = 20
START_TIMEOUT_S = 60.0

Figures = dict[str, float]
# A list has a figure for each window of time.
Results = Mapping[str, float | list[float]]


def scalar(db: Connection, query: str, *params: object) -> Any:
    row = db.execute(query, params or None, prepare=False).fetchone()
    return row[0] if row else None


def percentiles(name: str, seconds: Iterable[float]) -> Figures:
    """Nearest-rank percentiles, in milliseconds."""
    ordered = sorted(seconds)
    return {
        f"{name}_p{p}_ms": ordered[math.ceil(len(ordered) * p / 100) - 1] * 1000 for p in (50, 99)
    }


def busy_cpu_ms() -> float:
    """CPU time that the whole machine has spent working, summed over its cores."""
    fields = Path("/proc/stat").read_text().split(maxsplit=8)[1:8]
    user, nice, system, _idle, _iowait, irq, softirq = map(int, fields)
    return (user + nice + system + irq + softirq) * 1000 / os.sysconf("SC_CLK_TCK")


def cpu_ms(pids: Iterable[int]) -> float:
    """CPU time of these processes and their descendants, with those that have ended."""
    seconds = 0.0
    for root in map(psutil.Process, pids):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                spent = process.cpu_times()
                seconds += spent.user + spent.system + spent.children_user + spent.children_system
    return seconds * 1000


def memory_mb(pids: Iterable[int], *, peak: bool = False) -> float:
    """Resident memory of the largest of these processes: now, or the most that it ever had."""
    field = "VmHWM" if peak else "VmRSS"
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in pids)
    return max(map(int, re.findall(rf"{field}:\s+(\d+)", statuses))) * 1024 / 10**6
