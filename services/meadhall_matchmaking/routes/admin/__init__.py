"""`/v1/admin`: the routes for the operator's console and the operator's own backend."""
