"""Set-based SQL for the hot path, where the ORM's cost for each row would dominate.

A batch travels as one JSON parameter, so a statement's text never depends on the batch and
can be prepared. Nothing here relies on session state.
"""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, Generic
from uuid import UUID

import msgspec
from django.db import connections, models
from typing_extensions import TypeVar

from outbox import compat
from outbox.db.pipeline import Pipeline, Rows
from outbox.db.scripts import SEPARATOR

T = TypeVar("T", default=Rows)


def _unchanged(rows: Rows) -> Any:
    return rows


class Statement(Generic[T]):
    """It can share a round trip. Once it has run, `result` is what `read` made of its rows."""

    result: T

    def __init__(
        self, text: str, read: Callable[[Rows], T] = _unchanged, /, **params: object
    ) -> None:
        self.text = text
        self.read = read
        self.params = params

    def run(self, using: str) -> T:
        run_together(using, self)
        return self.result


def as_statements(*texts: str) -> list[Statement]:
    return [Statement(text) for text in texts]


def run(using: str, statement: str, **params: Any) -> Rows:
    return _execute(using, statement, params)[-1]


def run_together(using: str, *statements: Statement[Any]) -> None:
    """In one round trip. No two may have a parameter of the same name."""
    params = {name: value for each in statements for name, value in each.params.items()}
    assert len(params) == sum(len(each.params) for each in statements)
    script = SEPARATOR.join(each.text for each in statements)
    for each, rows in zip(statements, _execute(using, script, params), strict=True):
        each.result = each.read(rows)


def _execute(using: str, script: str, params: dict[str, Any]) -> list[Rows]:
    connection = connections[using]
    with connection.cursor() as cursor:
        driver = compat.driver_of(connection)
        cursor.cursor = pipeline = Pipeline(cursor.cursor, driver, script, params)
        cursor.execute(script, params)
        return pipeline.rows


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def as_array(values: list[UUID] | list[int] | list[datetime]) -> str:
    """A PostgreSQL array's text. The driver would look at each element in Python."""
    return f"{{{as_json(values)[1:-1]}}}"


def recordset(model: type[models.Model], columns: Iterable[str], parameter: str) -> str:
    """SQL that reads a JSON array of arrays as rows `r`, typed as the model's columns.

    PostgreSQL reads values by position twice as fast as by name.
    """
    fields = {field.column: field for field in model._meta.concrete_fields}
    values = ", ".join(f'{_value(fields[c], index)} AS "{c}"' for index, c in enumerate(columns))
    return f"(SELECT {values} FROM jsonb_array_elements(%({parameter})s::jsonb) AS e) AS r"


def _value(field: "models.Field[Any, Any]", index: int) -> str:
    column_type = compat.column_type(getattr(field, "target_field", field))
    if column_type == "jsonb":
        return f"nullif(e->{index}, 'null')"
    # Only character types are computed from the field, and text is assignable to them all.
    return f"e->>{index}" if callable(column_type) else f"(e->>{index})::{column_type}"


def json_array(columns: Iterable[str]) -> str:
    """SQL for a row as JSON, which msgspec reads much faster than the driver reads columns."""
    return f"json_build_array({_quoted(columns)})::text"


def insert(model: type[models.Model], columns: Iterable[str], parameter: str) -> str:
    columns = list(columns)
    return (
        f"INSERT INTO {model._meta.db_table} ({_quoted(columns)})"
        f" SELECT r.* FROM {recordset(model, columns, parameter)}"
    )


def _quoted(columns: Iterable[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)
