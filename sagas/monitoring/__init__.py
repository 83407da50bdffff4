"""Metrics, health and notices. All are read from the databases, so every process agrees."""
