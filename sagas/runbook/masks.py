from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from sagas.engine.secrets import mask_for
from sagas.masking import Mask, sensitive_values
from sagas.models import Act, Saga


class Masks:
    """The masks for a page's sagas, in two queries. They also hide values since corrected."""

    def __init__(self, saga_ids: Iterable[UUID | None]) -> None:
        ids = {saga_id for saga_id in saga_ids if saga_id}
        self.sagas = Saga.objects.in_bulk(ids)
        self._corrections: defaultdict[UUID | None, list[Any]] = defaultdict(list)
        corrections = Act.objects.filter(saga_id__in=ids, action="correct-data")
        for saga_id, *values in corrections.values_list("saga_id", "params", "before"):
            self._corrections[saga_id] += values

    @classmethod
    def for_acts(cls, acts: list[Act]) -> "Masks":
        return cls([act.saga_id for act in acts])

    def of_act(self, act: Act) -> Mask:
        return self.of(act.saga_id, act.params, act.before, act.after)

    def saga(self, saga_id: UUID | None) -> Saga | None:
        return self.sagas.get(saga_id)

    def of(self, saga_id: UUID | None, *others: Any) -> Mask:
        mask = mask_for(self.saga(saga_id), *self._corrections[saga_id], *others)
        # A command lists the names under which its input function has put sensitive values.
        renamed = {name for other in others for name in _declared(other)}
        secrets = sensitive_values(list(others), renamed)
        return Mask({*mask.names, *renamed}, {*mask.secrets, *secrets})


def _declared(body: Any) -> list[str]:
    names = body.get("sensitive") if isinstance(body, dict) else None
    return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
