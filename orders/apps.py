from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from orders.pages import privacy


class OrdersConfig(AppConfig):
    name = "orders"
    verbose_name = _("Orders")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        privacy.guard_logs()
