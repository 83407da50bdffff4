"""The provider that `PAYMENT_PROVIDER` names. There is no fallback."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from orders.services.payments.provider import Provider
from orders.services.payments.sandbox.provider import Sandbox

PROVIDERS: dict[str, Callable[[], Provider]] = {"sandbox": Sandbox}


def provider() -> Provider:
    if settings.PAYMENT_PROVIDER not in PROVIDERS:
        raise ImproperlyConfigured(
            f"There is no payment provider called {settings.PAYMENT_PROVIDER!r}. "
            f"Set PAYMENT_PROVIDER to one of: {', '.join(PROVIDERS)}."
        )
    return PROVIDERS[settings.PAYMENT_PROVIDER]()


def sandbox_in_use() -> bool:
    return settings.PAYMENT_PROVIDER == "sandbox"
