"""The side of the protocol that does the work: handlers, and the ledger that guards them."""
