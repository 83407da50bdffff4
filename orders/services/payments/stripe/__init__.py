"""Stripe as the payment provider. Only `client`, `provider` and `events` need its SDK."""
