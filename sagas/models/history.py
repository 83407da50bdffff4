"""The saga's audit trail. It holds codes and figures only, so it never needs erasing."""

from typing import Any

import pgtrigger
from django.db import models
from django.utils.translation import gettext_lazy as _
from simple_history.models import HistoricalRecords

from sagas.models.guards import NOT_PRUNING


class Audit(models.Model):
    """What a history row says beside the saga's own columns."""

    previous_state = models.TextField(_("previous state"))
    actor = models.TextField(_("actor"))
    event = models.TextField(_("event"))
    step = models.TextField(_("step"))
    direction = models.TextField(_("direction"))
    attempt = models.IntegerField(_("attempt"))
    outcome = models.TextField(_("outcome"))
    duration = models.DurationField(_("time since the previous change"))
    sent = models.TextField(_("message sent"))
    skipped = models.TextField(_("steps skipped"), db_default="")

    class Meta:
        abstract = True


class SagaHistory(HistoricalRecords):  # type: ignore[misc]
    # The host's simple-history settings must not reshape this table.
    _date_indexing = False

    def __init__(self, excluded_fields: list[str]) -> None:
        super().__init__(
            bases=[Audit],
            excluded_fields=excluded_fields,
            no_db_index=["id"],
            history_id_field=models.BigAutoField(),
            history_change_reason_field=models.TextField(),
            # A plain value: deleting a user would otherwise have to update the history.
            history_user_id_field=models.TextField(null=True),
        )

    def get_extra_fields(self, model: type[models.Model], fields: Any) -> dict[str, Any]:
        # simple-history names the app as the module, from which `manage.py shell` cannot import it.
        return {**super().get_extra_fields(model, fields), "__module__": model.__module__}

    def get_meta_options(self, model: type[models.Model]) -> dict[str, Any]:
        return {
            **super().get_meta_options(model),
            "app_label": "sagas",
            "default_permissions": ("view",),
            "ordering": ("-version",),
            "get_latest_by": "version",
            "constraints": [
                models.UniqueConstraint(fields=("id", "version"), name="sagas_history_version")
            ],
            "triggers": [
                pgtrigger.Protect(name="append_only", operation=pgtrigger.Update),
                pgtrigger.Protect(
                    name="only_pruned",
                    operation=pgtrigger.Delete,
                    condition=pgtrigger.Condition(NOT_PRUNING),
                ),
            ],
        }
