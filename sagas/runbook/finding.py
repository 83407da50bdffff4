from contextlib import suppress
from itertools import islice
from uuid import UUID

from django.db.models import Q

from outbox.payloads import clean_text
from sagas import registry

# For each workflow's own search.
MOST_KEYS = 1000


def matching(text: str) -> Q:
    """The sagas with this id or key, or that a workflow's own search finds. All use indexes."""
    text = clean_text(text.strip())
    condition = Q(key=text)
    with suppress(ValueError):
        condition |= Q(id=UUID(text)) | Q(key=str(UUID(text)))
    searches = {(w.name, w.find_keys) for w in registry.workflows.values() if w.find_keys}
    for name, find_keys in searches:
        keys = [str(key) for key in islice(find_keys(text), MOST_KEYS)]
        condition |= Q(workflow=name, key__in=keys)
    return condition
