"""Periods so short that pruning has to keep pace with the sagas."""

from datetime import timedelta

from benchmarks.settings import *  # noqa: F403

OUTBOX_HORIZON = SAGAS_KEEP_ENDED = timedelta(minutes=1)
