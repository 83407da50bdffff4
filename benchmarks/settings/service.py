"""The participant's own worker, with only its own database."""

import os

from config.common import *  # noqa: F403
from config.databases import read_databases

INSTALLED_APPS = ["pgtrigger", "outbox", "sagas.service", "benchmarks"]
DATABASES, SERVICE_DATABASES = read_databases(
    {"DATABASE_URL": os.environ["INVENTORY_DATABASE_URL"]}
)
CELERY_BROKER_URL = os.environ["CELERY_BROKER_URL"]
OUTBOX_SERVICE = "effects"
OUTBOX_ROUTES = {"effects": "effects"}
