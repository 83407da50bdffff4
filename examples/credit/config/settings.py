"""The least that a project needs to run sagas."""

import os

INSTALLED_APPS = ["simple_history", "pgtrigger", "outbox", "sagas", "credit"]

# The host, user and password come from libpq's own variables: PGHOST, PGUSER and so on.
DATABASES = {
    "default": {"ENGINE": "django.db.backends.postgresql", "NAME": os.environ["PGDATABASE"]}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_BROKER_URL = os.environ["CELERY_BROKER_URL"]
