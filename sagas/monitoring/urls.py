from django.urls import path

from sagas.monitoring import views

urlpatterns = [
    path("metrics", views.metrics, name="sagas-metrics"),
    path("readyz", views.ready, name="sagas-ready"),
]
