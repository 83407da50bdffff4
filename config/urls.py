from importlib.util import find_spec

from django.contrib import admin
from django.urls import include, path

from config import health

admin.site.site_header = admin.site.site_title = "Saga Desk"

urlpatterns = [
    path("admin/", admin.site.urls),
    path("healthz", health.alive),
    path("readyz", health.ready),
]
if find_spec("orders.urls"):
    urlpatterns.append(path("", include("orders.urls")))
