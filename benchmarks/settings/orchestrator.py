"""The participant is behind the broker, and its database is out of reach."""

import os

from benchmarks.settings import *  # noqa: F403
from config.databases import read_databases

DATABASES, SERVICE_DATABASES = read_databases({"DATABASE_URL": os.environ["DATABASE_URL"]})
OUTBOX_ROUTES = {"effects": "effects"}
