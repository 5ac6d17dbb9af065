"""Moves a second in the real games, beside the last release over HTTP. Needs Node and the git history.

python -m benchmarks.throughput.games [--rounds 2] [--seconds 4] [--game GAME ...] [--row ROW ...]
"""

import contextlib
import subprocess
import sys
from functools import partial

import click
from uv import find_uv_bin

from benchmarks.rig import cached_folder, print_load, print_table, serving
from benchmarks.throughput.generator import node_scripts, under_load
from benchmarks.throughput.rounds import FIGURES, MEADHALL_ROWS, figures, in_turns, ratio
from meadhall.engine.registry import game_ids, load_game
from tests.deploy.upgrades.checkout import LAST_RELEASE, last_release

ROWS = {"release": "the last release, HTTP and event streams"} | MEADHALL_ROWS
WARM_UP_S = 2


def _install_release(folder):
    """With the packages that it pinned. The tests' stand-in for its C parser of HTTP would slow it down."""
    source, uv = last_release(folder / "source"), find_uv_bin()
    (source / "shared/gunicorn_h1c.py").unlink()
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder / "venv"], check=True)
    install = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", folder / "venv/bin/python"]
    subprocess.run([*install, "-r", "requirements.txt", "."], cwd=source, check=True)


def _serving_the_release():
    folder = cached_folder("release", f"{LAST_RELEASE} {sys.version}".encode(), _install_release)
    return serving(command=[str(folder / "venv/bin/python"), "-m", "meadhall_gateway"])


def _measure(scripts, stacks, game, seconds, row):
    stack, client = stacks[row], "http" if row == "release" else row
    terms = {"warm_up_s": WARM_UP_S, "game": game.id, "players": game.min_players}
    return under_load(scripts, client, stack.port, stack.family, seconds, **terms)


def _cells(game, runs):
    for row, own in runs.items():
        against = ratio(own, runs["release"], "moves_per_s") if row != "release" and "release" in runs else ""
        yield game.name, game.min_players, ROWS[row], *figures(own), against


@click.command(help=__doc__.partition("\n")[0])
@click.option("--rounds", default=2, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=4, type=click.IntRange(1), show_default=True, help="Of a row in a round.")
@click.option("--game", "games", multiple=True, default=game_ids(), type=click.Choice(game_ids()), help="Default: all.")
@click.option("--row", "rows", multiple=True, default=list(ROWS), type=click.Choice(ROWS), help="Default: all.")
def main(rounds, seconds, games, rows):
    print_load()
    table = []
    # Both servers stay up, to save time. Each is measured beside the other's idle processes.
    with node_scripts() as scripts, contextlib.ExitStack() as servers:
        stacks = dict.fromkeys(MEADHALL_ROWS, servers.enter_context(serving()))
        if "release" in rows:
            stacks["release"] = servers.enter_context(_serving_the_release())
        for game in map(load_game, games):
            click.echo(game.name, err=True)
            table += _cells(game, in_turns(rows, rounds, partial(_measure, scripts, stacks, game, seconds)))
    print_table(("Game", "Players", "Server", *FIGURES, "Ratio to the release"), table)


if __name__ == "__main__":
    main()
