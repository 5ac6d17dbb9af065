"""Saving and restoring each kind of store."""
