from importlib import import_module

from django.apps import AppConfig, apps


class ChoreographyConfig(AppConfig):
    name = "examples.choreography"

    def ready(self) -> None:
        for service in ("inventory", "payments", "delivery"):
            if apps.is_installed(f"orders.services.{service}"):
                import_module(f"{self.name}.{service}")
