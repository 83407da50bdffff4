from django.contrib import admin

from orders.services.inventory.models import Product, Reservation
from sagas.admin.readonly import ReadOnlyAdmin


@admin.register(Product)
class ProductAdmin(ReadOnlyAdmin):
    list_display = ("sku", "name", "price", "currency", "available")
    search_fields = ("sku", "name")
    ordering = ("sku",)


@admin.register(Reservation)
class ReservationAdmin(ReadOnlyAdmin):
    list_display = ("order_id", "product", "quantity", "created_at", "released_at")
    list_select_related = ("product",)
    search_fields = ("order_id__exact", "product__sku__exact")
