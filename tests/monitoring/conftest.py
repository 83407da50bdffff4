from tests.engine.conftest import clean_lab, operator, staff

__all__ = ["clean_lab", "operator", "staff"]
