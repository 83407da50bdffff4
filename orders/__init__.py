"""The order application: a shop whose orders run as sagas."""
