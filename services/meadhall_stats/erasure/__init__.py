"""Removes what the stores' files still hold of deleted accounts. `docs/operations/erasure.md` has the promise."""
