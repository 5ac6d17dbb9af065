"""Measures several rows in turns, and tells their medians and ratios."""

import statistics

import click

MEADHALL_ROWS = {
    "socket": "meadhall, sockets",
    "deflate": "meadhall, deflated sockets",
    "http": "meadhall, HTTP and event streams",
}
FIGURES = ("Moves/s", "Median", "p99", "CPU a move", "In the busiest process", "In the generator")


def in_turns(rows, rounds, measure):
    """Each row's runs. Every other round goes backwards, so that a machine that slows down favours nobody."""
    runs = {row: [] for row in rows}
    for number in range(rounds):
        for row in reversed(rows) if number % 2 else rows:
            runs[row].append(run := measure(row))
            click.echo(f"round {number + 1}, {row}: {run.moves_per_s:,.0f} moves/s", err=True)
    return runs


def median(runs, figure):
    return statistics.median(getattr(run, figure) for run in runs)


def figures(runs):
    """The cells under FIGURES."""
    return [
        _with_range(median(runs, "moves_per_s"), [run.moves_per_s for run in runs], ",.0f"),
        *(f"{median(runs, name):.0f} ms" for name in ("p50_ms", "p99_ms")),
        *(f"{median(runs, name):.2f} ms" for name in ("cpu_ms", "busiest_cpu_ms", "generator_cpu_ms")),
    ]


def ratio(runs, others, figure):
    """Of the medians, with the range of single rounds."""
    singles = [getattr(run, figure) / getattr(other, figure) for run, other in zip(runs, others, strict=True)]
    return _with_range(median(runs, figure) / median(others, figure), singles, ".2f")


def _with_range(middle, values, form):
    return f"{middle:{form}}" + (f" ({min(values):{form}} to {max(values):{form}})" if len(values) > 1 else "")
