"""Which subscribers receive which events."""

from collections.abc import Collection, Mapping

from django.conf import settings

# The types of each subscriber whose code this process has, wherever it runs.
imported: dict[str, Collection[str]] = {}


def declared() -> Mapping[str, Collection[str]]:
    """The types of subscribers in other services, whose code a publisher need not have."""
    return getattr(settings, "OUTBOX_SUBSCRIPTIONS", {})


def subscribers_of(event_type: str) -> list[str]:
    return [name for name, types in {**imported, **declared()}.items() if event_type in types]
