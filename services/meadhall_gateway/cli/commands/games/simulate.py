import json
import os
import time

import click
from rich.console import Console
from rich.progress import Progress

from meadhall.bots import LEVELS
from meadhall.bots.simulation import Summary, simulate_in_parallel
from meadhall_gateway.authoring.loading import explaining_mistakes, installed_game
from meadhall_gateway.cli.commands._options import parse_options


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--bots", required=True, help=f"One for each seat, with commas: {', '.join(LEVELS)}.")
@click.option("--matches", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", default="0", show_default=True, help="The same seed gives the same matches.")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A game option; may be repeated.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to use.  [default: all cores]")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def command(
    game_id: str, bots: str, matches: int, seed: str, options: tuple[str, ...], jobs: int | None, as_json: bool
) -> None:
    """Play bots against each other without a server, rotating them through the seats."""
    levels = [level.strip().lower().removeprefix("bot:") for level in bots.split(",")]
    if unknown := [level for level in levels if level not in LEVELS]:
        raise click.BadParameter(
            f"there is no bot {unknown[0]!r}; choose from {', '.join(LEVELS)}.", param_hint="--bots"
        )
    chosen = parse_options(options)
    game = installed_game(game_id)
    total, began, console = Summary(wins=[0] * len(levels)), time.perf_counter(), Console(stderr=True)
    with (
        explaining_mistakes(game),
        Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as progress,
    ):
        game.setup(len(levels), chosen)
        bar = progress.add_task("Playing", total=matches)
        for part in simulate_in_parallel(game_id, chosen, levels, matches, seed, jobs or os.cpu_count() or 1):
            total.add(part)
            progress.update(bar, completed=total.matches, refresh=True)
    seconds, reasons = round(time.perf_counter() - began, 3), dict(sorted(total.reasons.items()))
    if as_json:
        figures = {"matches": total.matches, "actions": total.actions, "seconds": seconds, "wins": total.wins}
        click.echo(json.dumps({"game": game_id, "bots": levels, **figures, "reasons": reasons}))
        return
    click.echo(f"{total.matches} matches, {total.actions} actions, {seconds:.1f} s")
    for level, wins in zip(levels, total.wins, strict=True):
        click.echo(f"  {level:<8}{wins:>6} wins  {wins / total.matches:6.1%}")
    click.echo("Endings: " + ", ".join(f"{reason} {count}" for reason, count in reasons.items()))
