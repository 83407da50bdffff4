from datetime import timedelta

from sagas import Tracker

RESERVED = ["order.created", "inventory.reserved"]
BOOKED = [*RESERVED, "payment.authorized", "delivery.created"]
GIVEN_BACK = ["payment.voided", "inventory.released"]

tracker = Tracker(
    "order-by-events",
    key=lambda event: event.data["order"],
    completed=[[*BOOKED, "payment.captured"]],
    undone=[
        ["order.created", "inventory.refused"],
        [*RESERVED, "payment.declined", "inventory.released"],
        [*RESERVED, "payment.authorized", "delivery.refused", *GIVEN_BACK],
        [*BOOKED, "payment.lapsed", "delivery.cancelled", *GIVEN_BACK],
    ],
    stall_after=timedelta(minutes=2),
    sensitive=["recipient", "line1", "line2", "city", "region", "postal_code"],
)
