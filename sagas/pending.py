from typing import Any


class Pending:
    """What an action returns when it has begun, and a callback will finish it.

    `details` is JSON. The saga shows it as `saga.steps[name].pending`, and a compensation that
    comes first gets it as `command.result`.
    """

    def __init__(self, **details: Any) -> None:
        self.details = details
