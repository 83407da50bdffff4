from collections.abc import Callable
from functools import partial
from inspect import isasyncgenfunction, isgeneratorfunction
from typing import Any, overload

from asgiref.sync import iscoroutinefunction
from django.core.exceptions import ImproperlyConfigured

from outbox.messages import routes
from outbox.messages.payloads import clean
from outbox.rates.rate import Rate
from outbox.transports import destinations
from sagas.errors import Rejected
from sagas.participants.callbacks import call_back
from sagas.participants.consumers import CallingRequests, Rechecks, Reminders, Requests
from sagas.participants.handlers import Handlers
from sagas.participants.invoke import HandlerResult, rejected
from sagas.participants.lookups import Lookups
from sagas.protocol.handler import Function, Handler
from sagas.protocol.messages import Outcome
from sagas.protocol.names import check_name
from sagas.protocol.typed import with_typed_command


class Participant(Handlers):
    """A service that carries out steps, and keeps a ledger of them in the database `using`.

    `concurrency` bounds its calls to providers, in each worker process. By default it makes
    1,000 at once, of which 128 may be of handlers that are not async. `rate`, such as "5/s",
    "100/m" or "1000/h", bounds the calls of its handlers and status functions that begin in any
    such period, in all workers together.
    """

    def __init__(
        self,
        name: str,
        using: str = "default",
        *,
        concurrency: int | None = None,
        rate: str | None = None,
    ) -> None:
        check_name("participant", name)
        if concurrency is not None and concurrency < 1:
            raise ImproperlyConfigured(f"Participant {name!r} needs a concurrency of 1 or more.")
        parsed = None if rate is None else Rate.parse(rate, name, using)
        super().__init__(name, using, concurrency, parsed)
        self._calls_out = False
        destinations.register(Requests(name, self))
        # An orchestrator without this code cannot know whether there is a provider to ask.
        if routes.other_services():
            destinations.register(Lookups(self))

    def handler(self, function: Function) -> Handler:
        """A handler that touches only this participant's database, in a transaction."""
        return self._register(function)

    @overload
    def external(self, function: Function, /) -> Handler: ...

    @overload
    def external(self, /, *, status: Function | None = None) -> Callable[[Function], Handler]: ...

    def external(
        self, function: Function | None = None, /, *, status: Function | None = None
    ) -> Handler | Callable[[Function], Handler]:
        """A handler that calls a provider. `status` finds an earlier call by its key.

        Either may be `async def`. It then runs on an event loop, and is cancelled at its timeout.
        """
        if not self._calls_out:
            self._calls_out = True
            destinations.register(
                CallingRequests(self.calls, self), Reminders(self.reminders, self), Rechecks(self)
            )
            if not routes.other_services():
                destinations.register(Lookups(self))
        register = partial(self._register, external=True, status=status)
        return register(function) if function else register

    def complete(self, key: str, result: Any = None) -> bool:
        """Finish the pending step that has this `command.key`, in the caller's transaction.

        Returns False if it is too late, it has another result, or there is no such step.
        """
        answer = HandlerResult(Outcome.SUCCEEDED, clean(result, "The result"))
        return call_back(self, key, answer)

    def reject(self, key: str, reason: str, /, **details: Any) -> bool:
        """Like `complete`, but the step is rejected."""
        return call_back(self, key, rejected(Rejected(reason, **details)))

    def _register(
        self, function: Function, external: bool = False, status: Function | None = None
    ) -> Handler:
        name = getattr(function, "__name__", "")
        check_name("handler", name)
        if name in self.handlers:
            raise ImproperlyConfigured(
                f"Participant {self.name!r} has a duplicate handler {name!r}. Rename one function."
            )
        if any(isgeneratorfunction(f) or isasyncgenfunction(f) for f in (function, status)):
            raise ImproperlyConfigured(
                f"Handler {name!r} and its status function must return, and not yield."
            )
        is_async, status_is_async = _is_async(function), _is_async(status)
        if is_async and not external:
            raise ImproperlyConfigured(
                f"Handler {name!r} runs in a database transaction, which Django does not support in"
                f" async code. If it calls another system, decorate it with @{self.name}.external."
                " If not, make it a plain function, and use async_to_sync for any async code in it."
            )
        destination = self.calls if external else self.name
        self.handlers[name] = Handler(
            self.name,
            name,
            destination,
            with_typed_command(function),
            external,
            status and with_typed_command(status),
            is_async=is_async,
            status_is_async=status_is_async,
        )
        return self.handlers[name]


def _is_async(function: object) -> bool:
    """An object whose `__call__` is async counts too."""
    return iscoroutinefunction(function) or iscoroutinefunction(type(function).__call__)
