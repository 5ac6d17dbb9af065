"""Reaching the Redis that is master now, and knowing that its replicas have what it was told."""
