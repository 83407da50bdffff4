import re
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error
from django.db import connections, router

from outbox import consumers, routes
from outbox.models import Message


def check_databases(**kwargs: Any) -> list[CheckMessage]:
    errors: list[CheckMessage] = []
    if not settings.USE_TZ:
        errors.append(
            Error("Timers need aware datetimes.", hint="Set USE_TZ = True.", id="outbox.E001")
        )
    for alias in consumers.databases():
        users = ", ".join(c.destination for c in consumers.registered() if c.using == alias)
        if alias not in connections:
            problem, hint = "is not in DATABASES", "Add it, or correct using=."
        elif connections[alias].vendor != "postgresql":
            problem, hint = "is not PostgreSQL", "Use django.db.backends.postgresql."
        elif not router.allow_migrate_model(alias, Message):
            problem, hint = "gets no outbox tables", "Let your router migrate 'outbox' there."
        else:
            continue
        errors.append(
            Error(f"The database {alias!r}, used by {users}, {problem}.", hint, id="outbox.E002")
        )
    return errors


def check_routes(**kwargs: Any) -> list[CheckMessage]:
    hint = "Use ASCII letters, digits, '-', '_' and '.' in OUTBOX_SERVICE and OUTBOX_ROUTES."
    return [
        Error(f"{service!r} cannot name a service.", hint, id="outbox.E020")
        for service in (routes.here(), *routes.other_services())
        if not re.fullmatch(r"[\w.-]+", service, re.ASCII)
    ]
