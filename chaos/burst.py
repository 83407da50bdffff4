"""A burst of orders that have waited ten minutes for workers, which then work them off."""

import time
from datetime import timedelta

from chaos import audit, customers
from chaos.report import Report
from chaos.rig import Rig
from chaos.storm import STALL_SECONDS

WORKERS_AWAY = timedelta(minutes=10)
# Once warm, the workers' memory may vary by this much.
MOST_GROWTH = 1.25

_IMPATIENCE = """
SELECT id, event, outcome FROM sagas_historicalsaga
WHERE attempts > 1 OR state NOT IN ('RUNNING', 'COMPLETED')
"""
_STEPS_DONE = "SELECT coalesce(max(history_id), 0) FROM sagas_historicalsaga"


def run(rig: Rig, orders: int) -> Report:
    everyone, stock = customers.plain(orders), audit.stock(rig.query)
    _place_long_ago(rig, everyone)
    print("The orders are placed. Starting the workers", flush=True)
    rig.start("worker", "beat")
    began = time.monotonic()
    memory = _watch(rig)
    took = time.monotonic() - began
    half = len(memory) // 2
    early, late = max(memory[:half], default=0), max(memory[half:], default=0)
    violations = audit.audit(rig.query, everyone, stock)
    violations += [f"waiting was punished: {row}" for row in rig.query("default", _IMPATIENCE)]
    if late > early * MOST_GROWTH:
        violations.append(f"memory grew from {early} MiB to {late} MiB")
    figures: dict[str, object] = {
        "orders": orders,
        "worked off in": f"{took:.0f} s ({orders / took:.0f} a second)",
        "largest worker process, first half": f"{early} MiB",
        "largest worker process, second half": f"{late} MiB",
    }
    return Report(figures, violations)


def _place_long_ago(rig: Rig, everyone: list[customers.Customer]) -> None:
    rig.load_django()
    from chaos import shop
    from outbox import clock

    clock.offset = -WORKERS_AWAY
    shop.place(everyone)


def _watch(rig: Rig) -> list[int]:
    """The largest pool process's memory in MiB, sampled while sagas move."""
    samples = []
    moved_at, steps = time.monotonic(), rig.query("default", _STEPS_DONE)
    while not rig.is_at_rest() and time.monotonic() - moved_at < STALL_SECONDS:
        time.sleep(0.5)
        if steps != (steps := rig.query("default", _STEPS_DONE)):
            moved_at = time.monotonic()
            samples.append(max(child.memory_info().rss for child in rig.pool()) >> 20)
    return samples
