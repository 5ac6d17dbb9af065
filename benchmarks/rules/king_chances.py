"""King & Assassins: fits `LOG_ODDS`, from which a review takes the king's chance of winning.

python -m benchmarks.rules.king_chances [--matches N] [--seed S]
"""

import argparse
from collections.abc import Callable
from typing import TypeAlias

import numpy
from numpy.typing import NDArray

from meadhall.bots import choose
from meadhall.engine import FastChance, Position
from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.bots.hard.strategy import LOG_ODDS, prospects
from meadhall.games.king_and_assassins.model.state import KING_SEAT

Numbers: TypeAlias = NDArray[numpy.float64]

FOLDS = 10
SHRINKING = 1.0
"""Keeps a weight finite where few matches speak of it."""


def play(seed: str) -> Numbers:
    """A row for the start of each turn between hard bots: whether the king won in the end, then his prospects."""
    table, minds = FastChance(f"{seed}/table"), FastChance(f"{seed}/bots")
    position, seen, last_seat = Position.start(GAME, GAME.setup(2), table, events=[]), [], None
    while position.result is None:
        (seat,) = position.to_act
        if seat != last_seat and (terms := prospects(position.state)):
            seen.append(terms)
        position.act(seat, choose(GAME, "hard", position.sight(seat), minds), table)
        last_seat = seat
    return numpy.array([(position.result.ranks[KING_SEAT] == 1, *terms) for terms in seen])


def chances(rows: Numbers, weights: Numbers) -> Numbers:
    return 1 / (1 + numpy.exp(-rows[:, 1:] @ weights))


def fit(matches: list[Numbers]) -> Numbers:
    """A logistic regression, by Newton's method."""
    rows, weights = numpy.concatenate(matches), numpy.zeros(len(LOG_ODDS))
    won, terms, penalty = rows[:, 0], rows[:, 1:], numpy.diag([0, *[SHRINKING] * (len(LOG_ODDS) - 1)])
    for _ in range(50):
        expected = chances(rows, weights)
        curvature = terms.T * (expected * (1 - expected)) @ terms + penalty
        weights += numpy.linalg.solve(curvature, terms.T @ (won - expected) - penalty @ weights)
    return weights


def squared_error(matches: list[Numbers], weights_for: Callable[[list[Numbers]], Numbers]) -> float:
    """Each match is judged by weights that were fitted without it."""
    errors = []
    for fold in range(FOLDS):
        rows = numpy.concatenate(matches[fold::FOLDS])
        weights = weights_for([match for number, match in enumerate(matches) if number % FOLDS != fold])
        errors.extend((rows[:, 0] - chances(rows, weights)) ** 2)
    return float(numpy.mean(errors))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=240)
    parser.add_argument("--seed", default="benchmark")
    args = parser.parse_args()
    matches = [play(f"{args.seed}/{number}") for number in range(args.matches)]
    print(f"the king won {sum(match[0, 0] for match in matches):.0f} of {len(matches)}")
    print(f"LOG_ODDS = {tuple(fit(matches).round(2).tolist())}")
    print(f"mean squared error of such a fit: {squared_error(matches, fit):.3f}")
    print(f"of the weights in use: {squared_error(matches, lambda _: numpy.array(LOG_ODDS)):.3f}")
    print(f"of one chance for all positions: {numpy.concatenate(matches)[:, 0].var():.3f}")


if __name__ == "__main__":
    main()
