"""Telling players who are not looking, by push and e-mail; their addresses, and resetting a password."""
