"""Parquet files that follow the archive, in a folder or an S3 store. `docs/statistics/parquet.md` is their manual."""
