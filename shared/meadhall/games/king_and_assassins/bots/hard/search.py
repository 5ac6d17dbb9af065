"""The king's side: a beam search over the whole turn, a knight's point at a time."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import inf
from operator import itemgetter

from meadhall.engine import Action, Budget
from meadhall.games.king_and_assassins.bots.hard.danger import Danger
from meadhall.games.king_and_assassins.bots.hard.layouts import (
    Deed,
    Layout,
    action_of,
    kings_moves,
    knights_moves,
    layout_of,
)
from meadhall.games.king_and_assassins.bots.hard.reach import atlas_of
from meadhall.games.king_and_assassins.model.state import Town
from meadhall.games.king_and_assassins.rules.actions import EndTurn

WIDTH = 16
"""The layouts searched on for each number of points left and each square of the king. All squares share twice that."""
ROUNDING = 1e-9


class KingsSearch:
    def __init__(self, town: Town, suspicion: Mapping[str, float], budget: Budget) -> None:
        self._town, self._budget, self._atlas = town, budget, atlas_of(town.board)
        self._danger = Danger(town, suspicion)
        self._may_dodge = self._danger.is_mortal()
        self._firsts: dict[Layout, Deed | None] = {}
        """The first move on the way to each layout found."""
        self._waiting: list[list[tuple[float, Layout]]] = [[] for _ in range(town.knight_points + 1)]
        """The layouts with their ranks, by the knights' points left."""
        self._best_loss = inf
        self._best_first: Deed | None = None

    def best_action(self) -> Action[Town]:
        self._add(layout_of(self._town), None)
        for layout in self._beam():
            first = self._firsts[layout]
            for deed, after in knights_moves(self._town, self._atlas, layout):
                self._add(after, first or deed)
            if self._best_loss == -inf or self._budget.is_out_of_time():
                break
        return action_of(self._town, self._best_first) if self._best_first else EndTurn()

    def _beam(self) -> Iterator[Layout]:
        """Each square of the king keeps its best layout, since one that looks bad may only lack its guard."""
        width = self._budget.scaled(WIDTH)
        for points in range(self._town.knight_points, 0, -1):
            taken, total = Counter[int](), 0
            for _, layout in sorted(self._waiting[points], key=itemgetter(0)):
                if layout.king not in taken or (taken[layout.king] < width and total < 2 * width):
                    taken[layout.king] += 1
                    total += 1
                    yield layout

    def _add(self, layout: Layout, first: Deed | None) -> None:
        """With the king's steps from there, so that no cleared way is dropped before he has used it."""
        if layout in self._firsts:
            return
        self._firsts[layout] = first
        loss, rank = self._danger.judge(layout)
        if not self._atlas.forward[layout.king] and self._atlas.to_escape[layout.king] <= layout.king_points:
            loss = -inf
        if loss < self._best_loss - ROUNDING:
            self._best_loss, self._best_first = loss, first
        self._waiting[layout.knight_points].append((rank, layout))
        if layout.king_points:
            may_dodge = self._may_dodge and layout.king_points == self._town.king_points
            for deed, after in kings_moves(self._town, self._atlas, layout, may_dodge):
                self._add(after, first or deed)
