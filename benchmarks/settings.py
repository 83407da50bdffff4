"""The shipped settings, plus the benchmark's workflow and its count of queries."""

from config import settings as shipped
from config.settings import *  # noqa: F403

INSTALLED_APPS = [*shipped.INSTALLED_APPS, "benchmarks"]
MIDDLEWARE = ["benchmarks.desk.queries.counting", *shipped.MIDDLEWARE]
