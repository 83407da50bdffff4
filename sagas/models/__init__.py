from sagas.models.case import Case, CaseKind
from sagas.models.metrics import MetricBucket, MetricDelta, MetricTotal
from sagas.models.records import Ignored, IgnoredReply, Remark
from sagas.models.saga import ENDED_STATES, Saga, State

__all__ = [
    "ENDED_STATES",
    "Case",
    "CaseKind",
    "Ignored",
    "IgnoredReply",
    "MetricBucket",
    "MetricDelta",
    "MetricTotal",
    "Remark",
    "Saga",
    "State",
]
