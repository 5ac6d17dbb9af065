"""Notices by Web Push and e-mail: what matchmaking, which words them, shares with the workers, which send them."""
