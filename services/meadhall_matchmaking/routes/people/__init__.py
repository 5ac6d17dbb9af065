"""Routes for finding other players, and for talking to them."""
