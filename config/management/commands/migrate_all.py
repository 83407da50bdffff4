import secrets
from contextlib import ExitStack
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections, transaction


class Command(BaseCommand):
    help = "Applies the migrations to every database."

    def handle(self, *args: Any, **options: Any) -> None:
        refuse_shared_databases()
        for alias in connections:
            if options["verbosity"]:
                self.stdout.write(f"Database {alias}")
            call_command(
                "migrate",
                database=alias,
                interactive=False,
                verbosity=options["verbosity"],
                stdout=self.stdout,
            )


def refuse_shared_databases() -> None:
    """Catch two spellings of one address, such as localhost and 127.0.0.1.

    An advisory lock is local to its database, so only an alias at the same one finds it taken.
    """
    key = secrets.randbits(63)
    with ExitStack() as transactions:
        for alias in connections:
            transactions.enter_context(transaction.atomic(using=alias))
            with connections[alias].cursor() as cursor:
                cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [key])
                if cursor.fetchone() != (True,):
                    raise CommandError(
                        f"{alias.upper()}_DATABASE_URL reaches the same database as another URL. "
                        "Write both URLs alike, or give the service a database of its own."
                    )
