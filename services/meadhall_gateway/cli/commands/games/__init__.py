"""The commands for playing, writing and trying games."""
