from functools import partial

from outbox import Unavailable
from outbox.consumers import Consumer, Setbacks
from outbox.handling import on_behalf_of
from outbox.pool import Pool
from outbox.secrecy import hiding
from outbox.sending import send
from sagas.http import client
from sagas.http.endpoints import endpoint_of
from sagas.masking import sensitive_values
from sagas.participants.answers import reply_to
from sagas.protocol import Request


class Poster(Consumer[Request]):
    """Posts each of a participant's requests, and stores the answer as its reply."""

    def __init__(self, name: str) -> None:
        self.endpoint = endpoint_of(name)
        super().__init__(name, "default", Request)
        self.threads = self.pool = Pool(name, self.endpoint.concurrency)

    def room(self) -> int:
        return self.pool.room()

    def consume(self, messages: list[Request]) -> Setbacks:
        setbacks: Setbacks = {}
        for request in messages:
            try:
                with hiding(sensitive_values([request.data, request.results], request.sensitive)):
                    answer = on_behalf_of(request, partial(client.ask, self.endpoint, request))
            except Unavailable as outage:
                setbacks[request.message_id] = outage
            else:
                send([reply_to(request, answer)], using=self.using)
        return setbacks
