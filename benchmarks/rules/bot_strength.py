"""How often one bot wins against a table of another, with rotated seats and a 95% Wilson interval.

python -m benchmarks.rules.bot_strength GAME BOT RIVAL [--players N] [--matches N] [--seed S] [--option KEY=JSON]
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import Any

from meadhall.bots.simulation import play_match
from meadhall.engine import AnyGame, Result, Seat, Setup
from meadhall.engine.registry import load_game


def wilson(wins: float, matches: int) -> str:
    z, share = 1.96, wins / matches
    centre = (share + z * z / (2 * matches)) / (1 + z * z / matches)
    half = z * sqrt(share * (1 - share) / matches + z * z / (4 * matches**2)) / (1 + z * z / matches)
    return f"{share:.1%} ({centre - half:.1%} to {centre + half:.1%}) of {matches}"


def rotated(
    game: AnyGame, setup: Setup[Any, Any], bot: str, rival: str, matches: int, seed: str
) -> Iterator[tuple[Seat, Result]]:
    """The bot's seat and the result of each match against a table of the rival."""
    for number in range(matches):
        seat = number % setup.players
        levels = [bot if other == seat else rival for other in range(setup.players)]
        yield seat, play_match(game, setup, levels, f"{seed}/{number}").result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("game", "bot", "rival"):
        parser.add_argument(name)
    parser.add_argument("--players", type=int)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--option", action="append", default=[])
    args = parser.parse_args()
    game = load_game(args.game)
    players = args.players or game.min_players
    options = {key: json.loads(value) for key, value in (option.split("=", 1) for option in args.option)}
    setup = game.setup(players, options)

    wins, played, reasons, score = [0.0] * players, [0] * players, Counter[str](), 0
    start = time.process_time()
    for seat, result in rotated(game, setup, args.bot, args.rival, args.matches, args.seed):
        played[seat] += 1
        score += result.scores[seat]
        if result.ranks and result.ranks[seat] == 1:
            wins[seat] += 1 / result.ranks.count(1)  # a shared win is split, so that fair shares add up to one
            reasons[f"seat {seat}: {result.reason}"] += 1
    print(f"{game.id}, {players} players, {args.bot} against {args.rival}: {wilson(sum(wins), args.matches)}")
    print(*(f"  seat {seat}: {wilson(wins[seat], played[seat])}" for seat in range(players) if played[seat]), sep="\n")
    print(f"  wins by ending: {dict(sorted(reasons.items()))}")
    print(f"  mean score {score / args.matches:.1f}; {(time.process_time() - start) / args.matches:.2f} CPU s a match")


if __name__ == "__main__":
    main()
