"""The SQL database of either kind. Its lock is what keeps two backups from running at once."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.manifest import Sql
from meadhall_gateway.backups.stores import sqlite
from meadhall_stats.settings import StatsSettings
from meadhall_stats.storage.database import Database


class LockedDatabase(Protocol):
    kind: str

    def has_data(self) -> bool:
        """Whether it knows of any player or match."""

    def save(self, backup_files: BackupFiles) -> Sql: ...

    def restore(self, saved: Sql, backup_files: BackupFiles) -> None:
        """Changes nothing unless all its files are sound."""


def locked(environment: Mapping[str, str]) -> AbstractContextManager[LockedDatabase]:
    """Raises `Busy` if another process has the lock, which ends with that process."""
    database = Database(StatsSettings.load(environment).database_url)
    if database.is_sqlite:
        return sqlite.locked(Path(database.engine.url.database or ""))
    from meadhall_gateway.backups.stores import postgres

    return postgres.locked(database.engine)
