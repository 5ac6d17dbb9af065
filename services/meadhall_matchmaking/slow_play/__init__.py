"""What a player asks of all their slow matches: time away, and having their only possible action played."""
