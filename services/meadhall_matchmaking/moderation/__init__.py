"""Reports, and what the operator and their moderators do about them."""
