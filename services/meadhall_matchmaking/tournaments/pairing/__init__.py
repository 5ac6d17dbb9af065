"""Who sits with whom. Pure: the same field and seed always give the same round."""
