"""The settings of each worker when the services run apart. See docs/apart.md."""
