"""Moves a second beside boardgame.io and Colyseus, with 50 matches of a trivial game at once. Needs Node.

python -m benchmarks.throughput [--rounds 5] [--seconds 5] [--row ROW ...]
"""

import contextlib
import socket

import click

from benchmarks.rig import print_load, print_table, serving
from benchmarks.throughput.generator import node_scripts, under_load
from benchmarks.throughput.rounds import FIGURES, MEADHALL_ROWS, figures, in_turns, ratio
from tests.support.postgres import Postgres
from tests.support.stack import Process, free_port

PEER_ROWS = {
    "boardgame.io": "boardgame.io in memory",
    "boardgame.io-postgres": "boardgame.io on PostgreSQL",
    "colyseus": "Colyseus",
}
ROWS = MEADHALL_ROWS | PEER_ROWS


def _listens(port):
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def _measure_peer(scripts, name, seconds, *arguments, stores=list):
    port = free_port()
    command = ["node", f"peers/{name.replace('.', '_')}.cjs", str(port), *arguments]
    server = Process(command, scripts / "peer.log", {"NODE_ENV": "production"}, lambda: _listens(port), scripts)
    try:
        server.start()
        return under_load(scripts, name, port, lambda: server.family() + stores(), seconds)
    finally:
        server.kill()


def measure(scripts, row, seconds):
    """On a new server, while no other runs."""
    if row in MEADHALL_ROWS:
        with serving() as stack:
            return under_load(scripts, row, stack.port, stack.family, seconds)
    if row == "boardgame.io-postgres":
        with contextlib.closing(Postgres(fsync="on")) as postgres:
            postgres.start()
            return _measure_peer(scripts, "boardgame.io", seconds, postgres.new_database(), stores=postgres.family)
    return _measure_peer(scripts, row, seconds)


@click.command(help=__doc__.partition("\n")[0])
@click.option("--rounds", default=5, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=5, type=click.IntRange(1), show_default=True, help="Of a row in a round.")
@click.option("--row", "rows", multiple=True, default=list(ROWS), type=click.Choice(ROWS), help="Default: all.")
def main(rounds, seconds, rows):
    print_load()
    with node_scripts() as scripts:
        runs = in_turns(rows, rounds, lambda row: measure(scripts, row, seconds))
    print_table(("Server", *FIGURES), [(ROWS[row], *figures(runs[row])) for row in rows])
    ratios = [
        (ROWS[own], ROWS[peer], ratio(runs[own], runs[peer], "moves_per_s"), ratio(runs[own], runs[peer], "p99_ms"))
        for peer in rows
        for own in rows
        if peer in PEER_ROWS and own in MEADHALL_ROWS
    ]
    if ratios:
        print_table(("Server", "Against", "Ratio of moves/s", "Ratio of p99"), ratios)


if __name__ == "__main__":
    main()
