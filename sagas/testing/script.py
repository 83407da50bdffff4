"""Decides which fault strikes when, and notes what else could have struck."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from sagas.testing.faults import Fault, Point


@dataclass
class Lasting:
    fault: Fault
    left: float


class Script:
    """Faults strike in the order given, each at its first chance after the one before."""

    def __init__(self) -> None:
        self.waiting: deque[Fault] = deque()
        self.lasting: list[Lasting] = []
        # Every fault that could have struck since the last one did.
        self.chances: list[Fault] = []
        self._passed: Counter[Point] = Counter()

    def add(self, faults: Iterable[Fault]) -> None:
        if not self.waiting:
            self._passed.clear()
        self.waiting.extend(faults)

    def at(self, point: Point, possible: Iterable[Fault]) -> Fault | None:
        for lasting in self.lasting:
            if lasting.left and lasting.fault.point == point:
                lasting.left -= 1
                return lasting.fault
        self._passed[point] += 1
        nth = self._passed[point]
        if not self.waiting or (self.waiting[0].point, self.waiting[0].nth) != (point, nth):
            self.chances += [replace(fault, nth=nth) for fault in possible]
            return None
        fault = self.waiting.popleft()
        self.lasting.append(Lasting(fault, (fault.times or float("inf")) - 1))
        self.chances.clear()
        self._passed.clear()
        return fault
