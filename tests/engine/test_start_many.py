from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections

from outbox import limits
from outbox.models import Message
from sagas import InvalidData, KeyConflict, ResourceBusy, Rollout, metrics
from sagas.models import Case, MetricTotal, Saga
from tests.engine.helpers import committing, effects, finish, with_databases
from tests.engine.lab.workflows import exclusive, narrow, trip, trip_2

pytestmark = with_databases


def stored():
    metrics.fold()
    started = sum(MetricTotal.objects.filter(name="started").values_list("value", flat=True))
    return {started, *(model.objects.count() for model in (Saga, Saga.history.model, Message))}


def test_sagas_come_back_in_order_and_run():
    sagas = trip.start_many([("b", {"x": 1}), (7, None), ("a", {})])
    assert [(saga.key, saga.data) for saga in sagas] == [("b", {"x": 1}), ("7", {}), ("a", {})]
    assert stored() == {3}
    assert {finish(saga).state for saga in sagas} == {"COMPLETED"}
    assert effects(sagas[0]) == ["book", "note", "hold", "pay", "tell"]
    assert trip.start_many([]) == []


def test_an_import_can_be_run_again_and_repeat_itself(django_assert_max_num_queries):
    items = [(number, {"n": number}) for number in range(2 * limits.BATCH + 1)]
    first = trip.start_many(items[::2])
    with django_assert_max_num_queries(8):
        again = trip.start_many(iter([*items, items[1]]))
    assert (again[:-1:2], again[-1]) == (first, again[1])
    assert stored() == {len(items)}


@pytest.mark.parametrize(
    ("last", "error"),
    [
        (("1", {"other": "data"}), KeyConflict),
        (("z", {"room": "r1"}), ResourceBusy),
        (("z", {"x": object()}), InvalidData),
    ],
)
def test_if_one_is_refused_none_starts(last, error):
    items = [(number, {"room": f"r{number}"}) for number in range(limits.BATCH + 1)]
    with pytest.raises(error, match=r"'1'|'z'|r1"):
        exclusive.start_many([*items, last])
    assert stored() == {0}


def test_a_repeat_opens_no_second_case():
    narrow.start(key="a")
    narrow.start_many([("a", None), ("b", None)])
    assert sorted(Case.objects.values_list("saga__key", flat=True)) == ["a", "b"]


def test_a_rollout_routes_each_saga():
    rollout = Rollout(trip, trip_2, to_new=lambda key, data: key == "new")
    sagas = rollout.start_many([("old", None), ("new", None)])
    assert [saga.current_step for saga in sagas] == ["book", "reserve"]


@committing
def test_imports_that_overlap_in_opposite_order_start_each_saga_once():
    def load(numbers):
        try:
            return {saga.id for saga in trip.start_many((number, None) for number in numbers)}
        finally:
            connections.close_all()

    with ThreadPoolExecutor() as threads:
        one, other = threads.map(load, [range(600), reversed(range(600))])
    assert one == other
    assert stored() == {600}
