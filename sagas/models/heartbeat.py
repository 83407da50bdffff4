from django.db import models


class Heartbeat(models.Model):
    """When a worker, or beat, was last known to be working on a host."""

    pk = models.CompositePrimaryKey("kind", "host")
    kind = models.TextField()
    host = models.TextField()
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.kind} on {self.host}"
