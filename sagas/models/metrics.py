from django.db import models
from django.utils.translation import gettext_lazy as _


class MetricDelta(models.Model):
    """What one commit counted. A row of its own, so that commits never wait on a counter."""

    at = models.DateTimeField()
    counts = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.counts)


class Overview(MetricDelta):
    """Gives the overview a line in the admin's index, which lists only models."""

    class Meta:
        proxy = True
        verbose_name = verbose_name_plural = _("overview")
        default_permissions = ()


class Figure(models.Model):
    name = models.TextField()
    workflow = models.TextField()
    label = models.TextField()
    value = models.BigIntegerField()

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.name} {self.workflow} {self.label}"


class MetricTotal(Figure):
    pk = models.CompositePrimaryKey("name", "workflow", "label")


class MetricBucket(Figure):
    pk = models.CompositePrimaryKey("minute", "name", "workflow", "label")
    minute = models.DateTimeField()
