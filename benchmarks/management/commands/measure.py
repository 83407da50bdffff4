import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils.module_loading import import_string

from benchmarks.harness import Bench


class Command(BaseCommand):
    help = "Takes one measurement of Saga Desk, on migrated databases, and prints it as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("function", help="its dotted path")
        parser.add_argument("sizes", type=json.loads, help="its keyword arguments, as JSON")
        parser.add_argument("--logs", type=Path, required=True)

    def handle(
        self, *args: Any, function: str, sizes: dict[str, Any], logs: Path, **options: Any
    ) -> None:
        figures = import_string(function)(Bench(logs), **sizes)
        self.stdout.write(json.dumps({"figures": figures}))
