from typing import Any

from django.apps import apps
from django.core.checks import CheckMessage, Error


def check_apps(**kwargs: Any) -> list[CheckMessage]:
    return [
        Error(f"Sagas need the app {name!r}.", "Add it to INSTALLED_APPS.", id="sagas.E001")
        for name in ("simple_history", "pgtrigger")
        if not apps.is_installed(name)
    ]
