from django.contrib import admin

from orders.services.delivery.models import Country, Shipment
from sagas.admin.readonly import ReadOnlyAdmin


@admin.register(Country)
class CountryAdmin(ReadOnlyAdmin):
    list_display = ("code", "name", "served")
    list_filter = ("served",)
    search_fields = ("code__iexact", "name")
    ordering = ("code",)


@admin.register(Shipment)
class ShipmentAdmin(ReadOnlyAdmin):
    list_display = ("order_id", "status", "city", "country", "created_at")
    list_filter = ("status",)
    list_select_related = ("country",)
    search_fields = ("order_id__exact",)
