"""The HTTP API, for the shop's own back end."""
