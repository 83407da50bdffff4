"""The saga of dbos_peer.py: four steps of one INSERT each, and every tenth fails at the third."""

from django.db import connections

from sagas import Command, Participant, Rejected, Step, Workflow

DATABASE = "inventory"
UNDO = {
    "reserve-inventory": "release-inventory",
    "authorize-payment": "void-payment",
    "create-delivery": "cancel-delivery",
}

effects = Participant("effects", using=DATABASE)


@effects.handler
def apply(command: Command) -> None:
    if command.step == "create-delivery" and command.data["number"] % 10 == 9:
        raise Rejected("delivery-refused")
    record(command, command.step)


@effects.handler
def undo(command: Command) -> None:
    record(command, UNDO[command.step])


def record(command: Command, effect: str) -> None:
    with connections[DATABASE].cursor() as cursor:
        cursor.execute(
            "INSERT INTO dbos_peer.effect (saga_id, step) VALUES (%s, %s) ON CONFLICT DO NOTHING",
            (command.data["number"], effect.replace("-", "_")),
        )


benchmark = Workflow(
    "benchmark",
    version=1,
    steps=[
        Step("reserve-inventory", apply, compensation=undo),
        Step("authorize-payment", apply, compensation=undo),
        Step("create-delivery", apply, compensation=undo),
        Step("confirm-order", apply, pivot=True),
    ],
)
