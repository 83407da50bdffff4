from outbox.models import DeadLetter
from outbox.secrecy import without
from sagas.engine.secrets import mask_for
from sagas.masking import Mask
from tests.engine.helpers import run, with_databases
from tests.engine.lab.workflows import private

EMAIL = "joão'o@example.com"
CUSTOMER = {"email": EMAIL, "card": {"number": 4242424242424242}, "tier": "gold"}


@with_databases
def test_a_handlers_errors_and_logs_are_masked_even_under_another_name(caplog):
    saga = run(private, customer=CUSTOMER, book=["leak"])
    assert saga.last_error == 'RuntimeError: No mailbox for "•••"'
    assert "Mailing •••" in caplog.text and "Traceback" in caplog.text
    assert "example.com" not in caplog.text + saga.remarks.get().text


@with_databases
def test_errors_outside_handlers_are_masked(caplog):
    saga = run(private, customer=CUSTOMER, book=["ok"], on_end="error", seconds=100)
    stored = DeadLetter.objects.get().last_error + saga.cases.get().detail
    for text in (stored, caplog.text):
        assert "gold" in text and "example.com" not in text and "4242" not in text


@with_databases
def test_fields_are_masked_by_name_and_their_values_wherever_they_turn_up():
    saga = run(private, customer=CUSTOMER, book=["ok"], copy=[f"To {EMAIL.upper()}."])
    masked = mask_for(saga)(saga.data)
    assert masked["customer"] == {"email": "•••", "card": "•••", "tier": "gold"}
    assert masked["copy"] == ["To •••."]


def test_a_short_value_is_masked_only_where_it_stands_alone():
    assert without({"BR"}, "It broke in BR.") == "It broke in •••."


def test_ordinary_short_values_garble_no_code_id_or_amount():
    mask = Mask({"flat", "postcode"}, {"12", "-", "void"})
    assert (
        mask("void-refused, 12.50, a1-12-b2, flat 12") == "void-refused, 12.50, a1-12-b2, flat •••"
    )
    assert mask({"flat": "12", "quantity": "12"}) == {"flat": "•••", "quantity": "12"}
