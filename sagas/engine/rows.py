"""Sagas and their history as the rows of the hot statements, and back."""

from datetime import datetime
from operator import attrgetter, itemgetter
from typing import Any
from uuid import UUID

import msgspec
from django.db import models

from outbox import compat
from sagas.decisions.decision import Entry
from sagas.engine import sql
from sagas.models import Saga
from sagas.models.fields import Steps, StepsField

# JSON's own types serve the other fields.
_TYPES = {models.UUIDField: UUID, models.DateTimeField: datetime | None, StepsField: Steps}
_Row: Any = tuple[*(_TYPES.get(type(field), Any) for field in sql.SAGA_FIELDS)]  # type: ignore[misc]
_decode = msgspec.json.Decoder(_Row).decode
_DEFAULTS = {field.attname: field.get_default() for field in sql.SAGA_FIELDS}
_FACTORIES = {
    f.attname: f.default for f in sql.SAGA_FIELDS if f.has_default() and callable(f.default)
}

# By column. One field has a column of another name.
_ATTRIBUTES = dict(zip(sql.ALL, _DEFAULTS, strict=True))

_all, _changing, _tracked = (
    itemgetter(*map(_ATTRIBUTES.get, columns)) for columns in (sql.ALL, sql.CHANGING, sql.TRACKED)
)
signal = attrgetter(*sql.SIGNAL)
_audited = attrgetter(*sql.AUDITED.values())


def read_saga(row: str) -> Saga:
    return compat.loaded(Saga, dict(zip(_DEFAULTS, _decode(row), strict=True)), "default")


def blank_saga(**values: Any) -> Saga:
    made = {name: make() for name, make in _FACTORIES.items()}
    return compat.loaded(Saga, _DEFAULTS | made | values, "default")


def new_saga(saga: Saga) -> object:
    return _all(saga.__dict__)


def changed_saga(saga: Saga, *, with_inputs: bool) -> object:
    values = saga.__dict__
    return _changing(values | {"inputs": None} if saga.inputs and not with_inputs else values)


def history(saga: Saga, entry: Entry) -> object:
    kind = "+" if saga.version == 1 else "~"
    return (*_tracked(saga.__dict__), *_audited(entry), saga.updated_at, kind)
