from django.db import models
from django.utils.translation import gettext_lazy as _

from sagas.models.saga import Saga


class CaseKind(models.TextChoices):
    STUCK = "stuck", _("No answer")
    REJECTED = "rejected", _("Rejected")
    UNDONE = "undone", _("Undone unasked")
    PARKED = "parked", _("Message parked")
    CONTRADICTION = "contradiction", _("Contradicting reply")
    FAULT = "fault", _("Fault in the workflow")


class Case(models.Model):
    """Something about a saga that needs a person."""

    saga = models.ForeignKey(Saga, models.PROTECT, related_name="cases", verbose_name=_("saga"))
    kind = models.TextField(_("kind"), choices=CaseKind.choices)
    step = models.TextField(_("step"))
    direction = models.TextField(_("direction"))
    reason = models.TextField(_("reason"))
    detail = models.TextField(_("detail"))
    opened_at = models.DateTimeField(_("opened at"))
    closed_at = models.DateTimeField(_("closed at"), null=True)
    closed_by = models.TextField(_("closed by"))

    class Meta:
        verbose_name = _("case")
        verbose_name_plural = _("cases")
        default_permissions = ("view",)
        constraints = (
            models.UniqueConstraint(
                fields=("saga", "kind", "step", "direction"),
                condition=models.Q(closed_at=None),
                name="sagas_case_open_once",
            ),
        )

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.step}" if self.step else self.get_kind_display()
