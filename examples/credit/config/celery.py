import os

from celery import Celery

import sagas.celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("credit")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
sagas.celery.configure(app)
