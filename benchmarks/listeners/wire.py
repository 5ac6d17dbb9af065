"""The bytes that each listener receives for a move, in whole matches of every game at its most players.

python -m benchmarks.listeners.wire [--matches 3] [--game GAME ...]
"""

import contextlib
import statistics
from collections import defaultdict
from functools import partial

import click

from benchmarks.listeners.clients import Audience, SocketListener, StreamListener
from benchmarks.listeners.random_match import RandomMatch
from benchmarks.rig import print_table, serving
from meadhall.engine.registry import game_ids, load_game
from tests.support.people import Person

DEFLATED, PLAIN = "deflated socket", "plain socket"
WAYS = {
    DEFLATED: partial(SocketListener, compresses=True),
    "gzipped event stream": partial(StreamListener, compresses=True),
    PLAIN: partial(SocketListener, compresses=False),
}
HEADS = ("Game", "Players", "Moves", "Over", "Bytes a move", "Worst listener", "Largest frame", "Opening", "Of plain")


def listen_to_a_match(stack, game, seed):
    """For each way, each listener's bytes: for the handshake with the first version, and then for each move.

    A move is made only when all have heard the last, so that no burst saves anybody a copy of the match.
    """
    with contextlib.closing(Audience()) as audience:
        match, spectator = RandomMatch(stack, game.id, game.max_players, audience, seed), Person(stack.url)
        by_way = {DEFLATED: list(match.seats)}
        for way, listen in WAYS.items():
            viewers = [spectator] if way == DEFLATED else [*match.people, spectator]
            by_way.setdefault(way, []).extend(audience.add(listen(viewer, match.url)) for viewer in viewers)
        sizes = defaultdict(list)
        while True:
            audience.wait_for(match.version)
            for listener in audience.listeners:
                sizes[listener].append(listener.bytes_read)
                listener.bytes_read = 0
            if not match.is_running:
                return {way: [sizes[listener] for listener in listeners] for way, listeners in by_way.items()}
            match.play(1)


def _a_move(*listeners):
    """The opening's bytes count too."""
    return sum(map(sum, listeners)) / sum(len(sizes) - 1 for sizes in listeners)


def _rows(game, matches):
    by_way = {way: [sizes for match in matches for sizes in match[way]] for way in WAYS}
    moves = sum(len(match[PLAIN][0]) - 1 for match in matches)
    for way, listeners in by_way.items():
        mean, worst = _a_move(*listeners), max(map(_a_move, listeners))
        largest = max(max(sizes[1:]) for sizes in listeners)
        opening = statistics.mean(sizes[0] for sizes in listeners)
        cells = (f"{size:,.0f}" for size in (mean, worst, largest, opening))
        share = "" if way == PLAIN else f"1/{_a_move(*by_way[PLAIN]) / mean:.0f}"
        yield game.name, game.max_players, f"{moves:,}", way, *cells, share


@click.command(help=__doc__.partition("\n")[0])
@click.option("--matches", default=3, type=click.IntRange(1), show_default=True, help="Of each game.")
@click.option("--game", "games", multiple=True, default=game_ids(), type=click.Choice(game_ids()), help="Default: all.")
def main(matches, games):
    table = []
    with serving() as stack:
        for game in map(load_game, games):
            click.echo(game.name, err=True)
            table += _rows(game, [listen_to_a_match(stack, game, seed) for seed in range(matches)])
    print_table(HEADS, table)


if __name__ == "__main__":
    main()
