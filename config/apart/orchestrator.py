"""Settings for the orchestrator's worker and beat: no service's code, and no service's database."""

from config.apart.routes import ROUTES
from config.settings import *  # noqa: F403
from config.settings import DATABASES, INSTALLED_APPS

SERVICES_APART = True
OUTBOX_ROUTES = ROUTES

INSTALLED_APPS = [app for app in INSTALLED_APPS if not app.startswith("orders.services.")]
DATABASES = {"default": DATABASES["default"]}
SERVICE_DATABASES = {}
ROOT_URLCONF = "config.apart.links"
