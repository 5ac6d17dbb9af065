"""The ratings of a game's three bots, fitted to matches between them, with 95% intervals.

python -m benchmarks.rules.bot_ratings GAME [--players N] [--matches N] [--seed S]
"""

import argparse
import time
from collections.abc import Sequence
from math import hypot, log, sqrt
from typing import Any, NamedTuple

import numpy as np

from benchmarks.rules.bot_strength import rotated
from meadhall.engine import AnyGame, Result, Seat, Setup
from meadhall.engine.registry import load_game

EASY = 1200
"""Matches between bots show only differences, so one rating is pinned."""
REACH = 1000
"""No rating is put further from `easy` than this: odds of 200 to one, past which a win is worth nothing."""
SCALE = hypot(400 / log(10), 50 * sqrt(2))
"""Points for each unit of log odds in the service's model, between two seats with a bot's deviation of 50."""
PAIRINGS = {("easy", "random"): 4.0, ("hard", "easy"): 1.0, ("hard", "random"): 0.2}
"""Each one's matches, as a multiple of `--matches`. The first is cheap to play, and the last tells little."""
_INSIDE_95 = 1.92  # half of the 95th percentile of chi-squared with one degree of freedom


class Score(NamedTuple):
    bot: str
    rival: str
    won: float
    matches: int


class Rating(NamedTuple):
    value: int
    low: int | None
    high: int | None
    """An end is None where the matches do not bound it within `REACH`."""

    def __str__(self) -> str:
        low, high = self.low or f"under {EASY - REACH}", self.high or f"over {EASY + REACH}"
        return f"{self.value} ({low} to {high})"


def share_won(seat: Seat, result: Result) -> float:
    """Of the seat's duels with each other seat, which is how the service reads a match. A tie is half."""
    ranks = result.ranks
    assert ranks is not None, "a match between bots is never aborted"
    others = [rank for other, rank in enumerate(ranks) if other != seat]
    return sum((ranks[seat] < rank) + (ranks[seat] == rank) / 2 for rank in others) / len(others)


def play(game: AnyGame, setup: Setup[Any, Any], bot: str, rival: str, matches: int, seed: str) -> Score:
    """Each of the two sits alone at a table of the other in half of the matches, equally often in every seat."""
    half = max(1, round(matches / 2 / setup.players)) * setup.players
    won = sum(share_won(*played) for played in rotated(game, setup, bot, rival, half, f"{seed}/{bot}/{rival}"))
    lost = sum(share_won(*played) for played in rotated(game, setup, rival, bot, half, f"{seed}/{rival}/{bot}"))
    return Score(bot, rival, won + half - lost, 2 * half)


def fit(scores: Sequence[Score]) -> dict[str, Rating]:
    """The likeliest ratings of `random` and `hard`, with profile likelihood intervals.

    A match counts as one observation however many duels it has, which can only widen the intervals.
    """
    grid = np.arange(EASY - REACH, EASY + REACH + 1)
    ratings = {"random": grid[:, None], "easy": np.array(EASY), "hard": grid[None, :]}

    def log_likelihood(observed: Sequence[Score]) -> Any:
        total = np.zeros((len(grid), len(grid)))
        for bot, rival, won, matches in observed:
            lead = (ratings[bot] - ratings[rival]) / SCALE
            total -= won * np.logaddexp(0, -lead) + (matches - won) * np.logaddexp(0, lead)
        return total

    seen = log_likelihood(scores)
    # A clean sweep fits any gap, however large. One imagined draw with `easy` makes it as large as the sample can show.
    tempered = seen + log_likelihood([Score("random", "easy", 0.5, 1), Score("hard", "easy", 0.5, 1)])
    fitted = {}
    for level, other_axis in (("random", 1), ("hard", 0)):
        inside = grid[seen.max(other_axis) >= seen.max() - _INSIDE_95]
        low, high = (None if abs(end - EASY) == REACH else int(end) for end in (inside[0], inside[-1]))
        fitted[level] = Rating(int(grid[tempered.max(other_axis).argmax()]), low, high)
    return fitted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, help="the fewest by default")
    parser.add_argument("--matches", type=int, default=120, help="of hard against easy")
    parser.add_argument("--seed", default="ratings")
    args = parser.parse_args()
    game = load_game(args.game)
    setup = game.setup(args.players or game.min_players, {})
    start, scores = time.process_time(), []
    print(f"{game.id}, {setup.players} players")
    for (bot, rival), times in PAIRINGS.items():
        scores.append(score := play(game, setup, bot, rival, round(args.matches * times), args.seed))
        print(
            f"  {bot} against {rival}: {score.won:.2f} of {score.matches}, {score.won / score.matches:.1%}", flush=True
        )
    for level, rating in fit(scores).items():
        print(f"  {level}: {rating}")
    print(f"  easy: {EASY}, pinned; {time.process_time() - start:.0f} CPU s")


if __name__ == "__main__":
    main()
