"""`manage.py saga doctor`."""

from collections.abc import Iterator

from django.core.management.base import CommandError

from sagas.monitoring.doctor import ATTENTION, examine
from sagas.monitoring.health import OK

HELP = "say what is stopped or late, and how to mend it; exits with 1 if anything is"


def run() -> Iterator[str]:
    findings = examine()
    for name, status, mend, detail in findings:
        yield f"{status:<13}{name}" + (f" ({' '.join(detail.split())})" if detail else "")
        if mend:
            yield f"{'':<15}{mend}"
    if faults := [finding.name for finding in findings if finding.status not in (OK, ATTENTION)]:
        raise CommandError(f"To mend: {', '.join(dict.fromkeys(faults))}.")
