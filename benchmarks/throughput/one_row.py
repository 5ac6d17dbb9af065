"""Keeps meadhall under the throughput load, for a profiler. The first line is the web process's pid. Needs Node.

python -m benchmarks.throughput.one_row [socket|deflate|http] [--seconds 30] [--game GAME] [--players N]
"""

import click

from benchmarks.rig import game_named, print_table, serving, web_process
from benchmarks.throughput.generator import node_scripts, under_load
from benchmarks.throughput.rounds import FIGURES, MEADHALL_ROWS, figures
from meadhall.engine.registry import game_ids
from tests.support.stack import command_line

LEAST_SHOWN_MS = 0.005


@click.command(help=__doc__.partition("\n")[0])
@click.argument("row", default="socket", type=click.Choice(MEADHALL_ROWS))
@click.option("--seconds", default=30, type=click.IntRange(1), show_default=True, help="After 3 of warm-up.")
@click.option("--game", default="count", type=click.Choice(["count", *game_ids()]), show_default=True)
@click.option("--players", type=int, help="Default: the game's fewest.")
def main(row, seconds, game, players):
    players = players or game_named(game).min_players
    with node_scripts() as scripts, serving() as stack:
        click.echo(web_process(stack).pid)
        run = under_load(scripts, row, stack.port, stack.family, seconds, game=game, players=players)
        print_table(("Server", *FIGURES), [(MEADHALL_ROWS[row], *figures([run]))])
        spenders = sorted(run.cpu_ms_by_process.items(), key=lambda item: -item[1])
        print_table(
            ("Process", "pid", "CPU a move"),
            [(_name_of(process), process.pid, f"{ms:.2f} ms") for process, ms in spenders if ms >= LEAST_SHOWN_MS],
        )


def _name_of(process):
    _, is_ours, arguments = command_line(process).partition("-m meadhall_gateway ")
    return " ".join(arguments.split()[:2]) if is_ours else process.name()


if __name__ == "__main__":
    main()
