"""Making one backup."""

import os
import time
from collections.abc import Callable
from contextlib import suppress

from meadhall.destinations import disk
from meadhall.destinations.destination import Destination
from meadhall.settings import Settings
from meadhall.streams.store import Store
from meadhall_gateway.backups import catalog, manifest, retention
from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.catalog import Backup
from meadhall_gateway.backups.faults import BackupFault, explained
from meadhall_gateway.backups.manifest import File, Manifest
from meadhall_gateway.backups.settings import BackupSettings
from meadhall_gateway.backups.stores import database, redis_snapshots
from meadhall_gateway.serve.data_folder import DataFolder

FOLDER_FILES = ("secret.key", "push.key", "folder.json")


def save(
    settings: BackupSettings,
    destination: Destination,
    folder: DataFolder | None,
    warn: Callable[[str], object],
    *,
    only_if_due: bool = False,
) -> Backup | None:
    """Of the folder's `meadhall serve`, or else of the stores that the environment names. None if it was not due."""
    # Read each time: `serve` gives its Redis another port at every start.
    environment = folder.environment() if folder else os.environ
    with database.locked(environment) as sql:
        earlier = catalog.backups_in(destination)
        if only_if_due and seconds_until_due(earlier, settings, time.time()) > 0:
            return None
        try:
            retention.clear_abandoned(destination, earlier)
        except BackupFault as fault:  # no reason to go without a backup
            warn(f"Unfinished backups could not be cleared. {fault}")
        if not sql.has_data() and any(backup.manifest and backup.manifest.sql.players for backup in earlier):
            raise BackupFault(
                f"This installation is empty, and its backups would displace those in {destination.url}. "
                "Restore one of them, or set another MEADHALL_BACKUP_URL."
            )
        masters = _masters(Settings.load(environment), folder) if settings.backup_redis else []
        backup_id = catalog.id_at(time.time())
        backup_files = BackupFiles(destination, backup_id)
        try:
            # SQL first: whatever the archive holds has then ended in Redis's snapshot too.
            contents = Manifest(
                sql=sql.save(backup_files),
                redis=redis_snapshots.save(masters, backup_files) if masters else [],
                folder=_save_files(folder, backup_files) if folder else {},
            )
            destination.write(f"{backup_id}/{manifest.NAME}", [manifest.encode(contents)])
        except BackupFault:
            with suppress(BackupFault):  # otherwise the next backup does it
                left = [backup for backup in catalog.backups_in(destination) if backup.id == backup_id]
                retention.clear_abandoned(destination, left)
            raise
    for backup in catalog.backups_in(destination):
        if backup.id == backup_id and backup.manifest:
            return backup
    raise BackupFault(f"{destination.url} took backup {backup_id}, but does not list it as it was written.")


def last_success(backups: list[Backup], now: float) -> float:
    """One that is dated in the future does not count: a clock that was wrong must not hold up the next."""
    return max((one.started_at for one in backups if one.manifest and one.started_at <= now), default=0.0)


def seconds_until_due(backups: list[Backup], settings: BackupSettings, now: float) -> float:
    return last_success(backups, now) + settings.backup_interval_s - now


def _masters(settings: Settings, folder: DataFolder | None) -> list[redis_snapshots.Master]:
    store = Store(settings)
    if folder and not redis_snapshots.is_running(store):
        raise BackupFault(f"The Redis of {folder.path} does not answer. Start `meadhall serve`, or copy the folder.")
    return redis_snapshots.masters_of(store)


def _save_files(folder: DataFolder, backup_files: BackupFiles) -> dict[str, File]:
    with explained(f"Cannot read {folder.path}", OSError):
        found = {name: list(disk.read(folder.path / name)) for name in FOLDER_FILES if (folder.path / name).exists()}
    return {name: backup_files.put(name, chunks) for name, chunks in found.items()}
