from datetime import datetime, time
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.timezone import get_current_timezone
from django.utils.translation import gettext_lazy as _

from sagas.admin import export, values, words
from sagas.admin.desk import DeskAdmin, Routes
from sagas.admin.filters import Filter, choice, hidden, search
from sagas.admin.paging import Page
from sagas.models import Act, Saga
from sagas.models.search import HasWords
from sagas.runbook.finding import MOST_KEYS, matching
from sagas.runbook.masks import Masks


def _day(label: Any) -> forms.DateField:
    return forms.DateField(label=label, required=False, widget=forms.DateInput({"type": "date"}))


class LogFilter(Filter):
    q = search(_("A saga, a username, or words of a reason"))
    action = choice(_("Action"), words.ACTION_NAMES.items())
    outcome = choice(_("Outcome"), Act.Outcome.choices)
    first_day = _day(_("Since"))
    last_day = _day(_("Until"))
    bulk = hidden(_("Bulk action"), forms.IntegerField)

    def narrow(self, rows: QuerySet[Any], chosen: dict[str, Any]) -> QuerySet[Any]:
        rows = rows.filter(**{k: chosen[k] for k in ("action", "outcome", "bulk") if k in chosen})
        zone = get_current_timezone()
        if "first_day" in chosen:
            rows = rows.filter(at__gte=datetime.combine(chosen["first_day"], time.min, zone))
        if "last_day" in chosen:
            rows = rows.filter(at__lte=datetime.combine(chosen["last_day"], time.max, zone))
        if text := chosen.get("q"):
            about = Q(saga_id__in=saga_ids(text))
            rows = rows.filter(about | Q(actor=text) | Q(HasWords("reason", text)))
        return rows


def saga_ids(text: str) -> list[Any]:
    return list(Saga.objects.filter(matching(text)).values_list("id", flat=True)[:MOST_KEYS])


@admin.register(Act)
class LogAdmin(DeskAdmin):
    def routes(self) -> Routes:
        return {"export": ("export/", lambda request: self.read(request, self.export))}

    def listing(self, request: HttpRequest) -> HttpResponse:
        form = LogFilter(request)
        page = Page.of(request, form.apply(Act.objects.all()))
        masks = Masks.for_acts(page.rows)
        rows = [(act, masks.saga(act.saga_id), masks.of_act(act)(act.reason)) for act in page.rows]
        return self.page(request, "log", _("Log"), filter=form, page=page, rows=rows)

    def detail(self, request: HttpRequest, object_id: str) -> HttpResponse:
        act = self.find(object_id)
        masks = Masks.for_acts([act])
        mask = masks.of_act(act)
        return self.page(
            request,
            "act",
            words.word(act.action, "action"),
            act=act,
            saga=masks.saga(act.saga_id),
            why=mask(act.reason),
            detail=words.refusal(act.refusal, mask(act.detail)),
            params=values.parameters(act.params, mask),
            changes=values.changes(act.action, act.before, act.after, mask),
            body=mask(act.before) if act.after is None else None,
        )

    def export(self, request: HttpRequest) -> HttpResponse | StreamingHttpResponse:
        form = LogFilter(request)
        if not form.is_valid():
            return self.listing(request)
        return StreamingHttpResponse(
            export.lines(form.apply(Act.objects.all())),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": 'attachment; filename="saga-actions.csv"'},
        )
