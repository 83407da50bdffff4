"""Moving money through the provider, and recording what it answers.

Call these outside any transaction. Each is safe to repeat with the same key, and a repeat or a
look-up also writes the record that a crash after the provider's answer left out.
"""

from dataclasses import asdict
from uuid import UUID

from orders.services.payments.models import Payment
from orders.services.payments.provider import Charge
from orders.services.payments.providers import provider


class UnknownHold(Exception):
    """The reference names no hold for this order."""


def authorize(key: str, charge: Charge, method: str) -> str:
    reference = provider().authorize(key, charge, method)
    _record_hold(reference, charge)
    return reference


def find_authorization(key: str, charge: Charge) -> str | None:
    reference = provider().find_authorization(key)
    if reference is not None:
        _record_hold(reference, charge)
    return reference


def capture(key: str, reference: str, charge: Charge) -> None:
    _check_hold(reference, charge)
    provider().capture(key, reference, charge)
    _record_outcome(reference, charge, Payment.Status.CAPTURED)


def find_capture(key: str, reference: str, charge: Charge) -> bool:
    captured = provider().find_capture(key, reference)
    if captured:
        _record_outcome(reference, charge, Payment.Status.CAPTURED)
    return captured


def void(key: str, reference: str, charge: Charge) -> None:
    _check_hold(reference, charge)
    provider().void(key, reference)
    _record_outcome(reference, charge, Payment.Status.VOIDED)


def was_held(order_id: UUID) -> bool:
    return Payment.objects.filter(order_id=order_id).exists()


def _check_hold(reference: str, charge: Charge) -> None:
    """A reference that a person typed may be missing, or another customer's."""
    if Payment.objects.filter(reference=reference, order_id=charge.order_id).exists():
        return
    if not reference or provider().find_hold(reference) != charge:
        raise UnknownHold
    _record_hold(reference, charge)


def reference_in(result: object) -> str:
    """The hold's reference in an authorization's result, which a person may have written."""
    reference = result.get("reference") if isinstance(result, dict) else result
    return reference.strip() if isinstance(reference, str) else ""


def _record_hold(reference: str, charge: Charge) -> None:
    # A late answer must not turn a captured or voided payment back into an authorized one.
    payment = Payment(reference=reference, **asdict(charge))
    Payment.objects.bulk_create([payment], ignore_conflicts=True)


def _record_outcome(reference: str, charge: Charge, status: Payment.Status) -> None:
    Payment.objects.bulk_create(
        [Payment(reference=reference, status=status, **asdict(charge))],
        update_conflicts=True,
        unique_fields=["reference"],
        update_fields=["status", "updated_at"],
    )
