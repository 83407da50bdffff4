from django.db import models


class MetricDelta(models.Model):
    """What one commit counted. A row of its own, so that commits never wait on a counter."""

    at = models.DateTimeField()
    counts = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.counts)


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
