"""Locks sagas, asks `decide`, and commits what it says."""
