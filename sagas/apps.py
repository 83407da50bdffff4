from django.apps import AppConfig
from django.core import checks
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _


class SagasConfig(AppConfig):
    name = "sagas"
    verbose_name = _("Sagas")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from outbox import dead_letters
        from sagas.checks import check_apps
        from sagas.engine import endings, parking, replies

        checks.register(check_apps)
        replies.Replies()
        endings.subscribe()
        dead_letters.reporters.append(parking.report)
        autodiscover_modules("workflows")
