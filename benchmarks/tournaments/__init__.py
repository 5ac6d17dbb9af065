"""How fast tournaments are paired and started, and how well they find the strongest player."""
