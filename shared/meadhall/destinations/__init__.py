"""Places to keep files, for the backups and the statistics' Parquet: a folder, or a bucket of any S3 store."""
