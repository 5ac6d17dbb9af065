"""How players find each other, and keep away from each other."""
