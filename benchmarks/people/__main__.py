"""Chat, search and presence, each against a `meadhall serve` of its own.

python -m benchmarks.people [--only chat] [--players 1000000] [--connected 10000] [--rate 200] [--seconds 30]
"""

import resource

import click

from benchmarks.people import chat, presence, search
from benchmarks.rig import print_load, print_table, serving

PARTS = ("chat", "search", "presence")


@click.command(help=__doc__.partition("\n")[0])
@click.option("--only", "parts", multiple=True, default=PARTS, type=click.Choice(PARTS), help="Default: all.")
@click.option("--players", default=1_000_000, type=click.IntRange(50_000), show_default=True, help="To search among.")
@click.option("--connected", default=10_000, type=click.IntRange(1), show_default=True)
@click.option("--rate", default=200, type=click.IntRange(50), show_default=True, help="Messages a second.")
@click.option("--seconds", default=30, type=click.IntRange(5), show_default=True)
def main(parts, players, connected, rate, seconds):
    print_load()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    measures = {
        "chat": lambda stack: chat.measure(stack, rate, seconds),
        "search": lambda stack: search.measure(stack, players),
        "presence": lambda stack: presence.measure(stack, connected, seconds),
    }
    rows = []
    for part in parts:
        with serving() as stack:
            rows += measures[part](stack)
    print_table(("Measure", "Result"), rows)


if __name__ == "__main__":
    main()
