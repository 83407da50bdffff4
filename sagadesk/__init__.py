"""The `sagadesk` command: `manage.py` for an installed package."""

import sys
from importlib.util import find_spec
from pathlib import Path

SHOP_MODULES = (
    "babel",
    "email_validator",
    "environ",
    "gunicorn",
    "ninja",
    "pycountry",
    "whitenoise",
)


def main() -> None:
    if missing := [name for name in SHOP_MODULES if find_spec(name) is None]:
        sys.exit(
            f"The order application needs the extra `shop` (missing: {', '.join(missing)}).\n"
            'Install the package again with it, as in: pip install "./path/to/sagadesk[shop]"'
        )
    # The wheel keeps config, orders and templates here, where they shadow nobody's modules.
    sys.path.insert(0, str(Path(__file__).parent / "project"))
    from config import cli

    cli.main()
