"""Settings for real workers, with leases and limits short enough to wait out."""

from datetime import timedelta

from outbox import limits
from tests.settings import *  # noqa: F403

limits.LEASE = timedelta(seconds=1)
OUTBOX_TIME_LIMIT = 1.5
