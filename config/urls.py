from django.contrib import admin
from django.urls import include, path

from config import health

admin.site.site_header = admin.site.site_title = "Saga Desk"

urlpatterns = [
    path("admin/", admin.site.urls),
    path("healthz", health.alive),
    path("", include("sagas.monitoring.urls")),
    path("", include("orders.urls")),
]
