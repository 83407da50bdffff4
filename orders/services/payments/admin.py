from django.contrib import admin

from orders.services.payments.models import Payment, SandboxPayment
from orders.services.payments.providers import sandbox_in_use
from orders.services.payments.sandbox.admin import SandboxAdmin
from sagas.admin.readonly import ReadOnlyAdmin


@admin.register(Payment)
class PaymentAdmin(ReadOnlyAdmin):
    list_display = ("reference", "order_id", "amount", "currency", "status", "updated_at")
    list_filter = ("status",)
    search_fields = ("reference__exact", "order_id__exact")


if sandbox_in_use():
    admin.site.register(SandboxPayment, SandboxAdmin)
