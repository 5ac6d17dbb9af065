import re
from pathlib import Path
from typing import Any

import click
import msgspec

from meadhall.errors import Problem
from meadhall.hosting import hosted_ids
from meadhall.internal import InternalClient
from meadhall.operations import readings
from meadhall.streams import dead_letters, heartbeat, keys, shared_clock
from meadhall.streams.background import Background
from meadhall.streams.store import Store, is_unavailable
from meadhall_gateway.cli.admin import display, finished
from meadhall_gateway.cli.admin.auditing import log_act
from meadhall_gateway.cli.admin.connection import connect
from meadhall_gateway.cli.commands._moderation import audit_log, ban, key_commands, unban
from meadhall_gateway.cli.commands._options import server_settings

_MATCH_URL = re.compile(r"/v1/games/([^/]+)/matches/([^/?#]+)")
_ENTRY_ID = re.compile(r"[0-9]{1,18}-[0-9]{1,18}")
_as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")


class _Admin(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Problem as problem:
            raise click.ClickException(problem.detail) from None
        except Exception as error:
            if is_unavailable(error):
                raise click.ClickException(f"A store is away, and the command is safe to repeat: {error}") from None
            raise


@click.group(cls=_Admin)
@server_settings
def command() -> None:
    """Look at a running installation, and put it right."""


for _more in (key_commands, ban, unban, audit_log):
    command.add_command(_more)


@command.command()
@server_settings
@_as_json
def status(as_json: bool) -> None:
    """Show stores, roles, memory, lag and clocks.

    Exits with 1 if a store is away or a role has no process.
    """
    found = readings.Reader(connect()).status()
    click.echo(msgspec.json.encode(found) if as_json else display.status_text(found))
    raise SystemExit(0 if found.is_whole else 1)


@command.command()
@server_settings
@_as_json
def lag(as_json: bool) -> None:
    """Show what waits for each consumer group and worker."""
    found = readings.read_lag(connect())
    click.echo(msgspec.json.encode(found) if as_json else display.lag_text(found))


@command.command()
@server_settings
@click.argument("entry_id", metavar="[ID]", required=False)
def parked(entry_id: str | None) -> None:
    """List the entries that a group gave up on, or show one."""
    store = connect()
    if entry_id is not None:
        click.echo(display.entry_text(_parked_entry(store, entry_id)))
        return
    listed = dead_letters.parked(store)
    click.echo(display.parked_text(listed))
    if (more := store.redis.xlen(keys.PARKED) - len(listed)) > 0:
        click.echo(f"And {more} more.")


@command.command()
@server_settings
@click.argument("entry_ids", metavar="[ID]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Every entry that is parked now.")
def retry(entry_ids: tuple[str, ...], everything: bool) -> None:
    """Send parked entries to their group again."""
    if everything == bool(entry_ids):
        raise click.UsageError("Give either the ids of parked entries or --all.")
    store = connect()
    if everything:
        entries = dead_letters.parked(store, max(1, store.redis.xlen(keys.PARKED)))
    else:
        entries = [_parked_entry(store, entry_id) for entry_id in dict.fromkeys(entry_ids)]
    for entry in entries:
        dead_letters.retry(store, entry)
    log_act(store, "retry", {"count": len(entries)})
    click.echo(f"Sent again: {len(entries)}. One that fails again is parked under a new id.")


@command.command()
@server_settings
@click.argument("entry_ids", metavar="ID...", nargs=-1, required=True)
def discard(entry_ids: tuple[str, ...]) -> None:
    """Delete parked entries for good."""
    store = connect()
    entries = [_parked_entry(store, entry_id) for entry_id in dict.fromkeys(entry_ids)]
    for entry in entries:
        dead_letters.discard(store, entry)
    log_act(store, "discard", {"count": len(entries)})
    click.echo(f"Discarded: {len(entries)}.")


@command.command()
@server_settings
def freeze() -> None:
    """Stop the clocks of all matches. Moves are still taken."""
    store = connect()
    for tag in readings.match_tags(store):
        heartbeat.freeze(store, tag)
    log_act(store, "freeze")
    click.echo("All clocks are frozen, until `meadhall admin resume`.")


@command.command()
@server_settings
def resume() -> None:
    """Start the clocks again, from where they stood."""
    store = connect()
    for tag in readings.match_tags(store):
        heartbeat.resume(store, tag)
    log_act(store, "resume")
    click.echo("All clocks are running.")


@command.command("call-off")
@server_settings
@click.argument("match")
def call_off(match: str) -> None:
    """End a stuck match, which then counts for nothing.

    MATCH is its id or its URL.
    """
    store = connect()
    match_id = found[2] if (found := _MATCH_URL.search(match)) else match
    game = _game_of(store, match_id)
    reply = InternalClient(store.settings).rules(game, "POST", f"/internal/games/{game}/matches/{match_id}/call-off")
    if not reply.ok:
        raise click.ClickException(reply.json()["detail"])
    log_act(store, "call_off", {"match": match_id, "game": game})
    click.echo(f"{keys.match_url(game, match_id)} is over, at version {reply.json()['version']}.")


@command.command()
@server_settings
def rearchive() -> None:
    """Give a restored SQL database what Redis still holds."""
    from meadhall_matchmaking.accounts.admin import announce_identities

    store = connect()
    missing, kept = finished.tally_missing(store, InternalClient(store.settings))
    click.echo(f"Finished matches in Redis: {kept}. Missing from the archive, and now being sent to it: {missing}.")
    click.echo(f"Players announced again: {announce_identities(store)}. `meadhall admin lag` shows the progress.")
    log_act(store, "rearchive", {"count": missing})


@command.command()
@server_settings
@click.option("--older-than", "hours", type=click.FloatRange(0), required=True, metavar="HOURS")
def retire(hours: float) -> None:
    """Free Redis of finished matches ahead of their time.

    Each is dropped only once the archive has given back the same record.
    """
    from meadhall_workers.context import WorkerSettings

    store = connect()
    count = finished.retire_older(store, hours * 3600, WorkerSettings.load().keep_finished_s)
    log_act(store, "retire", {"count": count})
    click.echo(f"Retiring now: {count}. Back up the SQL database, which will hold their only copy.")


@command.command()
@server_settings
@click.option("--host", default="127.0.0.1", envvar="MEADHALL_HOST", show_default=True)
@click.option("--port", type=click.IntRange(1, 65535), default=9100, envvar="MEADHALL_METRICS_PORT", show_default=True)
@click.option(
    "--disk",
    "disks",
    type=click.Path(exists=True, readable=False, path_type=Path),
    multiple=True,
    help="A store's folder, whose free space is reported under its last name.",
)
def metrics(host: str, port: int, disks: tuple[Path, ...]) -> None:
    """Serve what `status` shows to Prometheus, at /metrics."""
    from meadhall.logs import configure_logging
    from meadhall_gateway.cli.admin.metrics import Installation, serve

    store = connect()
    configure_logging("admin", store.settings.log_level)
    shared_clock.follow(store, Background())
    try:
        serve(Installation(readings.Reader(store), disks), host, port)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from None


def _parked_entry(store: Store, entry_id: str) -> dead_letters.DeadLetter:
    found = dead_letters.parked(store, 1, first=entry_id) if _ENTRY_ID.fullmatch(entry_id) else []
    if not found or found[0].id != entry_id:
        raise click.ClickException(f"No entry {entry_id!r} is parked. `meadhall admin parked` lists them.")
    return found[0]


def _game_of(store: Store, match_id: str) -> str:
    for game in hosted_ids(store.settings) if keys.is_match_id(match_id) else ():
        if store.redis.exists(keys.match_log(keys.match_tag(game, match_id), match_id)):
            return game
    raise click.ClickException(f"No match {match_id!r} is running.")
