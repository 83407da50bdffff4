from collections.abc import Iterable, Sequence

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _

from orders.models import ADDRESS_FIELDS, Order
from orders.templatetags.shop import money
from sagas.admin.readonly import ReadOnlyAdmin


@admin.register(Order)
class OrderAdmin(ReadOnlyAdmin):
    list_display = ("number", "status", "name", "amount", "saga_link", "created_at")
    list_filter = ("status", "channel")
    list_select_related = ("saga",)
    search_fields = ("number__iexact", "email__iexact", "id__exact")
    search_help_text = _("By order number, order id or the customer's e-mail.")
    ordering = ("-created_at",)
    fieldsets = (
        (None, {"fields": ("number", "id", "status", "reason", "money", "saga_link")}),
        (_("Items"), {"fields": ("line_table", "amount")}),
        (_("Customer"), {"fields": ("name", "email", *ADDRESS_FIELDS)}),
        (_("History"), {"fields": ("history_table",)}),
    )
    # The link to the customer's page would let anyone who may view an order cancel it.
    view_on_site = False

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: object = None
    ) -> HttpResponse:
        """The stock page lists edits made in the admin, and so would claim there is no history."""
        return redirect("admin:orders_order_change", object_id)

    @admin.display(description=_("total"), ordering="total")
    def amount(self, order: Order) -> str:
        return money(order.total, order.currency)

    @admin.display(description=_("saga"))
    def saga_link(self, order: Order) -> str:
        url = reverse("admin:sagas_saga_change", args=[order.saga_id])
        return format_html('<a href="{}">{}</a>', url, order.saga.state)

    @admin.display(description=_("lines"))
    def line_table(self, order: Order) -> str:
        headings = (_("SKU"), _("Name"), _("Quantity"), _("Unit price"), _("Total"))
        rows = (
            (
                line.sku,
                line.name,
                line.quantity,
                money(line.unit_price, order.currency),
                money(line.total, order.currency),
            )
            for line in order.lines.all()
        )
        return _table(headings, rows)

    @admin.display(description=_("changes"))
    def history_table(self, order: Order) -> str:
        headings = (_("When"), _("Who"), _("From"), _("To"), _("Why"))
        rows = (
            (
                date_format(localtime(change.history_date), "Y-m-d H:i:s"),
                change.actor,
                change.old_status,
                change.status,
                change.history_change_reason,
            )
            for change in order.history.order_by("history_id")
        )
        return _table(headings, rows)


def _table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    head = format_html_join("", '<th scope="col">{}</th>', ((heading,) for heading in headings))
    body = format_html_join("", f"<tr>{'<td>{}</td>' * len(headings)}</tr>", rows)
    return format_html("<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table>", head, body)
