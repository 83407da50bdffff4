import pytest

from tests.engine.lab import workflows


@pytest.fixture(autouse=True)
def clean_lab():
    workflows.seen.clear()
    workflows.posted.clear()
    workflows.post_office["open"] = True
