"""The hard bot: `search` plans the king's turns, `assassins` the other side's, and `suspicion` reads the crowd."""
