"""`meadhall stats parquet`."""

import re
import signal
import sys
import time
from pathlib import Path

import click

from meadhall.destinations.destination import Destination, destination_at
from meadhall.destinations.faults import Fault
from meadhall.streams.store import Unavailable
from meadhall_gateway.cli.commands._options import server_settings
from meadhall_stats.lake.manifest import NotOurs
from meadhall_stats.lake.settings import LakeSettings
from meadhall_stats.lake.update import Update
from meadhall_stats.settings import StatsSettings
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import database_fault


@click.command()
@server_settings
@click.argument("place", metavar="DESTINATION")
@click.option("--follow", is_flag=True, help="Keep at it until stopped.")
@click.option(
    "--every",
    type=click.IntRange(1, 86_400),
    default=300,
    show_default=True,
    metavar="SECONDS",
    help="The pause between updates, with --follow.",
)
@click.option("--replace", is_flag=True, help="Write every file anew, and drop matches that this archive lacks.")
def parquet(place: str, follow: bool, every: int, replace: bool) -> None:
    """Bring Parquet files of matches, seats, decisions and events up to date, in a folder or at s3://BUCKET/PREFIX."""
    if place.strip() and not re.match(r"\w+:/|~", place):
        place = str(Path(place).absolute())
    destination = destination_at(LakeSettings.load().address_of(place), is_private=False)
    if follow:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        _update(destination, replace=replace)
        if follow:
            _follow(destination, every)
    except Fault as fault:
        raise click.ClickException(str(fault)) from None


def _follow(destination: Destination, pause_s: int) -> None:
    while True:
        time.sleep(pause_s)
        try:
            _update(destination, is_quiet=True)
        except NotOurs:
            raise
        except (Fault, Unavailable) as error:
            click.echo(f"Not updated, and tried again in {pause_s} s: {error}", err=True)


def _update(destination: Destination, *, replace: bool = False, is_quiet: bool = False) -> None:
    url = StatsSettings.load().database_url
    if fault := database_fault(url):
        raise Unavailable(fault)
    database = Database(url, time_limit_s=None)
    database.is_migrated = True
    update = Update(
        database,
        destination,
        on_wait=lambda: click.echo("Waiting for another run on this database.", err=True),
        on_written=lambda name: None if is_quiet else click.echo(name, err=True),
    )
    try:
        update.run(replace=replace)
    finally:
        database.engine.dispose()
    if update.written or update.removed or not is_quiet:
        counts = f"{update.written:,} of {update.files:,} files written, {update.removed:,} removed"
        click.echo(f"{destination.url} is up to date: {counts}.")
