from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from examples.choreography.ordering import order_one
from orders.services.inventory import catalogue
from orders.services.payments.providers import sandbox_in_use
from orders.services.payments.sandbox.methods import Method


class Command(BaseCommand):
    help = "Publishes order.created for one item, and prints where the desk shows its flow."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--sku", default="MUG", type=str.upper)
        parser.add_argument("--method", default="pm_ok", choices=Method.values)
        parser.add_argument("--country", default="BR", type=str.upper)

    def handle(self, *args: Any, sku: str, method: str, country: str, **options: Any) -> None:
        if not sandbox_in_use():
            raise CommandError("This example runs only with PAYMENT_PROVIDER=sandbox.")
        product = catalogue.find([sku]).get(sku)
        if product is None:
            raise CommandError(f"There is no product {sku}.")
        order_id = order_one(product, method=method, country=country)
        sagas = reverse("admin:sagas_saga_changelist")
        self.stdout.write(f"{settings.SITE_URL}{sagas}?q={order_id}")
