"""Tournaments. Each is a log of events in the lobby, from which its state, standings and next step follow."""
