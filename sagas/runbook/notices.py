"""Tells people by e-mail and by signed webhook. Notices go through the outbox."""

import json
import smtplib
from datetime import UTC, datetime
from typing import Any

import httpx
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.mail import send_mail
from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext as _
from standardwebhooks import Webhook

from outbox import Envelope, Subscriber, Unavailable
from sagas.engine.secrets import mask_for
from sagas.models import Saga
from sagas.runbook.intent import Intent
from sagas.runbook.subject import Effect

ESCALATED = "saga.escalated"
TIMEOUT_SECONDS = 10

# Two destinations, so that one's outage does not hold up the other.
mails = Subscriber("sagas:notice-mails", external=True)
webhooks = Subscriber("sagas:notice-webhooks", external=True)


def describe(assignee: str) -> list[Effect]:
    audience = [*_alert_emails(), *filter(None, [assignee])]
    effects = []
    if audience:
        effects.append(Effect("send", _("Mails %(people)s.") % {"people": ", ".join(audience)}))
    if _webhook_url():
        effects.append(Effect("send", _("Posts a notice to the webhook.")))
    return effects or [Effect("warn", _("Nobody is told: no alert address or webhook is set."))]


def escalated(intent: Intent, severity: str, assignee: str, saga: Saga) -> None:
    """For a bulk action, `saga` is the first of them."""
    page = ("bulk", intent.bulk.pk) if intent.bulk else ("saga", saga.pk)
    notice = {
        "sagaId": saga.id,
        "workflow": saga.workflow,
        "sagas": intent.bulk.total if intent.bulk else 1,
        "severity": severity.lower(),
        "assignee": assignee,
        "by": intent.actor,
        "reason": mask_for(saga)(intent.reason),
        "url": _admin_url(*page),
    }
    if recipients := list(dict.fromkeys([*_alert_emails(), *_email_of(assignee)])):
        mails.send(ESCALATED, {**notice, "to": recipients}, saga_id=saga.id)
    if _webhook_url():
        webhooks.send(ESCALATED, notice, saga_id=saga.id)


@mails.on(ESCALATED)
def _mail(message: Envelope) -> None:
    notice = message.data
    subject = _("[%(severity)s] %(by)s escalated %(sagas)s %(workflow)s saga(s)") % notice
    body = "\n\n".join(filter(None, [notice["reason"], notice["url"] or notice["sagaId"]]))
    try:
        send_mail(" ".join(subject.split()), body, None, notice["to"])
    except (smtplib.SMTPRecipientsRefused, smtplib.SMTPResponseException):
        raise
    except OSError as error:
        raise Unavailable(str(error)) from error


@webhooks.on(ESCALATED)
def _post(message: Envelope) -> None:
    now, message_id = datetime.now(UTC), str(message.message_id)
    body = json.dumps({"type": message.type, "timestamp": now.isoformat(), "data": message.data})
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(_setting("WEBHOOK_SECRET")).sign(message_id, now, body),
    }
    try:
        with httpx.stream(
            "POST", _webhook_url(), content=body, headers=headers, timeout=TIMEOUT_SECONDS
        ) as response:
            status = response.status_code
    except httpx.TransportError as error:
        raise Unavailable(type(error).__name__) from None
    # The URL may itself be a secret, so errors do not quote it.
    if status in (408, 429) or status >= 500:
        raise Unavailable(f"The webhook answered {status}")
    if not 200 <= status < 300:
        raise RuntimeError(f"The webhook answered {status}")


def _email_of(username: str) -> list[str]:
    model = get_user_model()
    users = model._default_manager.filter(**{model.USERNAME_FIELD: username}) if username else []
    return [email for user in users if (email := getattr(user, user.get_email_field_name(), ""))]


def _admin_url(model: str, pk: object) -> str:
    try:
        path = reverse(f"admin:sagas_{model}_change", args=[pk])
    except NoReverseMatch:
        return ""
    return str(getattr(settings, "SAGAS_SITE_URL", "")).rstrip("/") + path


def _alert_emails() -> list[str]:
    return list(_setting("EMAILS") or [])


def _webhook_url() -> str:
    return _setting("WEBHOOK_URL") or ""


def _setting(name: str) -> Any:
    return getattr(settings, f"SAGAS_ALERT_{name}", None)
