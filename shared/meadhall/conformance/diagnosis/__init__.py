"""Says what went wrong in a game's own terms: the class, and the mend."""
