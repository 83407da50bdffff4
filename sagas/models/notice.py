from django.db import models


class Notice(models.Model):
    """People have been told of this cause, and are not told again while the row exists."""

    cause = models.TextField(primary_key=True)
    sent_at = models.DateTimeField()
    # It has gone away since, so a return would be news.
    cleared = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.cause
