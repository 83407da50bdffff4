from collections.abc import Callable
from importlib import import_module


def lazy_exports(package: str, **modules: str) -> Callable[[str], object]:
    """A package's `__getattr__`: Django imports apps before their models may be imported."""

    def export(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(modules[name]), name)

    return export
