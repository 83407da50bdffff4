"""The shipped settings, plus the benchmark's app. Each module here changes one thing more."""

from config import settings as shipped
from config.settings import *  # noqa: F403

INSTALLED_APPS = [*shipped.INSTALLED_APPS, "benchmarks"]
