"""The example with the services apart. BASE_SETTINGS names the process's usual settings."""

import os
from importlib import import_module

_base = import_module(os.environ.get("BASE_SETTINGS", "config.settings"))
globals().update({name: value for name, value in vars(_base).items() if name.isupper()})

INSTALLED_APPS = [*_base.INSTALLED_APPS, "examples.choreography"]

OUTBOX_ROUTES = _base.OUTBOX_ROUTES | {"order-by-events.tracker": "orchestrator"}

# A publisher has none of these subscribers' code, so it is told what they listen to.
_EVENTS = {
    "inventory:order-events": ["order.created", "payment.declined", "payment.voided"],
    "payment:order-events": [
        *("inventory.reserved", "delivery.created", "delivery.refused", "delivery.cancelled"),
    ],
    "delivery:order-events": ["payment.authorized", "payment.lapsed"],
}
_LAST = ["payment.captured", "inventory.refused", "inventory.released"]
_ALL = [event for events in (*_EVENTS.values(), _LAST) for event in events]
OUTBOX_SUBSCRIPTIONS = _base.OUTBOX_SUBSCRIPTIONS | _EVENTS | {"order-by-events.tracker": _ALL}
