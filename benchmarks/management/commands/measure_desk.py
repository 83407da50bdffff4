import json
import os
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx
from django.contrib.auth.models import User
from django.core.management import BaseCommand, call_command
from django.test import Client

from benchmarks.desk import load, originals, pages, resend
from benchmarks.measurements import running_workers
from config.local.ports import HOST, bind
from config.local.processes import start_web
from orders.models import Order
from sagas.models import Act, Case, Saga

MOST_RESENT = 10_000


class Command(BaseCommand):
    help = "Fills empty databases, measures the desk on them, and prints the figures as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--sagas", type=int, required=True)
        parser.add_argument("--runs", type=int, required=True)
        parser.add_argument("--logs", type=Path, required=True)

    def handle(self, *args: Any, sagas: int, runs: int, logs: Path, **options: Any) -> None:
        call_command("migrate_all", verbosity=0)
        user = User.objects.create_superuser("operator")
        started, kinds = time.perf_counter(), originals.make(user)
        load.load(kinds, sagas)
        load.verify(sagas)
        originals.add_oddments(kinds)
        rows = {
            "sagas": sagas,
            "history rows": Saga.history.count(),
            "cases": Case.objects.count(),
            "log entries": Act.objects.count(),
        }
        load_s = time.perf_counter() - started
        drafted = resend.draft(user, MOST_RESENT)
        starts = [f"/admin/sagas/saga/{kind.order.saga_id}/change/" for kind in kinds.values()]
        starts.append(f"/admin/sagas/bulk/{drafted.pk}/change/")
        with _logged_in(user, logs) as client, running_workers(logs):
            timings = pages.crawl(client, ["/admin/", *starts], _search_terms(sagas), runs)
            resent = resend.measure(drafted, user)
            timings += [
                pages.measure(client, f"{timing['page']} (finished)", timing["url"], runs)[0]
                for timing in timings
                if timing["url"].startswith(starts[-1])
            ]
        report = {"rows": rows, "load_s": load_s, "pages": timings, "resend": resent}
        self.stdout.write(json.dumps(report))


def _search_terms(sagas: int) -> dict[str, str]:
    order = Order.objects.order_by("created_at")[sagas // 2]
    return {
        "saga id": str(order.saga_id),
        "order id": str(order.id),
        "order number": order.number.lower(),
        "e-mail": order.email,
        "no match": "no such thing",
    }


@contextmanager
def _logged_in(user: User, logs: Path) -> Iterator[httpx.Client]:
    session = Client()
    session.force_login(user)
    cookies = {name: cookie.value for name, cookie in session.cookies.items()}
    with ExitStack() as stack:
        listener = stack.enter_context(bind(0))
        stack.callback(start_web(listener, os.environ, logs / "web.log").stop)
        url = f"http://{HOST}:{listener.getsockname()[1]}"
        client = httpx.Client(base_url=url, cookies=cookies, timeout=120, trust_env=False)
        stack.enter_context(client)
        # Each of the web server's threads connects and compiles templates on its first requests.
        for _ in range(20):
            client.get("/readyz")
            client.get("/admin/")
        yield client
