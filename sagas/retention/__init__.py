"""Deletes what nothing can need any more, and erases personal data on request."""
