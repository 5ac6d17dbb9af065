"""Which backups are deleted, and when."""

from meadhall.destinations.destination import Destination
from meadhall_gateway.backups import catalog, manifest
from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.catalog import Backup
from meadhall_gateway.backups.faults import Damaged

DAY_S = 86_400


def expire(destination: Destination, backups: list[Backup], keep_days: float, now: float) -> list[Backup]:
    """Keeps all of the last 24 hours, and each day's last whole one, up to `keep_days`. Returns what it deleted."""
    last_of_day = {backup.started_at // DAY_S: backup.id for backup in backups if backup.manifest}

    def is_kept(backup: Backup) -> bool:
        age_s = now - backup.started_at
        return age_s <= keep_days * DAY_S and (age_s <= DAY_S or backup.id in last_of_day.values())

    expired = [backup for backup in backups if not is_kept(backup)]
    if not any(backup.manifest and is_kept(backup) for backup in backups):
        # Backups have been failing. One stays however old it is, and the others go only once it has been read back.
        newest_first = reversed(expired) if len(expired) > 1 else ()
        spared = next((backup for backup in newest_first if _reads_back(destination, backup)), None)
        expired = [backup for backup in expired if spared and backup is not spared]
    for backup in expired:
        _delete(destination, backup)
    return expired


def clear_abandoned(destination: Destination, backups: list[Backup]) -> None:
    """Only under the database's lock, when nothing unfinished can still be on its way."""
    for name, upload in destination.unfinished():
        if catalog.moment_of(name) is not None:
            destination.abort(name, upload)
    for backup in backups:
        if not backup.has_finished:
            _delete(destination, backup)


def _reads_back(destination: Destination, backup: Backup) -> bool:
    if backup.manifest is None:
        return False
    try:
        BackupFiles(destination, backup.id).check(*backup.manifest.files)
    except Damaged:
        return False
    return True


def _delete(destination: Destination, backup: Backup) -> None:
    # The manifest first: what an interruption leaves is then cleared as abandoned.
    for name in sorted(backup.sizes, key=lambda name: name != manifest.NAME):
        destination.delete(f"{backup.id}/{name}")
