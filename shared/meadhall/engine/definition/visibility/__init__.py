"""Who may see each part of a state, declared once, and all that follows from it."""
