from datetime import timedelta
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.checks import CheckMessage, Error
from standardwebhooks import Webhook

from outbox import limits


def check_apps(**kwargs: Any) -> list[CheckMessage]:
    return [
        Error(f"Sagas need the app {name!r}.", "Add it to INSTALLED_APPS.", id="sagas.E001")
        for name in ("simple_history", "pgtrigger")
        if not apps.is_installed(name)
    ]


def check_alerts(**kwargs: Any) -> list[CheckMessage]:
    if getattr(settings, "SAGAS_ALERT_WEBHOOK_URL", ""):
        try:
            Webhook(getattr(settings, "SAGAS_ALERT_WEBHOOK_SECRET", ""))
        except Exception:
            hint = "Set SAGAS_ALERT_WEBHOOK_SECRET to 'whsec_' and 32 random bytes in base64."
            return [Error("The alert webhook has no usable secret.", hint, id="sagas.E002")]
    return []


def check_periods(**kwargs: Any) -> list[CheckMessage]:
    periods = {"OUTBOX_HORIZON": limits.horizon()}
    if (keep := getattr(settings, "SAGAS_KEEP_ENDED", None)) is not None:
        periods["SAGAS_KEEP_ENDED"] = keep
    return [
        Error(f"{name} is {period!r}.", "Give a positive timedelta.", id="sagas.E003")
        for name, period in periods.items()
        if not isinstance(period, timedelta) or period <= timedelta()
    ]
