"""A map as tables. Inside the game a square is a cell, `row * width + column`."""

from functools import lru_cache
from typing import Literal, TypeAlias

from meadhall.games.king_and_assassins.model.components import Costs, Map, Square, StepCosts

Cell: TypeAlias = int
Kind: TypeAlias = Literal["king", "knight", "citizen", "assassin"]

KING = "king"
KINDS: tuple[Kind, ...] = ("king", "knight", "citizen", "assassin")
OPENING_STEPS = 3
"""How many of the king's steps the statistics count as his opening."""


class Board:
    def __init__(self, plan: Map, costs: Costs) -> None:
        self.plan = plan
        self.costs = costs
        self.width = len(plan.terrain[0])
        self.squares: list[Square] = [(r, c) for r in range(len(plan.terrain)) for c in range(self.width)]
        self.cells: dict[Square, Cell] = {square: cell for cell, square in enumerate(self.squares)}
        self.is_roof = [plan.terrain[r][c] == "#" for r, c in self.squares]
        self.gates = [self.cells[gate.square] for gate in plan.gates]
        self.knights = [f"knight-{number}" for number in range(1, len(plan.marked("N")) + 1)]
        self.citizens = [f"citizen-{number}" for number in range(1, len(plan.marked("c")) + 1)]
        self.neighbours = [
            [self.cells[near] for near in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if near in self.cells]
            for r, c in self.squares
        ]
        self.step_costs = {kind: self._step_costs(getattr(costs, kind)) for kind in KINDS}
        """For each kind of figure and cell, the cells one step away and what the step costs."""

    def reaches(self, cell: Cell, neighbour: Cell) -> bool:
        """Whether a blow or a push can go that way: never from the street up to a roof."""
        return self.is_roof[cell] or not self.is_roof[neighbour]

    def beyond(self, cell: Cell, neighbour: Cell) -> Cell | None:
        """The next cell on the straight line through both."""
        (r, c), (next_r, next_c) = self.squares[cell], self.squares[neighbour]
        return self.cells.get((2 * next_r - r, 2 * next_c - c))

    def openings(self) -> list[list[Square]]:
        """Every way in which the king could take his first steps, were nobody in his way."""
        walks = [[self.cells[start]] for start in self.plan.marked("K")]
        for _ in range(OPENING_STEPS):
            walks = [[*walk, near] for walk in walks for near in self.step_costs["king"][walk[-1]]]
        return [[self.squares[cell] for cell in walk[1:]] for walk in walks]

    def _step_costs(self, costs: StepCosts) -> list[dict[Cell, int]]:
        by_climb = {0: costs.level, 1: costs.climb, -1: costs.drop}
        return [
            {near: cost for near in nears if (cost := by_climb[self.is_roof[near] - self.is_roof[cell]]) is not None}
            for cell, nears in enumerate(self.neighbours)
        ]


board_of = lru_cache(maxsize=32)(Board)
