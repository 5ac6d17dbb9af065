from typing import Any

import click

from meadhall.client import ApiError, Client, Unreachable
from meadhall_gateway.cli.commands._options import parse_options
from meadhall_gateway.cli.terminal.known_players import sign_in
from meadhall_gateway.cli.terminal.session import TerminalMatch


@click.command()
@click.argument("game_id", metavar="[GAME]", required=False)
@click.option("--server", default="http://127.0.0.1:8000", envvar="MEADHALL_SERVER", show_default=True)
@click.option("--name", help="Whom to play as. Each name's token is kept for the next time.")
@click.option("--token", envvar="MEADHALL_TOKEN", help="Play as the holder of this token instead.")
@click.option("--seats", help="With commas: me, open, bot:random, bot:easy, bot:hard.  [default: you and easy bots]")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A game option; may be repeated.")
@click.option("--rated", is_flag=True)
@click.option("--per-turn", "per_turn_s", type=click.IntRange(1), metavar="SECONDS", help="A clock for each turn.")
@click.option("--no-undo", is_flag=True, help="No action can be taken back.")
@click.option("--no-away", is_flag=True, help="Time away stops no clock.")
@click.option("--seed", help="Makes the chance of an unrated match repeatable.")
@click.option("--join", "table_id", metavar="TABLE", help="Take an open seat at this table.")
@click.option("--match", "match_url", metavar="MATCH_URL", help="Go back to a match, or watch it.")
def command(server: str, name: str | None, token: str | None, match_url: str | None, **table: Any) -> None:
    """Play any game in the terminal, against a running server."""
    server = server if "://" in server else f"http://{server}"
    try:
        with Client(server, token, retry_for_s=0) as client:
            games = client.games()
            client.transport.retry_for_s = 120
            if token is None:
                sign_in(client, name)
            TerminalMatch(client, match_url or _sit_down(client, games, **table)).play()
    except ApiError as error:
        raise click.ClickException(error.detail) from None
    except Unreachable as error:
        raise click.ClickException(f"{error} Is `meadhall serve` running there?") from None


def _sit_down(
    client: Client,
    games: list[dict[str, Any]],
    game_id: str | None,
    seats: str | None,
    options: tuple[str, ...],
    rated: bool,
    seed: str | None,
    table_id: str | None,
    per_turn_s: int | None = None,
    no_undo: bool = False,
    no_away: bool = False,
) -> str:
    if table_id is not None:
        table = client.join_table(table_id)
    else:
        game_id = game_id or _ask_for_game(games)
        players = next((game["min_players"] for game in games if game["id"] == game_id), 2)
        wanted = [seat.strip() for seat in seats.split(",")] if seats else ["me"] + ["bot:easy"] * (players - 1)
        table = client.create_table(
            game_id,
            wanted,
            options=parse_options(options),
            rated=rated,
            seed=seed,
            clock=per_turn_s and {"per_turn_s": per_turn_s},
            # Left out unless wanted, since an older server refuses them.
            allow_undo=False if no_undo else None,
            allow_away=False if no_away else None,
        )
    if table["status"] == "open":
        click.echo(
            f"Waiting for others to run: meadhall play --server {client.transport.base_url} --join {table['id']}"
        )
    return client.await_table(table)


def _ask_for_game(games: list[dict[str, Any]]) -> str:
    for number, game in enumerate(games, start=1):
        click.echo(f"{number:>3}  {game['name']}: {game['summary']}")
    return str(games[click.prompt("Which game", type=click.IntRange(1, len(games))) - 1]["id"])
