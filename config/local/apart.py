"""The workers of a private stack whose services run apart, each with only what it needs."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from config import SERVICES
from config.local.environment import CHOICES, private_settings
from config.local.processes import BEAT, CELERY, WORKER
from config.local.servers import DATABASES, Servers

Program = tuple[tuple[str, ...], dict[str, str]]

SERVICE_WORKER = (*CELERY, "worker", "--concurrency", "1", "--without-gossip", "--without-mingle")

# The beginnings of variables' names.
FOR_WEB = (*DATABASES, "SERVICES_APART", "OPERATOR_PASSWORD", "STRIPE_")
# Of the services, only payments gets the provider's settings.
FOR_PAYMENTS = ("PAYMENT_PROVIDER", "STRIPE_")


def together(env: Mapping[str, str]) -> dict[str, Program]:
    return {"worker": (WORKER, dict(env)), "beat": (BEAT, dict(env))}


def apart(servers: Servers, env: Mapping[str, str]) -> dict[str, Program]:
    """`env` is the web server's. Each worker gets a login that opens one database."""
    orchestrator = {name: value for name, value in env.items() if not name.startswith(FOR_WEB)} | {
        "DJANGO_SETTINGS_MODULE": "config.apart.orchestrator",
        "DATABASE_URL": _own_login(servers, env["DATABASE_URL"], "ORCHESTRATOR_PASSWORD"),
    }
    services = {name: (SERVICE_WORKER, _of_service(servers, env, name)) for name in SERVICES}
    return together(orchestrator) | services


def _of_service(servers: Servers, env: Mapping[str, str], service: str) -> dict[str, str]:
    ours, prefix = {*private_settings(servers), *CHOICES}, service.upper()
    kept = {
        name: value
        for name, value in env.items()
        if (service == "payments" if name.startswith(FOR_PAYMENTS) else name not in ours)
    }
    return kept | {
        "DJANGO_SETTINGS_MODULE": "config.apart.service",
        "SERVICE": service,
        "DATABASE_URL": _own_login(servers, env[f"{prefix}_DATABASE_URL"], f"{prefix}_PASSWORD"),
        "CELERY_BROKER_URL": env["CELERY_BROKER_URL"],
    }


def _own_login(servers: Servers, url: str, secret: str) -> str:
    database = urlsplit(url).path.removeprefix("/")
    return servers.postgres.confined_url(database, servers.secrets[secret])
