"""Puts a database session back as the host set it up, after a handler has used it.

PostgreSQL cannot list settings such as `app.tenant`, so there is no telling what a handler has
changed. Everything is reset, and the host's own settings are made again.
"""

import re
import time
from collections.abc import Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

from django.db import Error, connections
from django.db.transaction import TransactionManagementError
from psycopg.pq import TransactionStatus

from outbox import compat, conf

# A migration may add or drop a deferrable constraint while workers run.
_FRESH_SECONDS = 10.0

_CUSTOM_NAME = re.compile(r"\b[^\W\d][\w$]*(?:\.[^\W\d][\w$]*)+")

_SETS_CUSTOM = re.compile(r"set_config|\bset\s+(session\s+)?[\w$]+\.", re.IGNORECASE)
# The name is neither one literal nor one parameter, so only the server knows it.
_COMPUTES_NAME = re.compile(
    r"set_config\s*\((?!\s*('[^']*'|%(\(\w+\))?s|\$\d+)(::\w+)?\s*,)", re.IGNORECASE
)
# State that PostgreSQL does not show, or that could not be made again.
_UNMOVABLE = re.compile(
    r"\b(nextval|setseed|session\s+authorization)\b|\b(prepare|execute)\s", re.IGNORECASE
)

_HOLDS_SOMETHING = """
SELECT EXISTS (SELECT FROM pg_catalog.pg_locks
               WHERE locktype = 'advisory' AND pid = pg_backend_pid())
    OR EXISTS (SELECT FROM pg_catalog.pg_cursors WHERE is_holdable)
    OR EXISTS (SELECT FROM pg_listening_channels())
"""
# The next to use a worker's connection may be any thread.
_LET_GO = "SELECT pg_advisory_unlock_all(); UNLISTEN *; DISCARD SEQUENCES"

_MENTIONS = r"""
SELECT string_agg(code, ' ') FROM (
    SELECT prosrc FROM pg_catalog.pg_proc WHERE oid >= 16384
    UNION ALL SELECT pg_get_expr(adbin, adrelid) FROM pg_catalog.pg_attrdef
    UNION ALL SELECT concat_ws(' ', qual, with_check) FROM pg_catalog.pg_policies
) AS schema (code) WHERE code ~* 'current_setting|set_config|\mset\s+(session\s+)?"?\w+\.'
"""

# RESET ALL leaves the role alone, and only a superuser can change the session's user.
# SET would quote a list as one item. It needs no plan, so it serves the setting that Django makes.
_RESET = r"""
SELECT concat_ws('; ',
    (SELECT format('SET SESSION AUTHORIZATION %I', session_user)
     FROM pg_catalog.pg_roles WHERE rolname = session_user AND rolsuper),
    'RESET ALL',
    (SELECT string_agg(CASE WHEN name = 'TimeZone' THEN format('SET TimeZone TO %L', value)
                            ELSE format('SELECT set_config(%L, %L, false)', name, value) END, '; ')
     FROM (SELECT name, current_setting(name) FROM pg_catalog.pg_settings
           WHERE source = 'session' AND name NOT LIKE 'transaction\_%'
           UNION SELECT name, current_setting(name, true) FROM unnest('{{{custom}}}'::text[]) name
           WHERE current_setting(name, true) <> '') AS own (name, value)),
    format('SET ROLE %L', current_setting('role')),
    CASE WHEN NOT EXISTS (
        SELECT FROM pg_catalog.pg_class WHERE relnamespace = pg_my_temp_schema()
    ) THEN 'DISCARD TEMP' END
)
"""

# SET CONSTRAINTS has no way back to each constraint's own mode.
_DEFER = """
SELECT concat('SET CONSTRAINTS ALL DEFERRED', '; SET CONSTRAINTS '
    || string_agg(format('%s.%I', connamespace::regnamespace, conname), ', ') || ' IMMEDIATE')
FROM pg_catalog.pg_constraint
WHERE condeferrable AND NOT condeferred AND has_schema_privilege(connamespace, 'USAGE')
  AND NOT pg_is_other_temp_schema(connamespace)
"""


class Baseline(NamedTuple):
    """The statements that restore a session's settings, and a transaction's constraint modes."""

    reset: str
    defer: str
    taken_at: float
    scope: object
    custom_names: list[str]

    @property
    def drops_temporary_tables(self) -> bool:
        return self.reset.endswith("DISCARD TEMP")


def baseline(connection: Any) -> Baseline:
    """Call this only while the session is as the host left it."""
    with compat.keeping(connection):
        connection.ensure_connection()
        # A test's transaction may have settings of its own.
        scope, now = tuple(compat.atomic_blocks(connection)), time.monotonic()
        known: Baseline | None = getattr(connection.connection, "outbox_baseline", None)
        if known is None or known.scope != scope or now > known.taken_at + _FRESH_SECONDS:
            custom = _custom_names(connection.alias)
            reset = compat.text_of(connection, _RESET.format(custom=",".join(custom)))
            known = Baseline(reset, compat.text_of(connection, _DEFER), now, scope, custom)
            connection.connection.outbox_baseline = known
        return known


@dataclass
class Session:
    """A handler's use of a worker's connection, which may move to another driver meanwhile."""

    before: Baseline
    custom_names: set[str] = field(default_factory=set)
    must_stay: bool = False
    # While it has no driver: the statements that make its settings again.
    resume: str | None = None

    def note(self, sql: str | None, params: object) -> None:
        """A session stays where it is if a statement may set something that we cannot name."""
        if sql is None:
            self.must_stay = True
            return
        text = sql.replace('"', "")
        self.must_stay |= bool(_UNMOVABLE.search(text))
        if _SETS_CUSTOM.search(text):
            is_listed = params is None or isinstance(params, list | tuple | dict)
            self.must_stay |= not is_listed or bool(_COMPUTES_NAME.search(text))
            self.custom_names.update(_CUSTOM_NAME.findall(f"{text} {params}"))


def suspend(connection: Any) -> bool:
    """Put a handler's settings aside, and clean the session. False if it cannot move."""
    session: Session | None = connection.outbox_session
    if session is None:
        return True
    before = session.before
    custom = ",".join(session.custom_names.union(before.custom_names))
    with suppress(Error):
        now = compat.text_of(connection, _RESET.format(custom=custom))
        has_no_tables = now.endswith("DISCARD TEMP")
        if has_no_tables and compat.text_of(connection, _HOLDS_SOMETHING) == "f":
            compat.execute(connection, f"{before.reset}; {_LET_GO}")
            session.resume = "" if now == before.reset else now
            return True
    session.must_stay = True
    return False


def resume(connection: Any) -> None:
    session: Session | None = connection.outbox_session
    if session and session.resume is not None:
        statements, session.resume = session.resume, None
        if statements:
            compat.execute(connection, statements)


class Settings(NamedTuple):
    """A session's settings as the statements that make them, and the custom names among them."""

    statements: str
    custom_names: str


def settings_when_new(alias: str) -> Settings:
    custom = ",".join(_custom_names(alias))
    with closing(connections[alias].copy()) as new:
        new.ensure_connection()
        return Settings(compat.text_of(new, _RESET.format(custom=custom)), custom)


def close_if_like_new(connection: Any, new: Settings) -> None:
    """Close an idle connection, unless its next user would miss something that it has."""
    is_idle = compat.status(connection) is TransactionStatus.IDLE
    if is_idle and connection.autocommit and not connection.in_atomic_block:
        with suppress(Error):
            now = compat.text_of(connection, _RESET.format(custom=new.custom_names))
            if now == new.statements and compat.text_of(connection, _HOLDS_SOMETHING) == "f":
                connection.close()


class UsedSessions:
    """The sessions that a handler has used, each with the state to return it to."""

    def __init__(self) -> None:
        self._used: dict[Any, Baseline] = {}

    def note(self, connection: Any) -> AbstractContextManager[None]:
        """Call it before each statement."""
        if connection not in self._used:
            self._used[connection] = before = baseline(connection)
            if getattr(connection, "outbox_session", True) is None:
                connection.outbox_session = Session(before)
        return nullcontext()

    def restore(self) -> None:
        used, self._used = self._used, {}
        if unfinished := [c.alias for c, before in used.items() if not _restore(c, before)]:
            raise TransactionManagementError(
                f"The handler left a transaction open on {unfinished[0]!r}, and it was rolled back."
            )


@contextmanager
def restoring() -> Iterator[None]:
    """Afterwards, resets each session that was used, unless it was in a transaction before."""
    used = UsedSessions()
    with ExitStack() as stack:
        stack.callback(used.restore)
        for each in connections.all():
            if each.vendor == "postgresql" and not each.in_atomic_block:
                stack.enter_context(compat.Interception(each, partial(used.note, each)))
        yield


def _restore(connection: Any, before: Baseline) -> bool:
    """Returns False if a transaction was still open."""
    with compat.keeping(connection):
        statements = before.reset
        if getattr(connection, "outbox_session", None):
            connection.outbox_session, statements = None, f"{statements}; {_LET_GO}"
        status = compat.status(connection)
        if status is TransactionStatus.IDLE and connection.autocommit:
            with suppress(Error):
                compat.execute(connection, statements)
                return True
        connection.close()
    if connection.in_atomic_block:
        connections[connection.alias] = fresh = connection.copy()
        fresh.settings_dict = connection.settings_dict
    return status in (TransactionStatus.IDLE, TransactionStatus.UNKNOWN)


@cache
def _custom_names(alias: str) -> list[str]:
    """The names that the host sets when it connects, or that its schema mentions."""
    texts = list(conf.session_settings())
    with compat.watched_copy(connections[alias], texts.append) as copy:
        texts.append(compat.text_of(copy, _MENTIONS))
    return sorted(set(_CUSTOM_NAME.findall(" ".join(texts).replace('"', ""))))
