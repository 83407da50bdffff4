"""Tells people by e-mail and by signed webhook. Notices go through the outbox."""

import smtplib
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.mail import send_mail
from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext as _

from outbox import Envelope, Subscriber, Unavailable
from outbox.webhooks import post
from sagas.models import Saga
from sagas.runbook.intent import Intent
from sagas.runbook.masks import Masks
from sagas.runbook.subject import Effect

ESCALATED = "saga.escalated"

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
        "reason": Masks([saga.id]).of(saga.id)(intent.reason),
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
    post(message, url=_webhook_url(), secret=_setting("WEBHOOK_SECRET"))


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
