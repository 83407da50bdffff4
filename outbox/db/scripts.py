"""Turns a text of several statements, as psycopg would take it, into what libpq takes."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from psycopg.sql import quote

SEPARATOR = ";\n"

Parameters = Mapping[str, object] | Sequence[object] | None

_PLACEHOLDER = re.compile(r"%\((\w+)\)s|%%")
_ANY_PLACEHOLDER = re.compile(rf"{_PLACEHOLDER.pattern}|%s")
# Only a semicolon outside quotes and comments ends a statement.
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|(\$\w*\$).*?\1|;""", re.DOTALL)


@lru_cache(maxsize=256)
def parse(script: str) -> list[tuple[bytes, list[str]]]:
    """Each statement with $1, $2 and so on, and the name of each of those."""
    ends = [token.start() for token in _TOKEN.finditer(script) if token[0] == ";"]
    spans = zip([-1, *ends], [*ends, len(script)], strict=True)
    return [_numbered(script[after + 1 : end].strip()) for after, end in spans]


def _numbered(statement: str) -> tuple[bytes, list[str]]:
    names = list(dict.fromkeys(filter(None, _PLACEHOLDER.findall(statement))))
    text = _PLACEHOLDER.sub(lambda m: f"${names.index(m[1]) + 1}" if m[1] else "%", statement)
    return text.encode(), names


def with_values(script: str, params: Parameters, but: Collection[str], driver: Any) -> str:
    """Puts values in the text, as Django does by default, but for those with these names."""
    named = params if isinstance(params, Mapping) else {}
    listed = list(params) if isinstance(params, Sequence) else []

    def literal(placeholder: re.Match[str]) -> str:
        if placeholder[0] == "%s" and listed:
            return quote(listed.pop(0), driver).replace("%", "%%")
        if (name := placeholder[1]) and name not in but:
            return quote(named[name], driver).replace("%", "%%")
        return placeholder[0]

    return _ANY_PLACEHOLDER.sub(literal, script)


def statements_before(part: str, script: str) -> int:
    return len(parse(script[: max(script.find(part.strip()), 0)])) - 1
