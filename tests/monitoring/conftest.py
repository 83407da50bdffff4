from tests.engine.conftest import operator, staff

__all__ = ["operator", "staff"]
