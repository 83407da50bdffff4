"""Brings every ending to its workflow's `on_end`."""

from outbox import Envelope, Subscriber
from outbox.errors import Unknown
from outbox.secrecy import hiding
from sagas import registry
from sagas.masking import secrets_of
from sagas.models import Saga
from sagas.protocol import ENDED, ENDINGS


def subscribe() -> None:
    Subscriber(ENDINGS).on(ENDED)(_call_on_end)


def _call_on_end(message: Envelope) -> None:
    saga = Saga.objects.using("default").get(id=str(message.saga_id))
    workflow = registry.workflow_of(saga)
    if workflow is None or workflow.ending is None:
        raise Unknown(f"Workflow {saga.workflow!r} version {saga.workflow_version} has no on_end")
    with hiding(secrets_of(saga, workflow)):
        workflow.ending(saga)
