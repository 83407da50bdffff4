from tests.desk.conftest import chief, desk, signed_in
from tests.engine.conftest import operator, staff, supervisor
from tests.orders.conftest import catalogue, place

__all__ = ["catalogue", "chief", "desk", "operator", "place", "signed_in", "staff", "supervisor"]
