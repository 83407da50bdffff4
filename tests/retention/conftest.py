from tests.engine.conftest import clean_lab, operator, staff, supervisor

__all__ = ["clean_lab", "operator", "staff", "supervisor"]
