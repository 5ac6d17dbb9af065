import shlex
import sys
from importlib.util import find_spec

import click

from meadhall_gateway.authoring.scaffold import write_game


@click.command("new-game")
@click.argument("game_id", metavar="ID")
def command(game_id: str) -> None:
    """Write the folder ID: a small whole game to start from, with its tests."""
    folder, python = write_game(game_id), shlex.quote(sys.executable)
    pip = f"{python} -m pip install" if find_spec("pip") else f"{python} -m uv pip install --python {python}"
    click.echo(
        f"Wrote {folder}. Its rules are in {folder / game_id.replace('-', '_') / 'game.py'}. Next:\n"
        f"  {pip} -e './{folder}[test]'\n"
        f"  meadhall check {game_id}\n"
        "  meadhall serve --reload"
    )
