from typing import Any
from uuid import UUID

import msgspec
from django.db import Error

from sagas import registry
from sagas.masking import Mask, secrets_of, sensitive_values
from sagas.models import Saga


class _About(msgspec.Struct, rename="camel"):
    saga_id: UUID | None = None
    data: Any = None


def mask_for(saga: Saga | None, *others: object) -> Mask:
    """`others` may hold further values under the sensitive names, such as data since corrected.

    With no saga or no workflow to go by, every workflow's names are masked.
    """
    workflow = registry.workflow_of(saga) if saga else None
    known = [workflow] if workflow else registry.workflows.values()
    names = {name for each in known for name in each.sensitive}
    own = [saga.data, saga.results] if saga else []
    return Mask(names, sensitive_values([*own, *others], names))


def spot_secrets(data: Any) -> set[str]:
    return set(mask_for(None, data).secrets)


def find_secrets(body: str) -> set[str]:
    """The sensitive values of the saga that a message is about, or of an event with no saga."""
    try:
        about = msgspec.json.decode(body, type=_About)
        if about.saga_id is None:
            return spot_secrets(about.data)
        saga = Saga.objects.using("default").filter(id=about.saga_id).first()
    except (msgspec.DecodeError, Error):
        return set()
    workflow = registry.workflow_of(saga) if saga else None
    return secrets_of(saga, workflow) if saga and workflow else set()
