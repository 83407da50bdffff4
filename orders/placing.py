"""Placing an order: once for each idempotency key, in one transaction with its saga."""

from decimal import Decimal

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from psycopg.errors import UniqueViolation

from orders import lifecycle
from orders.errors import FieldError, InvalidOrder, KeyReused
from orders.fields import MAX_QUANTITY
from orders.models import Order, OrderLine
from orders.request import OrderRequest
from orders.services.delivery import shipping
from orders.services.inventory import catalogue
from orders.services.payments.providers import provider
from orders.workflows import order_workflow, saga_data


def place(request: OrderRequest, *, channel: str, key: str) -> Order:
    """Return the new order, or the one that this key has already placed."""
    # Before the catalogue is read: a repeat is answered the same whatever has changed since.
    same_key = Order.objects.filter(channel=channel, idempotency_key=key)
    if same_key.exists():
        earlier = same_key.get()
        if earlier.digest != request.digest():
            raise KeyReused(key)
        return earlier
    try:
        return _create(request, channel, key)
    except IntegrityError as error:
        if not _lost_a_race(error):
            raise
    return place(request, channel=channel, key=key)


def _lost_a_race(error: IntegrityError) -> bool:
    """Whether another order has just taken this key or, by chance, this random number."""
    cause = error.__cause__
    races = ("order_key_once", "order_number_once")
    return isinstance(cause, UniqueViolation) and cause.diag.constraint_name in races


def _create(request: OrderRequest, channel: str, key: str) -> Order:
    quantities = request.quantities()
    products = catalogue.find(quantities)
    if errors := _item_errors(request, products) + _payment_errors(request):
        raise InvalidOrder(errors)
    currency = products[request.items[0].sku].currency
    order = Order(
        channel=channel,
        idempotency_key=key,
        digest=request.digest(),
        currency=currency,
        shipping_fee=_shipping_fee(request.address.country, currency),
        language=get_language() or settings.LANGUAGE_CODE,
        **request.customer.model_dump(),
        **request.address.model_dump(),
    )
    lines = [
        OrderLine(
            order=order,
            sku=sku,
            name=products[sku].name,
            quantity=quantity,
            unit_price=products[sku].price,
        )
        for sku, quantity in quantities.items()
    ]
    order.total = sum((line.total for line in lines), order.shipping_fee)
    if not provider().can_charge(order.total, currency):
        message = _("The payment provider cannot charge fractions of %(currency)s.")
        raise InvalidOrder([FieldError("items", message % {"currency": currency})])
    with transaction.atomic():
        data = saga_data(order, quantities, request.payment_method)
        order.saga_id = order_workflow.start(key=str(order.id), data=data).id
        lifecycle.create(order, lines)
    return order


def _shipping_fee(country: str, currency: str) -> Decimal:
    fee = shipping.fees().get(country, shipping.Fee(Decimal("0.00"), currency))
    if fee.currency != currency:
        message = _("Shipping to this country is charged in %(fee)s, and the items in %(items)s.")
        currencies = {"fee": fee.currency, "items": currency}
        raise InvalidOrder([FieldError("address.country", message % currencies)])
    return fee.amount


def _item_errors(request: OrderRequest, products: dict[str, catalogue.Listing]) -> list[FieldError]:
    quantities = request.quantities()
    errors = []
    for index, item in enumerate(request.items):
        if item.sku not in products:
            message = _("There is no product %(sku)s.") % {"sku": item.sku}
            errors.append(FieldError(f"items[{index}].sku", message))
        elif quantities[item.sku] > MAX_QUANTITY:
            message = _("The lines for one product must add up to %(most)d or less.")
            errors.append(FieldError(f"items[{index}].quantity", message % {"most": MAX_QUANTITY}))
    if len({product.currency for product in products.values()}) > 1:
        errors.append(FieldError("items", _("All items must be priced in one currency.")))
    return errors


def _payment_errors(request: OrderRequest) -> list[FieldError]:
    if provider().accepts(request.payment_method):
        return []
    return [FieldError("payment_method", _("The payment provider has no such method."))]
