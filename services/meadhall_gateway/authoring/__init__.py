"""Tools for a game's author: a new game's folder, and loading one that may hold mistakes."""
