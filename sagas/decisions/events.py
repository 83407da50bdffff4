"""What can happen to a saga, beside a reply."""

from dataclasses import dataclass

from sagas.protocol import Reply


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True)
class Timer:
    # The step's message is undelivered, or its reply may be waiting in the participant's outbox.
    queued: bool = False


@dataclass(frozen=True)
class Cancel:
    reason: str
    actor: str


@dataclass(frozen=True)
class Fault:
    """The saga cannot be run by its workflow, which may be missing or changed."""

    reason: str
    error: str


Event = Started | Timer | Cancel | Fault | Reply
