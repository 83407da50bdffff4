"""The inventory service: the catalogue and its stock."""
