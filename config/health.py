"""/healthz and /readyz. They need no token, so the causes of failures go only to the log."""

import logging
from collections.abc import Callable
from functools import partial

from django.db import connections
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from config.celery import app

logger = logging.getLogger(__name__)


@never_cache
def alive(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


@never_cache
def ready(request: HttpRequest) -> JsonResponse:
    probes: dict[str, Callable[[], None]] = {
        **{f"database:{alias}": partial(_reach_database, alias) for alias in connections},
        "broker": _reach_broker,
    }
    checks = {name: _outcome(name, probe) for name, probe in probes.items()}
    if all(outcome == "ok" for outcome in checks.values()):
        return JsonResponse({"status": "ok", "checks": checks})
    return JsonResponse({"status": "unavailable", "checks": checks}, status=503)


def _outcome(name: str, probe: Callable[[], None]) -> str:
    try:
        probe()
    except Exception as error:
        logger.warning("%s is unreachable: %s", name, error)
        return "unreachable"
    return "ok"


def _reach_database(alias: str) -> None:
    with connections[alias].cursor() as cursor:
        cursor.execute("SELECT 1")


def _reach_broker() -> None:
    with app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
