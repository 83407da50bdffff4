"""The payments service as a saga participant."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from uuid import UUID

from django.conf import settings

from orders.services.payments import charging
from orders.services.payments.provider import Charge, Declined, ProviderDown
from sagas import Command, Participant, Rejected, Unavailable

payment = Participant("payment", using=settings.SERVICE_DATABASES["payments"])


@contextmanager
def _provider_errors(*, declined: str) -> Iterator[None]:
    try:
        yield
    except Declined as refusal:
        raise Rejected(declined, code=str(refusal)) from refusal
    except charging.UnknownHold as unknown:
        raise Rejected("unknown-hold") from unknown
    except ProviderDown as outage:
        raise Unavailable(str(outage)) from outage


def _charge(command: Command) -> Charge:
    data = command.data
    return Charge(UUID(data["order"]), Decimal(data["amount"]), data["currency"])


def find_authorization(command: Command) -> dict[str, str] | None:
    with _provider_errors(declined="payment-declined"):
        reference = charging.find_authorization(command.key, _charge(command))
    return None if reference is None else {"reference": reference}


@payment.external(status=find_authorization)
def authorize(command: Command) -> dict[str, str]:
    with _provider_errors(declined="payment-declined"):
        reference = charging.authorize(command.key, _charge(command), command.data["method"])
    return {"reference": reference}


def find_capture(command: Command) -> dict[str, str] | None:
    reference = command.data["reference"]
    with _provider_errors(declined="payment-declined"):
        captured = charging.find_capture(command.key, reference, _charge(command))
    return {"reference": reference} if captured else None


@payment.external(status=find_capture)
def capture(command: Command) -> dict[str, str]:
    reference = command.data["reference"]
    with _provider_errors(declined="payment-declined"):
        charging.capture(command.key, reference, _charge(command))
    return {"reference": reference}


@payment.external()
def void(command: Command) -> None:
    with _provider_errors(declined="void-refused"):
        charging.void(command.key, charging.reference_in(command.result), _charge(command))
