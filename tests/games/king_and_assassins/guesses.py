"""How well the hard king's suspicion names the hidden assassins, against several kinds of rival.

python -m tests.games.king_and_assassins.guesses [--matches N]
"""

import argparse
from statistics import mean, stdev

from meadhall.bots import choose
from meadhall.engine import Budget, FastChance, Position
from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.bots.hard.assassins import AssassinsPlanner
from meadhall.games.king_and_assassins.bots.hard.suspicion import suspicion
from meadhall.games.king_and_assassins.rules.actions import EndTurn
from meadhall.games.king_and_assassins.views.imagine import known_town

BRIEF = Budget(effort=0.2)
"""The suspicion does not depend on the effort, which only widens the king's search."""


def level(name):
    return lambda sight, chance: choose(GAME, name, sight, chance, BRIEF)


def walking_only(assassins):
    """Strikes as the hard bot does, but walks with none but the assassins, or with none but the decoys."""

    def rival(sight, chance):
        if not sight.view.assassins_chosen:
            return chance.choice(sight.actions)
        town = known_town(sight.setup, sight.view)
        walkers = {
            one: 0.0 for one in town.board.citizens if one in town.cells and (one in town.assassins) == assassins
        }
        return AssassinsPlanner(town, walkers, chance).best_action()

    return rival


RIVALS = {"easy": level("easy"), "hard": level("hard"), "rusher": walking_only(True), "bluffer": walking_only(False)}


def errors(rival, seed):
    """A match's mean squared errors at the ends of the citizens' turns: the suspicion's, and the uniform guess's."""
    chance, rows = FastChance(seed), []
    position = Position.start(GAME, GAME.setup(2), chance, events=[])
    while position.result is None:
        (seat,) = position.to_act
        action = (rival if seat else level("hard"))(position.sight(seat), chance)
        position.act(seat, action, chance)
        if seat and action == EndTurn() and position.result is None:
            sight = position.sight(0)
            town = known_town(sight.setup, sight.view)
            hidden = [one for one in town.board.citizens if one in town.cells and one not in town.revealed]
            guesses = suspicion(town, sight.seen()), suspicion(town, [])
            rows += [[(guess[one] - (one in position.state.assassins)) ** 2 for guess in guesses] for one in hidden]
    return tuple(map(mean, zip(*rows, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=50)
    matches = parser.parse_args().matches
    for name, rival in RIVALS.items():
        ours, uniform = zip(*(errors(rival, f"guesses/{number}") for number in range(matches)), strict=True)
        gains = [theirs - our for our, theirs in zip(ours, uniform, strict=True)]
        margin = 1.96 * stdev(gains) / matches**0.5
        print(f"{name}: suspicion {mean(ours):.3f}, uniform {mean(uniform):.3f}, gain {mean(gains):.3f} ± {margin:.3f}")
