"""Payments as PaymentIntents with manual capture.

Stripe forgets idempotency keys after a day, and replays stale answers until then. So each call
reads the PaymentIntent first, and asks only for what is still missing.
"""

from collections.abc import Callable
from decimal import Decimal
from uuid import UUID

import stripe
from stripe import PaymentIntent

from orders.services.payments.provider import Charge, Declined, ProviderDown, Waiting
from orders.services.payments.stripe import amounts
from orders.services.payments.stripe.client import REFUSALS, client, moving_no_money, write
from orders.services.payments.stripe.models import StripeIntent

# An invalid request about anything else is our fault, and no reason to cancel an order.
CUSTOMERS_PARAMETERS = ("amount", "currency", "payment_method")


class InDoubt(Exception):
    pass


class Stripe:
    def __init__(self) -> None:
        api = client().v1
        self.intents, self.refunds = api.payment_intents, api.refunds

    def accepts(self, method: str) -> bool:
        return method.startswith("pm_") and method.isascii() and method.isidentifier()

    def can_charge(self, amount: Decimal, currency: str) -> bool:
        return amounts.is_exact(amount, currency)

    def authorize(self, key: str, charge: Charge, method: str, return_url: str = "") -> str:
        reference = _reference_for(key) or self._create(key, charge, method)
        intent = self._move(
            self._read(reference),
            ("requires_confirmation",),
            f"{key}:confirm",
            lambda options: self.intents.confirm(reference, {"return_url": return_url}, options),
        )
        return self._hold(key, intent)

    def find_authorization(self, key: str) -> str | None:
        reference = _reference_for(key)
        if reference is None:
            return None
        intent = self._read(reference)
        return None if intent.status == "requires_confirmation" else self._hold(key, intent)

    def find_hold(self, reference: str) -> Charge | None:
        try:
            intent = self._read(reference)
            order_id = UUID(intent.metadata["order"])
        except (stripe.InvalidRequestError, KeyError, ValueError):
            return None
        currency = intent.currency.upper()
        return Charge(order_id, amounts.from_units(intent.amount, currency), currency)

    def capture(self, key: str, reference: str, charge: Charge) -> None:
        intent = self._read(reference)
        if intent.amount != amounts.to_units(charge.amount, charge.currency):
            raise Declined("not-the-amount-held")
        intent = self._move(
            intent,
            ("requires_capture",),
            key,
            lambda options: self.intents.capture(reference, {}, options),
        )
        if not _is_captured(intent):
            raise InDoubt(f"The payment is still {intent.status}.")

    def find_capture(self, key: str, reference: str) -> bool:
        return self.find_hold(reference) is not None and _is_captured(self._read(reference))

    def void(self, key: str, reference: str) -> bool:
        intent = self._cancel(key, self._read(reference))
        if intent.status == "succeeded":
            raise Declined("payment-is-captured")
        return intent.latest_charge is not None

    def refund(self, key: str, reference: str) -> str:
        if refund := self.find_refund(key, reference):
            return refund
        # With no amount it is for all that is left, so a second one finds nothing to refund.
        params: stripe.params.RefundCreateParams = {
            "payment_intent": reference,
            "metadata": {"key": key},
        }
        try:
            made = write(key, lambda options: self.refunds.create(params, options))
        except REFUSALS as refusal:
            if refund := self.find_refund(key, reference):
                return refund
            raise Declined(refusal.code or "invalid-request") from refusal
        if made.status == "succeeded":
            return made.id
        if made.status in ("failed", "canceled"):
            raise Declined(f"refund-{made.status}")
        raise Waiting(made.id)

    def find_refund(self, key: str, reference: str) -> str | None:
        """Refunds made in Stripe's Dashboard count too."""
        taken = self._read(reference).amount_received
        with moving_no_money():
            refunds = list(self.refunds.list({"payment_intent": reference}).auto_paging_iter())
        alive = [refund for refund in refunds if refund.status not in ("failed", "canceled")]
        if alive and sum(refund.amount for refund in alive) >= taken:
            if all(refund.status == "succeeded" for refund in alive):
                return alive[0].id
            raise Waiting(alive[0].id)
        for refund in refunds:
            is_ours = refund.metadata and refund.metadata.to_dict().get("key") == key
            if is_ours and refund not in alive:
                raise Declined(f"refund-{refund.status}")
        return None

    def _create(self, key: str, charge: Charge, method: str) -> str:
        """An intent that is not confirmed holds nothing, so a spare one does no harm."""
        if not self.can_charge(charge.amount, charge.currency):
            raise Declined("amount-has-fractions")
        params: stripe.params.PaymentIntentCreateParams = {
            "amount": amounts.to_units(charge.amount, charge.currency),
            "currency": charge.currency.lower(),
            "payment_method": method,
            "allowed_payment_method_types": ["card"],
            "capture_method": "manual",
            "metadata": {"order": str(charge.order_id), "key": key},
        }
        try:
            with moving_no_money():
                intent = write(
                    f"{key}:create", lambda options: self.intents.create(params, options)
                )
        except REFUSALS as refusal:
            raise _refused(refusal) from refusal
        StripeIntent.objects.bulk_create([StripeIntent(key, intent.id)], ignore_conflicts=True)
        # If two calls raced, both go on with the first one's.
        return StripeIntent.objects.get(key=key).reference

    def _hold(self, key: str, intent: PaymentIntent) -> str:
        if intent.status in ("requires_capture", "succeeded"):
            return intent.id
        if intent.status in ("requires_action", "processing"):
            raise Waiting(intent.id, _action_url(intent))
        if intent.status not in ("requires_payment_method", "canceled"):
            raise InDoubt(f"The payment is still {intent.status}.")
        error = intent.last_payment_error
        # Whoever saw its 3-D Secure link could otherwise still pay it, for a cancelled order.
        self._cancel(f"{key}:cancel", intent)
        raise Declined((error and error.to_dict().get("code")) or "canceled")

    def _cancel(self, key: str, intent: PaymentIntent) -> PaymentIntent:
        if intent.status == "processing":
            raise InDoubt("A payment that is processing cannot be cancelled yet.")
        return self._move(
            intent,
            (
                *("requires_payment_method", "requires_confirmation"),
                *("requires_action", "requires_capture"),
            ),
            # A refusal is replayed, and may no longer hold once the status has changed.
            f"{key}:{intent.status}",
            lambda options: self.intents.cancel(intent.id, {}, options),
            to=("canceled", "succeeded"),
        )

    def _move(
        self,
        intent: PaymentIntent,
        sources: tuple[str, ...],
        key: str,
        request: Callable[[stripe.RequestOptions], PaymentIntent],
        to: tuple[str, ...] = (),
    ) -> PaymentIntent:
        """Make the request if the intent is in one of the sources. Return the intent as it is."""
        if intent.status not in sources:
            return intent
        try:
            return write(key, request)
        except REFUSALS as refusal:
            now = self._read(intent.id)
            if now.status == intent.status:
                raise _refused(refusal) from refusal
            if to and now.status not in to:
                raise InDoubt(f"The payment has just become {now.status}.") from refusal
            return now

    def _read(self, reference: str) -> PaymentIntent:
        with moving_no_money():
            return self.intents.retrieve(reference)


def _reference_for(key: str) -> str | None:
    return StripeIntent.objects.filter(key=key).values_list("reference", flat=True).first()


def _refused(error: stripe.CardError | stripe.InvalidRequestError) -> Exception:
    if isinstance(error, stripe.CardError) or error.param in CUSTOMERS_PARAMETERS:
        return Declined(error.code or "invalid-request")
    return ProviderDown(f"Stripe calls the request invalid: {error}")


def _is_captured(intent: PaymentIntent) -> bool:
    if intent.status == "canceled":
        lapsed = intent.cancellation_reason in ("automatic", "expired")
        raise Declined("authorization-lapsed" if lapsed else "payment-is-voided")
    if intent.status == "succeeded" and intent.amount_received != intent.amount:
        raise InDoubt("Someone has captured only a part of this payment.")
    if intent.status not in ("succeeded", "requires_capture", "processing"):
        raise Declined("nothing-is-held")
    return intent.status == "succeeded"


def _action_url(intent: PaymentIntent) -> str | None:
    action = intent.next_action
    redirect = action.redirect_to_url if action and action.type == "redirect_to_url" else None
    url = redirect.url if redirect else None
    # It becomes a link on the customer's page.
    return url if url and url.startswith("https://") else None
