import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, call_command

from benchmarks.measurements import MEASUREMENTS, Bench


class Command(BaseCommand):
    help = "Takes one measurement of Saga Desk, on empty databases, and prints it as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("measurement", choices=MEASUREMENTS)
        parser.add_argument("--sagas", type=int, required=True)
        parser.add_argument("--logs", type=Path, required=True)

    def handle(self, *args: Any, measurement: str, sagas: int, logs: Path, **options: Any) -> None:
        call_command("migrate_all", verbosity=0)
        self.stdout.write(json.dumps(MEASUREMENTS[measurement](Bench(logs), sagas)))
