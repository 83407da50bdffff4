from outbox import clock
from outbox.consumers import inbox
from outbox.db.attempts import waiting
from outbox.db.transactions import limited_transaction
from outbox.errors import MissingHandler, Requeue
from outbox.transports.base import Failures
from outbox.transports.direct import Consumer
from sagas.decisions.decide import decide
from sagas.definition import registry
from sagas.engine import store, tracebacks
from sagas.models import Ignored
from sagas.protocol.messages import REPLIES, Reply
from sagas.redaction.sagas import mask_reply


class Replies(Consumer[Reply]):
    def __init__(self) -> None:
        super().__init__(REPLIES, "default", Reply)

    def consume(self, messages: list[Reply]) -> Failures:
        failures: Failures = {}
        locked = store.locking_fitting({reply.saga_id for reply in messages})
        marked = inbox.marking(messages)
        with limited_transaction("default", locked, marked) as last:
            (sagas, later), new = locked.result, marked.result
            changes, now = store.Changes(), clock.now()
            for reply in messages:
                if reply.saga_id in later:
                    failures[reply.message_id] = Requeue()
                    continue
                saga = sagas.get(reply.saga_id)
                if saga:
                    mask_reply(reply, saga)
                # Fewer people may see it than may see a reply that is held or ignored.
                trace, reply.traceback = reply.traceback, ""
                if reply.message_id not in new:
                    changes.ignore(reply, Ignored.DUPLICATE, erased=bool(saga and saga.erased))
                elif saga is None:
                    changes.ignore(reply, Ignored.ORPHAN)
                else:
                    try:
                        # It calls the workflow's own functions, which may hang.
                        with waiting("default", reply.message_id):
                            decision = decide(saga, registry.workflow_of(saga), reply, now)
                    except MissingHandler as error:
                        failures[reply.message_id] = error
                        continue
                    changes.add(decision)
                    if decision.ignored:
                        changes.ignore(reply, decision.ignored, erased=saga.erased)
                    elif trace and not saga.erased:
                        changes.tracebacks.append(tracebacks.of_reply(decision, reply, trace))
            inbox.unmark(REPLIES, failures.keys() & new, using="default")
            changes.write(last)
        return failures
