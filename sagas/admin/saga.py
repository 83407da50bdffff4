from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from sagas.admin.readonly import ReadOnlyAdmin
from sagas.models import Case, IgnoredReply, Saga


@admin.register(Saga)
class SagaAdmin(ReadOnlyAdmin):
    list_display = ("key", "workflow", "state", "milestone", "current_step", "created_at")
    list_filter = ("state", "workflow")
    search_fields = ("key__exact", "id__iexact")
    ordering = ("-id",)
    exclude = ("data_digest",)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        saga = context["original"]
        remarks = dict(saga.remarks.values_list("version", "text"))
        context["trail"] = [
            (row, remarks.get(row.version, "")) for row in saga.history.order_by("version")
        ]
        return super().render_change_form(request, context, *args, **kwargs)


@admin.register(Case)
class CaseAdmin(ReadOnlyAdmin):
    list_display = ("saga", "kind", "step", "reason", "opened_at", "closed_at")
    list_filter = ("kind", ("closed_at", admin.EmptyFieldListFilter))


@admin.register(IgnoredReply)
class IgnoredReplyAdmin(ReadOnlyAdmin):
    list_display = ("type", "kind", "saga_id", "step", "received_at")
    list_filter = ("kind",)
