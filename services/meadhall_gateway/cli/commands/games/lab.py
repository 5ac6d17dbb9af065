import os
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from meadhall.bots import LEVELS
from meadhall.engine import AnyGame
from meadhall.engine.definition.components import edited_components
from meadhall.engine.registry import load_game
from meadhall.lab.experiment import Arm, Experiment, run
from meadhall.lab.report import MOST_SUMMARISED, clear_shifts, differences, report
from meadhall_gateway.cli.commands._options import parse_options

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--components", type=_FILE, help="The change: a TOML file of values to lay over the components.")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="The change: an option; may be repeated.")
@click.option("--base-components", type=_FILE, help="Edits that both sides start from.")
@click.option(
    "--base-option", "base_options", multiple=True, metavar="KEY=VALUE", help="An option that both start from."
)
@click.option("--players", type=int, help="[default: as many as --bots names, or the game's fewest]")
@click.option(
    "--bots", default="easy", show_default=True, help="One level for all seats, or one for each, with commas."
)
@click.option("--matches", type=click.IntRange(2, 10_000_000), default=400, show_default=True, help="For each side.")
@click.option("--seed", default="0", show_default=True, help="The same seed gives the same report.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]")
@click.option("--out", type=_FILE, default="lab.html", show_default=True, help="Where the report goes.")
def command(
    game_id: str,
    components: Path | None,
    options: tuple[str, ...],
    base_components: Path | None,
    base_options: tuple[str, ...],
    players: int | None,
    bots: str,
    matches: int,
    seed: str,
    jobs: int | None,
    out: Path,
) -> None:
    """Let bots play a game with and without a change, and write an HTML report of what moved."""
    game = load_game(game_id)
    base = edited_components(game.components, base_components) if base_components else game.components
    changed = edited_components(base, components) if components else base
    before = Arm("baseline", parse_options(base_options), base.stored)
    name = ", ".join([*([components.name] if components else []), *options])
    after = Arm(name if len(name) <= 40 else "the change", parse_options(base_options + options), changed.stored)
    experiment = Experiment(game.id, _levels(game, bots, players), matches, seed, before, after)
    if not differences(game, experiment):
        raise click.UsageError("Both sides are the same. Give a change with --components FILE or --option KEY=VALUE.")
    _check_writable(out, (components, base_components))
    console = Console(stderr=True)
    with Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=2 * matches)
        processes = jobs or os.cpu_count() or 1
        results = run(experiment, processes, lambda done: progress.update(bar, completed=done, refresh=True))
    out.write_text(report(game, experiment, results), encoding="utf-8", errors="replace")
    moved = clear_shifts(results.shifts(game))
    click.echo(f"{matches:,} matches on each side. Clear shifts: {len(moved) or 'none'}.")
    for line in moved[:MOST_SUMMARISED]:
        click.echo(f"  {line}")
    click.echo(f"The report is in {out}.")


def _levels(game: AnyGame, bots: str, players: int | None) -> list[str]:
    levels = [level.strip().lower().removeprefix("bot:") for level in bots.split(",")]
    if not set(levels) <= set(LEVELS):
        raise click.BadParameter(f"choose from {', '.join(LEVELS)}.", param_hint="--bots")
    if len(levels) == 1:
        seats = game.min_players if players is None else players
        game.setup(seats)
        return levels * seats
    if players not in (None, len(levels)):
        raise click.BadParameter(f"{len(levels)} bots cannot fill {players} seats.", param_hint="--bots")
    return levels


def _check_writable(out: Path, inputs: tuple[Path | None, ...]) -> None:
    """Before the matches are played, which can take long."""
    if out.exists() and any(file and out.samefile(file) for file in inputs):
        raise click.BadParameter(f"the report would overwrite {out}.", param_hint="--out")
    if not os.access(out if out.exists() else out.parent, os.W_OK) or not out.parent.is_dir():
        raise click.BadParameter(f"{out} cannot be written.", param_hint="--out")
