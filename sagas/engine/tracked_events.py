from uuid import UUID

from outbox import Envelope, clock
from sagas.decisions.decide import decide
from sagas.decisions.events import Heard
from sagas.definition.workflow import Definition
from sagas.engine import start, store
from sagas.models import Saga


def record(tracker: Definition, key: str | int | UUID, event: Envelope) -> None:
    """In the subscriber's transaction. Whichever event arrives first starts the record."""
    try:
        flow_id = start.find(tracker.name, key).id
    except Saga.DoesNotExist:
        flow_id = start.start_many([(tracker, key, {})])[0].id
    flow = store.lock([flow_id])[flow_id]
    decision = decide(flow, tracker, Heard(event.type, event.data), clock.now())
    changes = store.Changes()
    changes.add(decision)
    if decision.ignored:
        data = None if flow.erased else event.data
        body = {"messageId": str(event.message_id), "type": event.type, "data": data}
        changes.keep_ignored(flow_id, decision.ignored, event.type, event.type, body)
    changes.write()
