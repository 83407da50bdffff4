"""The saga that cancels an order after it was confirmed."""
