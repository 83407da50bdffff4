"""Business transactions that span services, run as sagas."""

from typing import TYPE_CHECKING

from outbox import InvalidData, Unavailable
from outbox.lazy import lazy_exports
from sagas.command import Command
from sagas.errors import KeyConflict, Rejected, ResourceBusy, TooLate
from sagas.pending import Pending
from sagas.retry import Retry

if TYPE_CHECKING:
    from sagas.models import Saga
    from sagas.participants.participant import Participant
    from sagas.participants.remote import RemoteParticipant
    from sagas.rollout import Rollout
    from sagas.step import Parallel, Step
    from sagas.tracker import Tracker
    from sagas.workflow import Workflow
else:
    __getattr__ = lazy_exports(
        __name__,
        Parallel="sagas.step",
        Rollout="sagas.rollout",
        Participant="sagas.participants.participant",
        RemoteParticipant="sagas.participants.remote",
        Saga="sagas.models",
        Step="sagas.step",
        Tracker="sagas.tracker",
        Workflow="sagas.workflow",
    )

__all__ = [
    "Command",
    "InvalidData",
    "KeyConflict",
    "Parallel",
    "Participant",
    "Pending",
    "Rejected",
    "RemoteParticipant",
    "ResourceBusy",
    "Retry",
    "Rollout",
    "Saga",
    "Step",
    "TooLate",
    "Tracker",
    "Unavailable",
    "Workflow",
]
