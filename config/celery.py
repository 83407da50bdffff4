"""The Celery app: `celery -A config.celery worker` and `celery -A config.celery beat`."""

import os
from importlib.util import find_spec

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("sagadesk")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
if find_spec("sagas.celery"):
    from sagas.celery import configure

    configure(app)
