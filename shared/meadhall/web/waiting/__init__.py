"""Ways for a caller to wait for news: a long poll, an event stream and a socket."""
