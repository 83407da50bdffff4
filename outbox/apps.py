from django.apps import AppConfig
from django.core import checks
from django.utils.translation import gettext_lazy as _

from outbox import secrecy


class OutboxConfig(AppConfig):
    name = "outbox"
    verbose_name = _("Messages")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from outbox import subscriptions
        from outbox.checks import check_databases, check_relay, check_routes, check_subscriptions
        from outbox.front_desk import connect_services

        checks.register(check_databases)
        checks.register(check_relay)
        checks.register(check_routes)
        checks.register(check_subscriptions)
        secrecy.guard_logs()
        connect_services()
        subscriptions.connect()
