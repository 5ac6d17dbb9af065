import ipaddress
import os
import re
import signal
import sys
import time
from pathlib import Path
from typing import Any

import click

from meadhall.settings import Settings
from meadhall_gateway.backups import catalog, retention
from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.catalog import Backup
from meadhall_gateway.backups.destination import open_destination
from meadhall_gateway.backups.faults import BackupFault, explained
from meadhall_gateway.backups.settings import BackupSettings
from meadhall_gateway.backups.stores.redis_folders import RedisFolders
from meadhall_gateway.serve.data_folder import DataFolder

_data = click.option(
    "--data",
    "folder",
    type=Path,
    metavar="DIR",
    envvar="MEADHALL_DATA",
    callback=lambda _context, _parameter, path: path and DataFolder(path),
    help="The folder of a `meadhall serve`. Without it, the MEADHALL_* variables name the stores.",
)


class _Backups(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BackupFault as fault:
            raise click.ClickException(str(fault)) from None


@click.group(cls=_Backups)
def command() -> None:
    """Save the stores to MEADHALL_BACKUP_URL, and restore them."""


@command.command()
@_data
def create(folder: DataFolder | None) -> None:
    """Make a backup now, and delete those that have expired."""
    from meadhall_gateway.backups import saving

    destination = open_destination(settings := BackupSettings.load())
    if made := saving.save(settings, destination, folder, lambda warning: click.echo(warning, err=True)):
        click.echo(_line(made))
    retention.expire(destination, catalog.backups_in(destination), settings.backup_keep_days, time.time())


@command.command("list")
def list_backups() -> None:
    """Show the backups, the newest last."""
    destination = open_destination(BackupSettings.load())
    click.echo("\n".join(map(_line, catalog.backups_in(destination))) or f"{destination.url} has no backup.")


@command.command()
@_data
@click.option("--host", default="127.0.0.1", envvar="MEADHALL_HOST", show_default=True)
@click.option("--port", type=click.IntRange(1, 65535), envvar="MEADHALL_METRICS_PORT", help="For /metrics, /healthz.")
def schedule(folder: DataFolder | None, host: str, port: int | None) -> None:
    """Make a backup whenever one is due, until stopped."""
    from prometheus_client import start_http_server

    from meadhall.logs import configure_logging
    from meadhall_gateway.backups.schedule import Schedule

    settings = BackupSettings.load()
    configure_logging("backup", Settings.load(folder.environment() if folder else os.environ).log_level)
    backups = Schedule(settings, open_destination(settings), folder)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if port is not None:
        with explained(f"Cannot listen on {host}:{port}", OSError):
            start_http_server(port, host, backups.metrics)  # it answers at every path
    backups.run()


def _ids(_context: click.Context, _parameter: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", text)):
        raise click.BadParameter(f"{text!r} is not UID:GID.")
    return int(found[1]), int(found[2])


@command.command()
@_data
@click.argument("backup_id", metavar="[ID]", required=False)
@click.option("--replace", is_flag=True, help="Replace the data that is there.")
@click.option("--sql-only", is_flag=True, help="Leave Redis as it is.")
@click.option(
    "--volumes",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Holds the data folder of each Redis, master or replica.",
)
@click.option(
    "--master",
    "masters",
    type=ipaddress.ip_address,
    multiple=True,
    metavar="IP",
    help="On a cluster, the address of each master, in the order of their folders' names.",
)
@click.option("--owner", callback=_ids, metavar="UID:GID", help="Whom root gives Redis's files to.")
def restore(
    folder: DataFolder | None,
    backup_id: str | None,
    replace: bool,
    sql_only: bool,
    volumes: Path | None,
    masters: tuple[object, ...],
    owner: tuple[int, int] | None,
) -> None:
    """Restore the newest backup, or the one with that ID."""
    from meadhall_gateway.backups import restoring

    destination = open_destination(BackupSettings.load())
    backup_id, saved = restoring.choose(destination, backup_id)
    redis = None
    if saved.redis and not sql_only:
        redis = RedisFolders(_redis_folders(volumes, folder), [str(address) for address in masters], owner)
    restoring.restore(BackupFiles(destination, backup_id), saved, redis, folder, replace=replace)
    click.echo(f"Restored {'SQL and Redis' if redis else 'SQL alone'} from {backup_id}.")
    click.echo(f"Once it all runs, finish with `meadhall admin rearchive{f' --data {folder.path}' if folder else ''}`.")


def _redis_folders(volumes: Path | None, folder: DataFolder | None) -> list[Path]:
    if volumes is not None:
        with explained(f"Cannot read {volumes}", OSError):
            found = sorted(path for path in volumes.iterdir() if path.is_dir())
        if not found:
            raise BackupFault(f"{volumes} has no folder in it. It needs one for each Redis.")
        return found
    if folder is None or os.environ.get("MEADHALL_REDIS_URL"):
        raise BackupFault(
            "The Redis of MEADHALL_REDIS_URL is restored through its folder: add --volumes, or --sql-only."
        )
    return [folder.redis]


def _line(backup: Backup) -> str:
    start = f"{backup.id}  {sum(backup.sizes.values()) / 1e6:9.1f} MB"
    if (saved := backup.manifest) is None:
        return f"{start}  cannot be restored: {backup.fault}"
    stores = f"{saved.sql.kind} {'and Redis' if saved.redis else 'alone'}"
    return f"{start}  {stores}; players: {saved.sql.players}, finished matches: {saved.sql.matches}"
