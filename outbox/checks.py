import re
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error
from django.db import connections, router

from outbox import consumers, routes, subscriptions
from outbox.models import Message


def check_databases(**kwargs: Any) -> list[CheckMessage]:
    errors: list[CheckMessage] = []
    if not settings.USE_TZ:
        errors.append(
            Error("Timers need aware datetimes.", hint="Set USE_TZ = True.", id="outbox.E001")
        )
    for alias in consumers.databases():
        users = ", ".join(c.destination for c in consumers.registered() if c.using == alias)
        users = users or "OUTBOX_DATABASES"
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


def check_subscriptions(**kwargs: Any) -> list[CheckMessage]:
    """An event that its publisher has no subscriber for goes nowhere, and says nothing."""
    errors: list[CheckMessage] = []
    destinations = {consumer.destination for consumer in consumers.registered()}
    for name, listed in subscriptions.declared().items():
        received = subscriptions.imported.get(name, listed)
        if isinstance(listed, str):
            problem = f"needs a list of types: [{listed!r}]"
        elif name not in destinations:
            problem = "is neither imported here nor in OUTBOX_ROUTES"
        elif set(received) != set(listed):
            problem = f"lists {sorted(listed)}, but its code receives {sorted(received)}"
        else:
            continue
        errors.append(Error(f"In OUTBOX_SUBSCRIPTIONS, {name!r} {problem}.", id="outbox.E010"))
    return errors


def check_routes(**kwargs: Any) -> list[CheckMessage]:
    hint = "Use ASCII letters, digits, '-', '_' and '.' in OUTBOX_SERVICE and OUTBOX_ROUTES."
    return [
        Error(f"{service!r} cannot name a service.", hint, id="outbox.E020")
        for service in (routes.here(), *routes.other_services())
        if not re.fullmatch(r"[\w.-]+", service, re.ASCII)
    ]
