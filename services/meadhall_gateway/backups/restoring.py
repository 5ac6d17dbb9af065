"""Putting a backup back. Everything is fetched and checked beside the data before any of the data changes."""

import os
from collections.abc import Mapping

from meadhall.destinations import disk
from meadhall.destinations.destination import Destination
from meadhall.settings import Settings
from meadhall.streams.store import Store
from meadhall_gateway.backups import catalog
from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.faults import BackupFault, Damaged, explained
from meadhall_gateway.backups.manifest import Manifest
from meadhall_gateway.backups.saving import FOLDER_FILES
from meadhall_gateway.backups.stores import database, redis_snapshots
from meadhall_gateway.backups.stores.redis_folders import RedisFolders
from meadhall_gateway.serve.data_folder import DataFolder
from meadhall_stats.storage.migrate import HEAD


def choose(destination: Destination, backup_id: str | None) -> tuple[str, Manifest]:
    """Without an id, the newest that finished. If that is damaged, going further back is the operator's choice."""
    backups = catalog.backups_in(destination)
    fitting = [backup for backup in backups if (backup.id == backup_id if backup_id else backup.has_finished)]
    if not fitting:
        raise BackupFault(f"{destination.url} has no backup{f' {backup_id!r}' if backup_id else ''}.")
    if (chosen := fitting[-1]).manifest is None:
        raise BackupFault(f"Backup {chosen.id} cannot be restored: {chosen.fault}. Name another; `list` shows them.")
    if chosen.manifest.sql.revision > HEAD:
        raise BackupFault(f"Backup {chosen.id} was written by a newer release of meadhall. Restore it with that one.")
    return chosen.id, chosen.manifest


def restore(
    backup_files: BackupFiles, saved: Manifest, redis: RedisFolders | None, folder: DataFolder | None, *, replace: bool
) -> None:
    """Without `redis`, SQL alone. `folder` is that of a `meadhall serve`."""
    if redis:
        redis.check_fit(saved.redis)
    environment = _claim(folder, redis is not None)
    with database.locked(environment) as sql:
        if sql.kind != saved.sql.kind:
            raise BackupFault(f"The backup is of {saved.sql.kind}, and cannot be restored to {sql.kind}.")
        occupied = ["the SQL database"] * sql.has_data() + [str(one) for one in (redis.with_data() if redis else ())]
        if occupied and not replace:
            raise BackupFault(f"There is data in {' and '.join(occupied)}. To replace it, add --replace.")
        try:
            with explained("Cannot write Redis's files", OSError):
                files = _fetch_files(backup_files, saved, folder, redis is not None)
                if redis:
                    redis.stage(saved.redis, backup_files)
            sql.restore(saved.sql, backup_files)
            with explained("SQL is restored, but not the rest; restore again with --replace", OSError):
                if redis:
                    redis.commit()
                if folder:
                    _put_files(folder, files)
        except Damaged as damage:
            raise Damaged(f"{damage} Nothing was changed. Name another; `list` shows them.") from None
        finally:
            if redis:
                redis.unstage()


def _claim(folder: DataFolder | None, with_redis: bool) -> Mapping[str, str]:
    """Makes sure that nothing is using what will be replaced. Returns the settings of the stores."""
    if folder:
        folder.claim()
        return {**os.environ, "MEADHALL_DATABASE_URL": os.environ.get("MEADHALL_DATABASE_URL") or _sqlite_url(folder)}
    if with_redis and redis_snapshots.is_running(Store(Settings.load())):
        raise BackupFault("Redis is running. Stop everything first (`docker compose stop`), or add --sql-only.")
    return os.environ


def _sqlite_url(folder: DataFolder) -> str:
    return f"sqlite:///{folder.database}"


def _fetch_files(
    backup_files: BackupFiles, saved: Manifest, folder: DataFolder | None, with_redis: bool
) -> dict[str, bytes]:
    """folder.json says which Redis wrote the folder, so beside Redis's own data the folder keeps its own files."""
    names = [name for name in FOLDER_FILES if folder and (with_redis or not (folder.path / name).exists())]
    return {name: b"".join(backup_files.get(saved.folder[name])) for name in names if name in saved.folder}


def _put_files(folder: DataFolder, files: Mapping[str, bytes]) -> None:
    disk.set_aside(folder.path, files)
    for name, content in files.items():
        disk.write(folder.path / name, [content])
    disk.sync(folder.path)
