"""The `sagadesk` command: `manage.py` for an installed package."""

import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement


def main() -> None:
    if missing := missing_from("shop"):
        sys.exit(
            f"The order application needs the extra `shop` (missing: {', '.join(missing)}).\n"
            'Install the package again with it, as in: pip install "./path/to/sagadesk[shop]"'
        )
    # The wheel keeps config, orders and templates here, where they shadow nobody's modules.
    sys.path.insert(0, str(Path(__file__).parent / "project"))
    from config import cli

    cli.main()


def missing_from(extra: str) -> list[str]:
    return [
        needed.name
        for needed in map(Requirement, metadata.requires("django-sagadesk") or [])
        if needed.marker
        and needed.marker.evaluate({"extra": extra})
        and not any(metadata.distributions(name=needed.name))
    ]
