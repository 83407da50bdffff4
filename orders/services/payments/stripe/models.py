from django.db import models


class StripeIntent(models.Model):
    """The one PaymentIntent that an authorization's key may confirm.

    It is committed before the confirmation, so no row means that nothing can be held. Stripe's
    search could not say that, as it lags.
    """

    key = models.CharField(max_length=255, primary_key=True)
    reference = models.CharField(max_length=255, unique=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.reference
