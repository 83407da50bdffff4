"""Settings for the worker of the one service that SERVICE names. DATABASE_URL is its own."""

import os

from django.core.exceptions import ImproperlyConfigured

from config import SERVICES
from config.apart.routes import ROUTES, SUBSCRIPTIONS
from config.common import *  # noqa: F403
from config.common import required
from config.databases import read_databases

OUTBOX_SERVICE = os.environ.get("SERVICE", "").strip().lower()
_own = ["PAYMENT_PROVIDER"] if OUTBOX_SERVICE == "payments" else []
_env = required("SERVICE", "DATABASE_URL", "CELERY_BROKER_URL", *_own)

if OUTBOX_SERVICE not in SERVICES:
    raise ImproperlyConfigured(f"SERVICE must be one of: {', '.join(SERVICES)}.")
OUTBOX_ROUTES = ROUTES
OUTBOX_SUBSCRIPTIONS = SUBSCRIPTIONS

INSTALLED_APPS = ["pgtrigger", "outbox", "sagas.service", f"orders.services.{OUTBOX_SERVICE}"]
DATABASES, SERVICE_DATABASES = read_databases({"DATABASE_URL": _env["DATABASE_URL"]})
CELERY_BROKER_URL = _env["CELERY_BROKER_URL"]

if OUTBOX_SERVICE == "payments":
    PAYMENT_PROVIDER = _env["PAYMENT_PROVIDER"].lower()
