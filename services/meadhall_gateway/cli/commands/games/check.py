import time

import click

from meadhall.conformance import Nonconformance, check_game
from meadhall_gateway.authoring.loading import installed_game


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--seed", default="0", show_default=True, help="The same seed plays the same matches.")
@click.option("--traceback", is_flag=True, help="Show where in the code a check failed.")
def command(game_id: str, seed: str, traceback: bool) -> None:
    """Run the conformance suite on an installed game: rules, secrets, texts, statistics and bots."""
    game, began = installed_game(game_id), time.perf_counter()
    try:
        unmet = check_game(game, seed, passed=lambda case: click.echo(f"ok  {case}"))
    except Nonconformance as failure:
        if traceback:
            raise
        click.echo(
            f"{game_id} fails the check.\n\n{failure}\n\nTo run it again: meadhall check {game_id} --seed {seed}"
        )
        raise SystemExit(1) from None
    if unmet:
        names = ", ".join(kind.__name__ for kind in unmet)
        click.echo(f"Not checked, since they never came up: {names}. Try another --seed, or option_samples.")
    click.echo(f"{game_id} passes the check, in {time.perf_counter() - began:.1f} s.")
