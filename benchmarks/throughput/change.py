"""What a move costs in this checkout, beside another in which `make setup` has been run. Needs Node.

python -m benchmarks.throughput.change CHECKOUT [--rounds 10] [--seconds 4] [--row socket]

`MEADHALL_*` variables apply to both, so a feature can be measured switched on.
"""

from pathlib import Path

import click

from benchmarks.rig import print_load, print_table, serving
from benchmarks.throughput.generator import node_scripts, under_load
from benchmarks.throughput.rounds import FIGURES, MEADHALL_ROWS, figures, in_turns, ratio

WARM_UP_S = 2


@click.command(help=__doc__.partition("\n")[0])
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--rounds", default=10, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=4, type=click.IntRange(1), show_default=True, help="Of a server in a round.")
@click.option("--row", default="socket", type=click.Choice(MEADHALL_ROWS), show_default=True)
def main(checkout, rounds, seconds, row):
    print_load()
    other = [str(checkout / ".venv/bin/python"), "-m", "meadhall_gateway"]
    with node_scripts() as scripts, serving(command=other) as before, serving() as now:
        stacks = {"The other checkout": before, "This one": now}

        def measure(name):
            return under_load(scripts, row, stacks[name].port, stacks[name].family, seconds, warm_up_s=WARM_UP_S)

        runs = in_turns(list(stacks), rounds, measure)
    print_table(("Server", *FIGURES), [(name, *figures(own)) for name, own in runs.items()])
    for words, figure in (("CPU a move", "cpu_ms"), ("The same in units of the generator's", "cpu_to_generators")):
        click.echo(f"{words}, against the other: {ratio(runs['This one'], runs['The other checkout'], figure)}")


if __name__ == "__main__":
    main()
