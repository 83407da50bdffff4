import logging
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from outbox.payloads import describe
from outbox.secrecy import hiding
from sagas.engine.secrets import mask_for
from sagas.errors import Refused
from sagas.retention import erasure
from sagas.runbook.action import Action
from sagas.runbook.intent import Intent
from sagas.runbook.subject import Effect, Result, Subject

logger = logging.getLogger(__name__)


class Erasing(Action):
    def why_not(self, subject: Subject) -> str | None:
        if not subject.saga.ended:
            return "not-ended"
        return "open-case" if subject.cases else None

    def apply(self, subject: Subject, intent: Intent, params: Any) -> Result:
        if erasure.has_waiting_messages(subject.saga):
            raise Refused("messages-waiting")
        effects = [
            Effect("change", _("Blanks the saga's data, results, errors and notes, everywhere."))
        ]
        if subject.workflow.erasing:
            effects.append(Effect("change", _("Has the application erase its own records.")))
        warning = _("This cannot be undone. The key, the history and your reason are kept.")
        return Result([*effects, Effect("warn", warning)])

    def after_all(self, intent: Intent, params: Any, done: list[Subject]) -> None:
        with transaction.atomic():
            for subject in done:
                _tell_the_workflow(subject)
                erasure.erase(subject.saga)


def _tell_the_workflow(subject: Subject) -> None:
    # Only once, as the hook is promised the saga's data.
    if subject.workflow.erasing and not subject.saga.erased:
        with hiding(mask_for(subject.saga).secrets):
            try:
                subject.workflow.erasing(subject.saga)
            except Exception as error:
                logger.exception("on_erase failed for saga %s", subject.saga.id)
                raise Refused("error", describe(error)) from None
