"""Checks a workflow's shape when it is defined, which is at start-up."""

from collections import Counter
from collections.abc import Iterator

from django.core.exceptions import ImproperlyConfigured

from sagas.layout import Layout
from sagas.step import Unsaid


def check_steps(workflow: str, layout: Layout) -> None:
    if problems := list(_problems(layout)):
        raise ImproperlyConfigured("\n".join(f"Workflow {workflow!r}: {p}" for p in problems))


def _problems(layout: Layout) -> Iterator[str]:
    steps = layout.steps
    if not steps:
        yield "steps must be a list of one or more Step(name, handler, ...)."
    for name, count in Counter(step.name for step in steps).items():
        if count > 1:
            yield f"duplicate step name {name!r}. Rename one: steps are stored by name."
    pivots = [step for step in steps if step.pivot]
    if len(pivots) > 1:
        yield (
            f"more than one pivot ({', '.join(repr(step.name) for step in pivots)}). Keep"
            " pivot=True only on the first step that cannot be undone."
        )
    for step in pivots:
        if step.name in layout.branches:
            yield f"the pivot {step.name!r} is in a parallel group. Move it before or after it."
    turning_point = steps.index(pivots[0]) if pivots else len(steps)
    for step in steps[:turning_point]:
        if step.compensation is Unsaid.UNSAID:
            yield (
                f"step {step.name!r} may have to be undone, but has no compensation. Give it"
                " compensation=<handler>, write compensation=None if it needs none, or make"
                " it the pivot."
            )
    for step in steps[turning_point:]:
        if step.undo:
            yield (
                f"step {step.name!r} has a compensation that would never run: from the pivot"
                f" ({pivots[0].name!r}) on, steps only go forward. Remove it, or move the pivot."
            )
