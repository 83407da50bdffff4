from tests.engine.conftest import operator, staff, supervisor

__all__ = ["operator", "staff", "supervisor"]
