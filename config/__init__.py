"""The Django project around the order application."""

from pathlib import Path

PROJECT_DIR = Path(__file__).resolve().parent.parent
SERVICES = ("inventory", "payments", "delivery")
