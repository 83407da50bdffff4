"""Saga Desk's measurements. Each takes a Bench and its sizes, and verifies before it returns."""
