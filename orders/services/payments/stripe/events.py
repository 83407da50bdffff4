"""Reading a request to the webhook."""

from typing import NamedTuple
from uuid import UUID

import stripe
from django.conf import settings


class BadEvent(Exception):
    pass


class Notice(NamedTuple):
    type: str
    data: dict[str, str | None]
    saga_id: UUID


def read(body: bytes, signature: str | None) -> Notice | None:
    """None for an event about anything that no saga asked for. Only ids are kept."""
    try:
        event = stripe.Webhook.construct_event(body, signature, settings.STRIPE_WEBHOOK_SECRET)
    except (stripe.SignatureVerificationError, ValueError) as error:
        raise BadEvent from error
    if not event.type.startswith(("payment_intent.", "refund.")):
        return None
    subject = event.to_dict()["data"]["object"]
    key = (subject.get("metadata") or {}).get("key", "")
    try:
        saga_id = UUID(key.partition(":")[0])
    except ValueError:
        return None
    data = {"key": key, "id": subject["id"], "payment_intent": subject.get("payment_intent")}
    return Notice(f"stripe.{subject['object']}.changed", data, saga_id)
