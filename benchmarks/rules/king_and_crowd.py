"""King & Assassins: how often the hard king beats rivals who only walk at him and strike when they can.

python -m benchmarks.rules.king_and_crowd [RIVAL ...] [--matches N] [--seed S]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import Literal

from benchmarks.rules.bot_strength import wilson
from meadhall.bots import choose
from meadhall.engine import Action, FastChance, Position, Result, Sight
from meadhall.games.king_and_assassins import GAME
from meadhall.games.king_and_assassins.bots.paths import FAR, costs_to, next_cell, striking_cells
from meadhall.games.king_and_assassins.model.board import KING
from meadhall.games.king_and_assassins.model.state import KING_SEAT, Town
from meadhall.games.king_and_assassins.rules.actions import EndTurn, Kill, Move, Reveal, Wound
from meadhall.games.king_and_assassins.views.imagine import known_town
from meadhall.games.king_and_assassins.views.view import TownView

SEARCHING = 0.8
"""The share of its thinking time after which a search is cut short."""
DETOUR = 3
"""How many points a walker spends to go round a figure rather than wait behind it."""


@dataclass(frozen=True)
class Crowd:
    """Draws its team at random, and plays from its seat's sight with none of the hard bot's code."""

    walks: Literal["nearest", "anybody", "assassins"]
    """Who takes the next step towards the king."""
    only_kills: bool = False
    """Whether it lets the chance of a first wound go by."""

    def choose(self, sight: Sight[TownView], chance: FastChance) -> Action[Town]:
        if not sight.view.assassins_chosen:
            return chance.choice(sight.actions)
        town, offered = known_town(sight.setup, sight.view), set(sight.actions)
        wishes = (*self._strikes(town), *self._steps(town, chance))
        return next((wish for wish in wishes if wish in offered), EndTurn())

    def _strikes(self, town: Town) -> Iterator[Action[Town]]:
        board, assassins = town.board, [one for one in town.assassins if one in town.cells]
        kill = (*board.costs.kill_knights[town.knights_killed_this_round :], FAR)[0]
        tolls = {cell: kill if one in board.knights else FAR for cell, one in town.occupants.items()}
        costs = costs_to(board, "assassin", striking_cells(board, town.cells[KING]), tolls)
        wounds = town.setup.components.wounds_to_kill - town.wounds if self.only_kills else 1
        for one in sorted(assassins, key=lambda one: costs[town.cells[one]]):
            if costs[town.cells[one]] + wounds * board.costs.wound <= town.citizen_points:
                cell = next_cell(board, "assassin", town.cells[one], costs, tolls)
                yield from (Reveal(one), Wound(one))
                yield Kill(one, town.occupants[cell]) if cell in town.occupants else Move(one, board.squares[cell])
        yield from (Kill(one, knight) for one in assassins for knight in board.knights)

    def _steps(self, town: Town, chance: FastChance) -> Iterator[Action[Town]]:
        board, tolls = town.board, dict.fromkeys(town.occupants, DETOUR)
        costs = costs_to(board, "citizen", striking_cells(board, town.cells[KING]), tolls)
        crowd = town.assassins if self.walks == "assassins" else board.citizens
        walkers = chance.shuffled(one for one in crowd if one in town.cells and costs[town.cells[one]])
        if self.walks != "anybody":
            walkers.sort(key=lambda one: costs[town.cells[one]])
        for one in walkers:
            yield Move(one, board.squares[next_cell(board, "citizen", town.cells[one], costs, tolls)])


RIVALS = {
    "nearest": Crowd("nearest"),
    "anybody": Crowd("anybody"),
    "assassins": Crowd("assassins"),
    "nearest-to-kill": Crowd("nearest", only_kills=True),
    "anybody-to-kill": Crowd("anybody", only_kills=True),
}


def play(rival: Crowd, seed: str, shares: list[float]) -> Result:
    """Adds to `shares` how much of its time in a real match the king's side needed for each decision."""
    table, minds = FastChance(f"{seed}/table"), FastChance(f"{seed}/bots")
    position = Position.start(GAME, GAME.setup(2), table, events=[])
    while position.result is None:
        (seat,) = position.to_act
        sight = position.sight(seat)
        start = time.process_time()
        action = choose(GAME, "hard", sight, minds) if seat == KING_SEAT else rival.choose(sight, minds)
        spent = time.process_time() - start
        if seat == KING_SEAT and (allowed_ms := GAME.hard.thinking_ms(position.sight(None), seat)):
            shares.append(1000 * spent / (SEARCHING * allowed_ms))
        assert action is not None
        position.act(seat, action, table)
    return position.result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", metavar="RIVAL", help=f"any of {', '.join(RIVALS)}; all by default")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", default="benchmark")
    args = parser.parse_args()
    if unknown := [name for name in args.rivals if name not in RIVALS]:
        parser.error(f"no such rival: {', '.join(unknown)}")
    for name in args.rivals or RIVALS:
        start = time.process_time()
        shares: list[float] = []
        results = [play(RIVALS[name], f"{args.seed}/{number}", shares) for number in range(args.matches)]
        print(f"the hard king against {name}: {wilson(sum(one.scores[KING_SEAT] for one in results), args.matches)}")
        print(f"  endings: {dict(sorted(Counter(one.reason for one in results).items()))}")
        late = sum(share > 1 for share in shares)
        print(f"  search time used: median {median(shares):.0%}, most {max(shares):.0%}; {late} of {len(shares)} over")
        print(f"  {(time.process_time() - start) / args.matches:.2f} CPU s a match", flush=True)


if __name__ == "__main__":
    main()
