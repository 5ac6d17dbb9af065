"""Sending notices by Web Push and e-mail."""
