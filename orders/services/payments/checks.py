from typing import Any

from django.core.checks import CheckMessage, Error
from django.core.exceptions import ImproperlyConfigured

from orders.services.payments.providers import provider


def check_provider(**options: Any) -> list[CheckMessage]:
    try:
        provider()
    except ImproperlyConfigured as error:
        return [Error(str(error), id="payments.E001")]
    return []
