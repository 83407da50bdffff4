"""What an operator should know about each step of the order saga."""

from django.utils.translation import gettext_lazy as _

RESERVE = _(
    "Takes the order's items out of the available stock, all or none. If it keeps failing, check "
    "the inventory database; the saga retries by itself. Inventory > Reservations shows what the "
    "order holds. Releasing puts back only what is still held, so it is safe to repeat."
)
AUTHORIZE = _(
    "Holds the total on the customer's payment method; no money is taken. An outage at the "
    "provider needs no action, as the saga retries until its deadline. If the void is refused, "
    "the money is still held and the stock still reserved: find the order's id at the provider, "
    "clear the cause, then have the void sent again. The step's result is "
    '{"reference": "<the provider\'s id for the hold>"}.'
)
DELIVER = _(
    "Creates the shipment. It is rejected for a country that Delivery > Countries does not "
    "serve, and the order is then undone with no help. If it keeps failing, check the delivery "
    "database. Cancelling a shipment is safe to repeat."
)
CAPTURE = _(
    "Takes the money that is held: the point of no return. With no answer, the customer may "
    "already have paid, so never cancel the order on a guess. The saga keeps asking the provider "
    "and goes on by itself once it answers. Asking again uses the same key and cannot charge twice."
)
CONFIRM = _(
    "Marks the order confirmed. The customer has paid and still sees 'processing', so the order "
    "must go forward. If it keeps failing, check the main database. It is safe to repeat."
)
NOTIFY = _(
    "Mails the confirmation. The order is paid and confirmed; only the mail is missing. Check "
    "EMAIL_URL and the mail server. If the server refuses the address, reach the customer "
    "another way. A repeat can at worst send the mail twice."
)
