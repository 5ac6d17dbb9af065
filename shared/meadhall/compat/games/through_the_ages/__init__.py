"""What earlier releases built their English with. Only `meadhall.compat.aliases` leads here."""
