from django.db import models
from django.utils.translation import gettext_lazy as _


class Country(models.Model):
    code = models.CharField(_("code"), max_length=2, primary_key=True)
    name = models.CharField(_("name"), max_length=100)
    served = models.BooleanField(_("delivered to"))

    class Meta:
        verbose_name = _("country")
        verbose_name_plural = _("countries")

    def __str__(self) -> str:
        return self.name


class Shipment(models.Model):
    class Status(models.TextChoices):
        CREATED = "created", _("Created")
        CANCELLED = "cancelled", _("Cancelled")

    order_id = models.UUIDField(_("order"), unique=True)
    status = models.CharField(
        _("status"), max_length=16, choices=Status.choices, default=Status.CREATED
    )
    recipient = models.CharField(_("recipient"), max_length=200)
    line1 = models.CharField(_("address"), max_length=200)
    line2 = models.CharField(_("address, second line"), max_length=200, blank=True)
    city = models.CharField(_("city"), max_length=200)
    region = models.CharField(_("state or region"), max_length=200, blank=True)
    postal_code = models.CharField(_("postal code"), max_length=20)
    country = models.ForeignKey(Country, models.PROTECT, verbose_name=_("country"))
    items = models.JSONField(_("items"))
    created_at = models.DateTimeField(_("created at"), auto_now_add=True)
    cancelled_at = models.DateTimeField(_("cancelled at"), null=True, blank=True)

    class Meta:
        verbose_name = _("shipment")
        verbose_name_plural = _("shipments")

    def __str__(self) -> str:
        return f"#{self.pk}"
