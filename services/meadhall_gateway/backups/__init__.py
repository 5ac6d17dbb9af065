"""Backups of the SQL database and Redis, in an S3 store or a folder. `docs/operations/backups.md` is their manual."""
