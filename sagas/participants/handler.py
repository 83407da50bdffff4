from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sagas.command import Command

Function = Callable[[Command], Any]


@dataclass(frozen=True)
class Handler:
    """One operation of a participant."""

    participant: str
    name: str
    destination: str
    function: Function
    external: bool = False
    status: Function | None = None

    @property
    def operation(self) -> str:
        return f"{self.participant}.{self.name}"

    def __call__(self, command: Command) -> Any:
        return self.function(command)
