"""The commands of `meadhall admin` that make keys, ban players and show the audit log."""

import re
from collections.abc import Callable

import click
import msgspec

from meadhall.moments import now_ms, rfc3339
from meadhall.players.directory import Identity
from meadhall_gateway.cli.admin import display
from meadhall_gateway.cli.admin.connection import connect
from meadhall_gateway.cli.commands._options import server_settings
from meadhall_matchmaking.accounts import names
from meadhall_matchmaking.moderation import admin_keys, audit, sanctions
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.storage.lobby import Lobby

LONGEST_LABEL = 80
_ALL = "all"
_UNITS_S = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


def _line(longest: int) -> Callable[[click.Context, click.Parameter, str | None], str | None]:
    def check(_context: click.Context, _parameter: click.Parameter, text: str | None) -> str | None:
        if text is not None and (len(text) > longest or names.is_blank(text) or any(map(names.is_control, text))):
            raise click.BadParameter(f"give one line of 1 to {longest} characters.")
        return text

    return check


def _seconds(_context: click.Context, _parameter: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    parts = re.fullmatch(r"([0-9]{1,9})([smhd])", text)
    seconds = int(parts[1]) * _UNITS_S[parts[2]] if parts else 0
    if not 0 < seconds <= sanctions.LONGEST_DAYS * _UNITS_S["d"]:
        raise click.BadParameter(f"give a length such as 30m, 12h or 7d, of at most {sanctions.LONGEST_DAYS}d.")
    return seconds


def _scopes(_context: click.Context, _parameter: click.Parameter, given: tuple[str, ...]) -> list[Scope]:
    wanted = {word.strip() for text in given for word in text.split(",")}
    if unknown := sorted(wanted - {_ALL, *Scope}):
        raise click.BadParameter(f"{unknown[0]!r} is none of {', '.join([*Scope, _ALL])}.")
    return [scope for scope in Scope if wanted & {scope, _ALL}]


_reason = click.option("--reason", callback=_line(audit.LONGEST_REASON), help="For the audit log.")


@click.group("keys")
@server_settings
def key_commands() -> None:
    """Make, list and revoke the keys to /v1/admin and the console."""


@key_commands.command()
@server_settings
@click.argument("label", callback=_line(LONGEST_LABEL))
@click.option(
    "--scope",
    "scopes",
    multiple=True,
    required=True,
    callback=_scopes,
    help=f"Any of {', '.join(Scope)}, separated by commas; or {_ALL}.",
)
def create(label: str, scopes: list[Scope]) -> None:
    """Make a key, and print it this once.

    LABEL says whose it is.
    """
    key, secret = admin_keys.create(Lobby(connect()), label, scopes, Warrant())
    click.echo(f"The key {key.id} has the scopes {', '.join(key.scopes)}. It is shown only now:", err=True)
    click.echo(secret)


@key_commands.command("list")
@server_settings
def list_keys() -> None:
    """List the keys, without their secrets."""
    rows = [
        [key.id, display.printable(key.label), ",".join(key.scopes), rfc3339(key.created_at)]
        for key in admin_keys.listed(Lobby(connect()))
    ]
    click.echo(display.table(["Id", "Label", "Scopes", "Made at"], rows) if rows else "There are no keys.")


@key_commands.command()
@server_settings
@click.argument("key_id", metavar="ID")
@_reason
def revoke(key_id: str, reason: str | None) -> None:
    """Make a key useless, at once."""
    admin_keys.revoke(Lobby(connect()), key_id, Warrant(reason=reason))
    click.echo(f"{key_id} is revoked.")


@click.command()
@server_settings
@click.argument("player")
@click.option("--for", "seconds", metavar="LENGTH", callback=_seconds, help="Such as 12h or 7d. By default, for good.")
@_reason
def ban(player: str, seconds: int | None, reason: str | None) -> None:
    """Refuse a player's tokens, and end their tickets and tables.

    PLAYER is their id. Their running matches are lost on time.
    """
    store = connect()
    until = now_ms() + 1000 * seconds if seconds else None
    who = _named(player, sanctions.set_banned(store, player, True, until, reason))
    click.echo(f"{who} is banned until {rfc3339(until)}." if until else f"{who} is banned.")


@click.command()
@server_settings
@click.argument("player")
@_reason
def unban(player: str, reason: str | None) -> None:
    """Let a banned player back in."""
    click.echo(f"{_named(player, sanctions.set_banned(connect(), player, False, reason=reason))} is not banned.")


@click.command("audit")
@server_settings
@click.option("--player", metavar="ID", help="Only the acts about this player.")
@click.option("--limit", type=click.IntRange(1, 100_000), default=50, show_default=True)
def audit_log(player: str | None, limit: int) -> None:
    """Show the newest entries of the audit log."""
    entries, _ = audit.page(Lobby(connect()), player, None, limit)
    rows = [
        [
            rfc3339(entry.at),
            entry.actor,
            entry.act,
            entry.player or "-",
            msgspec.json.encode(entry.details).decode() if entry.details else "-",
            display.printable(entry.reason or "-"),
        ]
        for entry in entries
    ]
    click.echo(display.table(["At", "Actor", "Act", "Player", "Details", "Reason"], rows) if rows else "It is empty.")


def _named(player: str, identity: Identity | None) -> str:
    if identity is None:
        raise click.ClickException(f"There is no player {player!r}. Give the id, which starts with p-.")
    return f"{display.printable(identity.name)} ({identity.id})"
