"""A page for each participant, with its rate, errors, latency, limits and pause, and their list."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from outbox import conf
from outbox.transports import destinations
from outbox.transports.remote import RemoteTransport
from sagas.admin import figures
from sagas.admin.desk import DeskAdmin
from sagas.admin.figures import FAULTS, Number
from sagas.admin.links import url
from sagas.decisions.decision import Result
from sagas.definition import registry
from sagas.monitoring import backlog, throttling
from sagas.monitoring.positions import Live
from sagas.monitoring.tallies import Counts, Period
from sagas.participants.consumers import Requests
from sagas.protocol.messages import Direction
from sagas.runbook import participants, restores

ANSWERS = (Result.DONE, Result.REJECTED)
ATTEMPTS = (*ANSWERS, *FAULTS)

_UNITS = (1, "s"), (60, "min"), (3600, "h")


class ParticipantsAdmin(DeskAdmin):
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("sagas.view_saga")

    def listing(self, request: HttpRequest) -> HttpResponse:
        period, context = figures.period_of(request)
        counts, paused = Counts.read(period, results=ATTEMPTS), participants.paused()
        rows = [
            {
                "name": name,
                "is_paused": name in paused,
                "limit": throttling.rate_of(name),
                "waiting": _commands(request, name, waiting),
                **_summary(counts.only(participant=name), period),
            }
            for name, waiting in sorted(participants.waiting().items())
        ]
        return self.page(request, "participants", _("Participants"), rows=rows, **context)

    def detail(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if (name := object_id) not in participants.names():
            raise Http404
        period, context = figures.period_of(request)
        counts = Counts.read(period, participant=name, results=ATTEMPTS)
        nodes = [
            (workflow, version, step.name)
            for (workflow, version), definition in sorted(registry.workflows.items())
            for step in definition.calls.values()
            if step.participant == name
        ]
        live = Live.read({workflow for workflow, _version, _node in nodes})
        outboxes, down = backlog.survey(restores.find())
        queues = [queue for outbox in outboxes.values() for queue in outbox.queues]
        own = participants.destinations()[name]
        return self.page(
            request,
            "participant",
            name,
            pause=participants.paused().get(name),
            chart=figures.over_time(counts, period),
            times=figures.by_time_taken(counts.only(*ANSWERS)),
            steps=list(_steps(nodes, counts, period, live)),
            limits=list(_limits(name)),
            waiting=_commands(request, name, participants.waiting()[name]),
            throttled=[
                each
                for each in backlog.throttled(outboxes.values())
                if each.name == name and each.reason != throttling.LIMIT
            ],
            lag=max((each.lag for each in queues if each.destination in own), default=None),
            down=down,
            live=live,
            **_summary(counts, period),
            **context,
        )


def _summary(counts: Counts, period: Period) -> dict[str, Number]:
    answers, calls = counts.only(*ANSWERS), figures.count(counts)
    return {
        "calls": calls,
        "rate": calls._replace(text=_rate(counts.total, period.now - period.since)),
        "errors": figures.share(counts.only(*FAULTS), counts.total, "bad"),
        "rejected": figures.share(counts.only(Result.REJECTED), counts.total, "warn"),
        "median": figures.percentile(answers, 50),
        "p95": figures.percentile(answers, 95),
    }


def _rate(calls: int, time: timedelta) -> str:
    """In the shortest unit that has a whole call in it."""
    rates = [(calls / time.total_seconds() * size, unit) for size, unit in _UNITS]
    rate, unit = next((each for each in rates if each[0] >= 1), rates[-1])
    text = number_format(f"{rate:.2g}") if rate < 10 else figures.whole(round(rate))
    return f"{text}/{unit}"


def _commands(request: HttpRequest, name: str, waiting: int) -> Number:
    may_see = waiting and request.user.has_perm("outbox.view_message")
    address = url("outbox_message_changelist", participant=name) if may_see else ""
    return Number(figures.whole(waiting), address, waiting)


def _steps(
    nodes: list[tuple[str, int, str]], counts: Counts, period: Period, live: Live
) -> Iterator[dict[str, Any]]:
    """Each step that calls it or did so, and its compensation if that was called."""
    counted = sorted({(f.workflow, int(f.version), f.node) for f in counts.figures})
    for workflow, version, node in dict.fromkeys([*nodes, *counted]):
        for direction in Direction:
            own = counts.only(
                workflow=workflow, version=str(version), node=node, direction=direction
            )
            if (is_action := direction is Direction.DO) or own.figures:
                yield {
                    "workflow": workflow,
                    "version": version,
                    "node": node,
                    "is_action": is_action,
                    "now": figures.now_at(live, workflow, version, node) if is_action else {},
                    **_summary(own, period),
                }


def _limits(name: str) -> Iterator[tuple[str, str]]:
    transport = destinations.transports.get(name)
    if not isinstance(transport, Requests | RemoteTransport):
        yield _("Rate and concurrency"), _("set in its own service")
        return
    yield _("Rate limit"), str(transport.rate or _("none"))
    if isinstance(transport, RemoteTransport):
        at_once = figures.whole(transport.concurrency)
    elif not any(handler.external for handler in transport.participant.handlers.values()):
        return
    elif transport.participant.concurrency:
        at_once = figures.whole(transport.participant.concurrency)
    else:
        at_once = _("%(calls)s, or %(threads)s if not async") % {
            "calls": figures.whole(conf.ASYNC_CALLS),
            "threads": conf.CALL_THREADS,
        }
    yield _("Calls at once, in each worker"), at_once
