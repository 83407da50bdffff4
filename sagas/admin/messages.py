"""Waiting messages and dead letters, which every participant's database has its own of."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from outbox import consumers
from outbox.models import DeadLetter, Message
from sagas.admin.readonly import ReadOnlyAdmin


class DatabaseFilter(admin.SimpleListFilter):
    title = _("database")
    parameter_name = "database"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(alias, alias) for alias in consumers.databases()]

    def value(self) -> str:
        chosen = super().value()
        return chosen if chosen in consumers.databases() else "default"

    def choices(self, changelist: Any) -> Iterator[Any]:
        # One query cannot span databases, so there is no "All".
        return (choice for choice in list(super().choices(changelist))[1:])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.using(self.value())


@admin.register(Message, DeadLetter)
class MessageAdmin(ReadOnlyAdmin):
    list_display = ("type", "destination", "saga_id", "created_at", "deliveries", "last_error")
    list_filter = (DatabaseFilter,)
    ordering = ("id",)
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        try:
            matching = self.get_queryset(request).filter(id=object_id)
        except ValidationError:
            return None
        return next((row for db in consumers.databases() for row in matching.using(db)), None)
