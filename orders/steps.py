"""The names of the order saga's steps."""

RESERVE = "reserve-inventory"
AUTHORIZE = "authorize-payment"
DELIVER = "create-delivery"
CAPTURE = "capture-payment"
CONFIRM = "confirm-order"
NOTIFY = "send-confirmation"
