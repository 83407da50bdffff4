from django.core.exceptions import ImproperlyConfigured
from django.utils.module_loading import import_string

from outbox.messages import routes
from outbox.rates.rate import Rate
from outbox.transports import destinations
from sagas import conf
from sagas.protocol.command import Command
from sagas.protocol.handler import Handler
from sagas.protocol.lookups import destination_of
from sagas.protocol.names import check_name


class RemoteParticipant:
    """A participant whose code is in another service. The settings say how it is reached.

    Over HTTP, `rate` bounds the requests that are sent to it, as a `Participant`'s does its calls.
    """

    def __init__(self, name: str, *, rate: str | None = None) -> None:
        check_name("participant", name)
        self.name = name
        if routes.is_elsewhere(name) == (name in conf.http_participants()):
            raise ImproperlyConfigured(
                f"Say where the participant {name!r} runs, in one of two ways: its service in"
                " OUTBOX_ROUTES, or its URL in SAGAS_HTTP_PARTICIPANTS."
            )
        if name in conf.http_participants():
            parsed = None if rate is None else Rate.parse(rate, name, "default")
            # aiohttp takes a tenth of a second to load, which only projects that use it pay.
            destinations.register(import_string("sagas.http.transport.HttpTransport")(name, parsed))
        elif rate is not None:
            raise ImproperlyConfigured(
                f"Only the service that runs {name!r} knows when its calls begin. Give the rate"
                f" there: Participant({name!r}, rate={rate!r})."
            )
        else:
            destinations.register_remote(name)
            # For commands that were stored while its code was still imported here.
            destinations.register_remote(f"{name}:calls")
            destinations.register_remote(destination_of(name))

    def operation(self, name: str) -> Handler:
        """The handler that has this name there, for a step's action or compensation."""
        check_name("handler", name)
        elsewhere = self.name not in conf.http_participants()
        return Handler(self.name, name, self.name, self._refuse, elsewhere=elsewhere)

    def _refuse(self, command: Command) -> None:
        raise TypeError(f"The participant {self.name!r} is remote, so only a saga can call it.")
