# Imported with Django, so that every process can wake the workers.
from config.celery import app

__all__ = ["app"]
