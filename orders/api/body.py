"""Reading a request's JSON."""

import json
from collections import Counter
from decimal import Decimal
from typing import Any, NoReturn

from django.http import HttpRequest
from ninja.parser import Parser

MAX_DEPTH = 32
TOO_DEEP = f"It is nested more than {MAX_DEPTH} levels deep."


class BodyParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        try:
            # As Decimal, an integer of any length is cheap to read, and is refused by its field.
            body = json.loads(
                request.body, parse_int=Decimal, parse_constant=_refuse, object_pairs_hook=_object
            )
        except RecursionError:
            raise ValueError(TOO_DEEP) from None
        _check_depth(body)
        return body


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(name, _times)] = Counter(name for name, _value in pairs).most_common(1)
        raise ValueError(f"The field {name!r} is given more than once.")
    return members


def _check_depth(value: object, depth: int = 1) -> None:
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise ValueError(TOO_DEEP)
        for child in value.values() if isinstance(value, dict) else value:
            _check_depth(child, depth + 1)
