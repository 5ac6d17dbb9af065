"""Routes for running and following tournaments."""
