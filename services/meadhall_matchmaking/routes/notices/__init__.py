"""The routes of push and e-mail."""
