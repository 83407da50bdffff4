"""The delivery service: where the shop delivers, and its shipments."""
