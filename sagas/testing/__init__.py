"""Drives the real engine in a test, with no broker, no workers and no sleeping."""

from sagas.testing.driver import drain, reset_clock

__all__ = ["drain", "reset_clock"]
