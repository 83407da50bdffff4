"""The shipped settings, plus the app that holds the benchmark's workflow."""

from config import settings as shipped
from config.settings import *  # noqa: F403

INSTALLED_APPS = [*shipped.INSTALLED_APPS, "benchmarks"]
