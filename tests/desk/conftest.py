import pytest
from django.test import Client

from tests.engine.conftest import operator, staff, supervisor

__all__ = ["operator", "staff", "supervisor"]


@pytest.fixture
def signed_in():
    """`signed_in(user)` is a client of that user's own."""

    def sign_in(user):
        client = Client()
        client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
        return client

    return sign_in


@pytest.fixture
def desk(signed_in, operator):
    return signed_in(operator)


@pytest.fixture
def chief(signed_in, supervisor):
    return signed_in(supervisor)
