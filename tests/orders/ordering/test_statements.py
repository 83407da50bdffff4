"""What an order asks of the databases, besides the engine's own work."""

import re
from decimal import Decimal
from uuid import uuid4

import pytest
from django.db.backends.utils import CursorWrapper

from config import PROJECT_DIR
from orders.services.inventory.catalogue import Listing, add_missing, find
from sagas import Step, Workflow
from sagas.testing import drain
from tests.orders.support import order_body

pytestmark = pytest.mark.django_db(databases="__all__")

THE_ENGINES = re.compile(r"\b(outbox|sagas)_|SAVEPOINT|RELEASE handler")


@pytest.mark.parametrize("lines", [1, 500])
def test_an_order_of_any_length_takes_as_few_statements(post, monkeypatch, mailoutbox, lines):
    skus = [f"S{number}" for number in range(lines)]
    add_missing(Listing(sku, sku, Decimal(1), "USD", 5) for sku in skus)
    execute, statements = CursorWrapper.execute, []

    def counted(cursor, statement, params=None):
        if not THE_ENGINES.search(statement):
            statements.append(statement)
        return execute(cursor, statement, params)

    monkeypatch.setattr(CursorWrapper, "execute", counted)
    assert post(order_body(**dict.fromkeys(skus, 2))).status_code == 202
    assert len(statements) == 7, statements
    statements.clear()
    drain()
    assert len(statements) == 20, statements
    [mail] = mailoutbox
    assert re.findall(r"2 x (\w+): \$2\.00", mail.body) == skus


def test_the_how_tos_handler_reserves_only_what_there_is(own_definitions, settings):
    page = (PROJECT_DIR / "docs/how-to/write-fast-handlers.md").read_text()
    code = re.search(r"```python\n(.*?)```", page, re.S)[1]
    # The shop has that name, and keeps its tables in a database of their own.
    using = settings.SERVICE_DATABASES["inventory"]
    exec(code.replace('("inventory")', f'("stockroom", using="{using}")'), names := {})
    add_missing([Listing("A", "A", Decimal(1), "USD", 3)])
    workflow = Workflow("reserving", version=1, steps=[Step("take", names["reserve"], pivot=True)])
    for key in "ab":
        workflow.start(key=key, data={"order": str(uuid4()), "sku": "A", "quantity": 2})
        drain()
    assert [workflow.get(key=key).state for key in "ab"] == ["COMPLETED", "FAILED"]
    assert find(["A"])["A"].available == 1
