"""The operator's desk. Its pages only read; every change goes through `sagas.runbook`."""

from sagas.admin import approvals, bulk, log, messages, orphans, overview, queue, saga

__all__ = ["approvals", "bulk", "log", "messages", "orphans", "overview", "queue", "saga"]
