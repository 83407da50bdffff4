"""The addresses that workers put in mail. The shop's own views would import the services."""

from django.contrib import admin
from django.urls import include, path
from django.views import View

from orders.pages import STATUS_PAGE

urlpatterns = [
    path("admin/", admin.site.urls),
    path("", include(([path(STATUS_PAGE, View.as_view(), name="status")], "orders"))),
]
