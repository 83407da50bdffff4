import os
from importlib import import_module

from django.apps import AppConfig


class BenchmarksConfig(AppConfig):
    name = "benchmarks"

    def ready(self) -> None:
        # Only this measurement's workflows, so that the relay serves no other's participants.
        if module := os.environ.get("BENCH_MODULE"):
            import_module(module)
