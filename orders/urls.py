from django.urls import include, path

from orders.pages import shop, status

pages = [
    path("", shop.shop, name="shop"),
    path("orders/<slug:token>/", status.page, name="status"),
    path("orders/<slug:token>/progress", status.progress, name="progress"),
    path("orders/<slug:token>/cancel", status.cancel, name="cancel"),
]

urlpatterns = [
    path("api/", include("orders.api.urls")),
    path("", include((pages, "orders"))),
]
