from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Every process that starts a saga needs the Celery app, to wake the workers.
        import_module("config.celery")
