from django.urls import include, path

from orders.pages import STATUS_PAGE, shop, status, stripe

pages = [
    path("", shop.shop, name="shop"),
    path(STATUS_PAGE, status.page, name="status"),
    path("orders/<slug:token>/progress", status.progress, name="progress"),
    path("orders/<slug:token>/cancel", status.cancel, name="cancel"),
    path("webhooks/stripe", stripe.webhook, name="stripe-webhook"),
]

urlpatterns = [
    path("api/", include("orders.api.urls")),
    path("", include((pages, "orders"))),
]
