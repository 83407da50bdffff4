import gettext
import io
import re

import pytest
from babel.messages.extract import extract
from babel.messages.pofile import read_po
from django.utils.translation.template import templatize

from config import PROJECT_DIR
from orders.models import Order
from sagas.testing import drain
from tests.orders.support import order_body

CATALOGUE = PROJECT_DIR / "orders/locale/pt_BR/LC_MESSAGES/django.po"
PORTUGUESE = {"Accept-Language": "pt-BR,pt;q=0.9"}
KEYWORDS = {"_": None, "gettext": None, "ngettext": (1, 2), "pgettext_lazy": ((1, "c"), 2)}


def texts_in_the_source():
    for folder in ("config", "orders", "templates"):
        for path in (PROJECT_DIR / folder).rglob("*"):
            if path.suffix in (".py", ".html", ".txt"):
                source = path.read_text()
                if path.suffix != ".py":
                    source = re.sub(r"(?m)^\s+", "", templatize(source))
                found = extract("python", io.BytesIO(source.encode()), KEYWORDS)
                yield from ((context, text) for _line, text, _comments, context in found)


def test_every_text_is_translated_and_compiled():
    with CATALOGUE.open("rb") as po, CATALOGUE.with_suffix(".mo").open("rb") as mo:
        messages, compiled = [m for m in read_po(po) if m.id], gettext.GNUTranslations(mo)
    assert {(m.context, m.id) for m in messages} == set(texts_in_the_source())
    for message in messages:
        assert not message.fuzzy, message.id
        if message.pluralizable:
            assert tuple(compiled.ngettext(*message.id, n) for n in (1, 2)) == message.string
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            assert compiled.gettext(message.id) == message.string
        assert set(re.findall(r"%\(\w+\)\w", str(message.id))) == set(
            re.findall(r"%\(\w+\)\w", str(message.string))
        )


@pytest.mark.django_db(databases="__all__")
def test_mails_keep_the_orders_language_and_pages_follow_the_reader(
    api, client, catalogue, mailoutbox
):
    for key, (method, headers) in enumerate(
        [("pm_ok", PORTUGUESE), ("pm_declined", PORTUGUESE), ("pm_ok", {"Accept-Language": "ja"})]
    ):
        headers = headers | {"Idempotency-Key": str(key)}
        api.post("/api/orders", order_body(method), "application/json", headers=headers)
    drain()
    first, second, third = Order.objects.order_by("idempotency_key")
    mails = {mail.subject: mail.body for mail in mailoutbox}
    assert "Total: US$\xa025,00" in mails[f"Seu pedido {first.number} está confirmado"]
    assert "Seu pagamento foi recusado." in mails[f"Seu pedido {second.number} foi cancelado"]
    assert "Total: $25.00" in mails[f"Your order {third.number} is confirmed"]

    page = client.get(third.get_absolute_url(), headers=PORTUGUESE).text
    assert "Seu pedido está confirmado" in page
    assert "Brasil" in page
    answer = api.get(f"/api/orders/{second.id}/status", headers=PORTUGUESE).json()
    assert answer["guidance"].startswith("Seu pagamento foi recusado.")
    assert answer["reason"] == "payment-declined"
