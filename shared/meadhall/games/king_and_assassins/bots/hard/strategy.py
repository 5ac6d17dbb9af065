from collections.abc import Sequence
from math import tanh
from typing import Any

from meadhall.engine import Action, AnyGame, Budget, FastChance, Position, Seat, Sight, Strategy
from meadhall.games.king_and_assassins.bots.hard.assassins import AssassinsPlanner, choose_team, strikes
from meadhall.games.king_and_assassins.bots.hard.reach import atlas_of, spare_steps, wounds_to_go
from meadhall.games.king_and_assassins.bots.hard.search import KingsSearch
from meadhall.games.king_and_assassins.bots.hard.suspicion import suspicion
from meadhall.games.king_and_assassins.model.board import KING
from meadhall.games.king_and_assassins.model.state import ASSASSIN_SEAT, KING_SEAT, Town
from meadhall.games.king_and_assassins.rules.actions import Escape
from meadhall.games.king_and_assassins.rules.steps import KingsTurn
from meadhall.games.king_and_assassins.views.imagine import known_town
from meadhall.games.king_and_assassins.views.view import TownView

LOG_ODDS = (8.55, -2.43, -0.78, -0.22, -0.3, -1.98)
"""Of the king's win, for each of his `prospects`. `benchmarks/rules/king_chances.py` fits them."""
HUNTED_DOWN = 0.1
"""A guess at the chance, for each round left, that a king who is too late for the gate removes an assassin."""


class HardBot(Strategy):
    def choose(self, game: AnyGame, sight: Sight[TownView], chance: FastChance, budget: Budget) -> Action[Town]:
        if len(sight.actions) == 1:
            return sight.actions[0]
        if Escape() in sight.actions:
            return Escape()
        town = known_town(sight.setup, sight.view)
        if not sight.view.assassins_chosen:
            return choose_team(town, sight.actions, chance)
        suspects = suspicion(town, sight.seen())
        if sight.seat == KING_SEAT:
            return KingsSearch(town, suspects, budget).best_action()
        return AssassinsPlanner(town, suspects, chance).best_action()

    def thinking_ms(self, public: Sight[TownView], seat: Seat) -> int:
        if seat == ASSASSIN_SEAT:
            return 30
        if len(KingsTurn().offer(known_town(public.setup, public.view), seat)) == 1:
            return 0
        return 200 if public.view.points.king else 80

    def win_chances(self, position: Position[Any], chance: FastChance) -> Sequence[float]:
        town: Town = position.state
        if Escape() in position.actions(KING_SEAT):
            return (1.0, 0.0)
        if ASSASSIN_SEAT in position.to_act and any(one.wounds == wounds_to_go(town) for one in strikes(town)):
            return (0.0, 1.0)
        if terms := prospects(town):
            king = (1 + tanh(sum(weight * value for weight, value in zip(LOG_ODDS, terms, strict=True)) / 2)) / 2
        else:
            rounds = len(town.deck) + (KING_SEAT in position.to_act)
            king = min(0.5, HUNTED_DOWN * rounds) ** max(1, len(_alive(town)))
        return (king, 1 - king)


def prospects(town: Town) -> tuple[float, ...] | None:
    """None if the king is too late for the gate."""
    atlas, king, alive = atlas_of(town.board), town.cells[KING], _alive(town)
    if (spare := spare_steps(town, atlas) + town.king_points) < 0:
        return None
    return (
        1.0,
        town.wounds,
        len(alive) if town.assassins else town.setup.components.assassins,
        sum(max(0, 6 - atlas.assassin_to(king)[town.cells[one]]) for one in alive if one not in town.revealed),
        atlas.to_escape[king],
        1 / (spare + 2),
    )


def _alive(town: Town) -> list[str]:
    return [one for one in town.assassins if one in town.cells]
