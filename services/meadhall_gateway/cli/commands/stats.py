import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from meadhall.engine.registry import game_ids, load_game
from meadhall.settings import Settings
from meadhall.streams.store import Store, is_unavailable
from meadhall_gateway.cli.commands._options import server_settings
from meadhall_gateway.cli.commands._parquet import parquet
from meadhall_stats.lobby import refresh_accounts
from meadhall_stats.rebuild import Rebuild, Superseded, archived_games
from meadhall_stats.settings import StatsSettings
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import database_fault, migrate

MOST_FAULTS_SHOWN = 10


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Exception as error:
            if is_unavailable(error) or isinstance(error, Superseded):
                raise click.ClickException(f"Stopped, with nothing lost: {error}") from None
            raise


@click.group(cls=_Group, commands=[parquet])
def command() -> None:
    """Look after the statistics database."""


@command.command()
@server_settings
def check() -> None:
    """Exit with 0 if the database is reachable and migrated, and with 1 if not."""
    _ready_database()
    click.echo("The database is reachable and migrated.")


@command.command("migrate")
@server_settings
def migrate_now() -> None:
    """Migrate the database now. The service also does this whenever it starts."""
    settings = StatsSettings.load()
    for warning in migrate(settings.database_url, settings.analyst_password):
        click.echo(warning, err=True)
    click.echo("The database is migrated.")


@command.command()
@server_settings
@click.option("--game", "chosen", multiple=True, help="Only this game; may be repeated.")
@click.option("--quick", is_flag=True, help="Use the tallies in the archive instead of replaying each record.")
def rebuild(chosen: tuple[str, ...], quick: bool) -> None:
    """Recompute all ratings and statistics from the archive, while the service carries on."""
    database = _ready_database()
    archived = archived_games(database)
    if unknown := sorted(set(chosen) - set(archived)):
        held = ", ".join(archived) or "none"
        raise click.BadParameter(f"the archive has no match of {unknown[0]!r}. Its games: {held}.", param_hint="--game")
    for game in chosen or archived:
        _rebuild_game(database, game, replay=not quick and game in game_ids())
    if not archived:
        click.echo("The archive is empty.")


@command.command("refresh-names")
@server_settings
def refresh_names() -> None:
    """Read every known player's account from Redis again, as is needed after restoring an older SQL backup."""
    click.echo(f"Read {refresh_accounts(_ready_database(), Store(Settings.load())):,} accounts.")


def _ready_database() -> Database:
    url = StatsSettings.load().database_url
    if fault := database_fault(url):
        raise click.ClickException(f"{fault[0].upper()}{fault[1:]}.")
    database = Database(url, time_limit_s=None)
    database.is_migrated = True
    return database


def _rebuild_game(database: Database, game: str, replay: bool) -> None:
    console, tenths_shown = Console(stderr=True), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(game, total=None)

        def show(done: int, total: int) -> None:
            nonlocal tenths_shown
            progress.update(bar, completed=done, total=total)
            if not console.is_terminal and (tenths := 10 * done // max(1, total)) > tenths_shown:
                tenths_shown = tenths
                click.echo(f"{game}: {done:,} of {total:,}", err=True)

        work = Rebuild(database, game, load_game(game) if replay else None, show)
        matches = work.run()
    click.echo(f"{game}: rebuilt from {matches:,} {'records' if replay else 'archived tallies'}.")
    if work.unreplayable:
        click.echo(f"  {len(work.unreplayable):,} could not be replayed, and kept their archived tallies:")
        for match_id, reason in list(work.unreplayable.items())[:MOST_FAULTS_SHOWN]:
            click.echo(f"  {match_id}: {reason}")
