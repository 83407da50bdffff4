"""A payment provider that moves no money and fails on request."""
