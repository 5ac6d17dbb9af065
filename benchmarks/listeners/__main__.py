"""What idle sockets and event streams cost one process, and how soon a move reaches 1,000 spectators.

python -m benchmarks.listeners [--row idle|spectators|streams ...] [--sockets 20000] [--seconds 60] [--moves 20]
"""

import resource

import click

from benchmarks.listeners import sockets, streams
from benchmarks.rig import print_load, print_table, serving

ROWS = ("idle", "spectators", "streams")
OTHER_FILES = 100


def _sockets_allowed(wanted):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if wanted > (allowed := most_files - OTHER_FILES):
        click.echo(f"A process may open {most_files:,} files here (`ulimit -Hn`), so at most {allowed:,} sockets.")
    return min(wanted, allowed)


@click.command(help=__doc__.partition("\n")[0])
@click.option("--row", "rows", multiple=True, default=ROWS, type=click.Choice(ROWS), help="Default: all.")
@click.option("--sockets", "count", default=20_000, type=click.IntRange(1), show_default=True, help="Idle ones.")
@click.option("--seconds", default=60, type=click.IntRange(1), show_default=True, help="For which they stay idle.")
@click.option("--spectators", default=1000, type=click.IntRange(1), show_default=True)
@click.option("--moves", default=20, type=click.IntRange(1, 100), show_default=True, help="That spectators are sent.")
def main(rows, count, seconds, spectators, moves):
    print_load()
    count, table = _sockets_allowed(count), []
    measures = {
        "idle": lambda stack: sockets.idle(stack, count, seconds),
        "spectators": lambda stack: sockets.fan_out(stack, spectators, moves),
        "streams": streams.measure,
    }
    for row in rows:
        click.echo(row, err=True)
        with serving() as stack:
            table += measures[row](stack)
    print_table(("Measures", "Result"), table)


if __name__ == "__main__":
    main()
