import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission, User
from django.urls import reverse

from orders.services.payments.models import SandboxOutage, SandboxPayment
from sagas.testing import drain

pytestmark = pytest.mark.django_db(transaction=True, databases="__all__")

APPS = ("orders", "inventory", "payments", "delivery")
CONTROL = "/admin/payments/sandboxpayment/control/"


def test_every_record_can_be_read_and_none_changed(admin_client, place):
    order = place(name="<i>Ana</i>")
    drain()
    models = [model for model in admin.site._registry if model._meta.app_label in APPS]
    assert len(models) == 7
    for model in models:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pk = [model.objects.first().pk]
        listing = reverse(f"{name}_changelist")
        assert admin_client.get(listing).status_code == 200
        assert admin_client.get(listing, {"q": "no such thing"}).context["cl"].result_count == 0
        assert admin_client.get(reverse(f"{name}_change", args=pk)).status_code == 200
        assert admin_client.post(reverse(f"{name}_add")).status_code == 403
        assert admin_client.post(reverse(f"{name}_change", args=pk)).status_code == 403
        assert admin_client.post(reverse(f"{name}_delete", args=pk)).status_code == 403

    page = admin_client.get(f"/admin/orders/order/{order.id}/history/", follow=True).text
    assert f'href="/admin/sagas/saga/{order.saga_id}/change/"' in page
    assert "<td>MUG</td><td>Stoneware mug</td><td>2</td><td>$12.50</td><td>$25.00</td>" in page
    assert "<td>saga</td><td>pending</td><td>confirmed</td><td>confirm-order</td>" in page
    assert "<i>Ana" not in page
    assert order.token not in page
    for query in (order.number.lower(), "ANA@example.com", order.id):
        found = admin_client.get("/admin/orders/order/", {"q": query}).context["cl"].result_list
        assert list(found) == [order]


def test_the_sandbox_is_switched_only_by_those_allowed(client, place):
    place("pm_unavailable")
    place("pm_void_fails", "AQ")
    drain()
    user = User.objects.create(username="viewer", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_sandboxpayment"))
    client.force_login(user)
    assert client.post(CONTROL, {"outage": "on"}).status_code == 403
    assert not SandboxOutage.objects.exists()

    user.user_permissions.add(Permission.objects.get(codename="control_sandbox"))
    assert client.get(CONTROL, {"outage": "on"}).status_code == 405
    assert client.post(CONTROL, {"fix": "everything"}).status_code == 400
    assert "End the outage" in client.post(CONTROL, {"outage": "on"}, follow=True).text
    assert "Start an outage" in client.post(CONTROL, {"outage": "off"}, follow=True).text
    assert "Fixed 1 payment." in client.post(CONTROL, {"fix": "pm_void_fails"}, follow=True).text
    assert SandboxPayment.objects.get(faulty=True).method == "pm_unavailable"
