from django.db import models


class Customer(models.Model):
    credit = models.DecimalField(max_digits=12, decimal_places=2)

    def __str__(self) -> str:
        return f"Customer {self.pk}"


class Order(models.Model):
    # No foreign key: customers could live in another service's database.
    customer_id = models.BigIntegerField()
    total = models.DecimalField(max_digits=12, decimal_places=2)
    state = models.TextField(default="pending")
    rejection_reason = models.TextField(default="")

    def __str__(self) -> str:
        return f"Order {self.pk}"
