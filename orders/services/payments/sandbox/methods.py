from django.db import models
from django.utils.translation import gettext_lazy as _


class Method(models.TextChoices):
    """The sandbox's payment methods, each labelled with what the provider does."""

    OK = "pm_ok", _("Accepts")
    SLOW = "pm_slow", _("Takes 5 seconds to authorize")
    DECLINED = "pm_declined", _("Declines")
    FLAKY = "pm_flaky", _("Is unavailable twice, then accepts")
    LOST_REPLY = "pm_lost_reply", _("Authorizes, and its answer is lost")
    UNAVAILABLE = "pm_unavailable", _("Is unavailable until fixed")
    VOID_FAILS = "pm_void_fails", _("Refuses to void until fixed")
    VOID_UNAVAILABLE = "pm_void_unavailable", _("Is unavailable for voids until fixed")
    CAPTURE_UNKNOWN = "pm_capture_unknown", _("Captures, then gives no answer until fixed")


FAULTY_UNTIL_FIXED = (
    Method.UNAVAILABLE,
    Method.VOID_FAILS,
    Method.VOID_UNAVAILABLE,
    Method.CAPTURE_UNKNOWN,
)
