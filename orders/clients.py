"""Whose requests and failed logins are counted together."""

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str | None:
    """Anyone can send the header, so only its last address, which our proxy added, is believed."""
    # Not django-ipware: it prefers a public address, even one that the client made up.
    addresses = request.headers.get(settings.CLIENT_IP_HEADER) or request.META.get("REMOTE_ADDR")
    return addresses.rpartition(",")[2].strip() if addresses else None
