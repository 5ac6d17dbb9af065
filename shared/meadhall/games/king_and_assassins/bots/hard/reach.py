"""Who can get where, and at what cost."""

from collections.abc import Container
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from meadhall.games.king_and_assassins.bots.paths import FAR, costs_to, striking_cells
from meadhall.games.king_and_assassins.model.board import KING, Board, Cell
from meadhall.games.king_and_assassins.model.state import Town, is_townsfolk


class Atlas:
    """Costs on the empty board."""

    def __init__(self, board: Board) -> None:
        cells, leaps = range(len(board.squares)), board.step_costs["assassin"]
        self.to_escape = [cost + board.costs.escape for cost in costs_to(board, "king", board.gates, {})]
        self.forward = [
            [near for near in board.step_costs["king"][cell] if self.to_escape[near] < self.to_escape[cell]]
            for cell in cells
        ]
        """The king's steps that bring a gate nearer."""
        self.striking = [striking_cells(board, cell) for cell in cells]
        self.leaps_into = [
            [(near, leaps[near][cell], board.reaches(near, cell)) for near in nears if cell in leaps[near]]
            for cell, nears in enumerate(board.neighbours)
        ]
        self._board = board
        self._assassin_to: dict[Cell, list[int]] = {}
        self._knight_to: dict[Cell, list[int]] = {}
        self._lanes: dict[tuple[Cell, Cell, int], frozenset[Cell]] = {}

    def assassin_to(self, target: Cell) -> list[int]:
        """From each cell, what a revealed assassin pays to get within a blow of the target."""
        if target not in self._assassin_to:
            self._assassin_to[target] = costs_to(self._board, "assassin", self.striking[target], {})
        return self._assassin_to[target]

    def knight_to(self, target: Cell) -> list[int]:
        if target not in self._knight_to:
            self._knight_to[target] = costs_to(self._board, "knight", self.striking[target], {})
        return self._knight_to[target]

    def lanes(self, start: Cell, target: Cell, limit: int) -> frozenset[Cell]:
        """The cells on every way of at most that cost by which an assassin gets within a blow of the target."""
        if (start, target, limit) not in self._lanes:
            to_target, leaps = self.assassin_to(target), self._board.step_costs["assassin"]
            costs, frontier = {start: 0}, [start]
            for cell in frontier:
                for near, leap in leaps[cell].items():
                    cost = costs[cell] + leap
                    if cost + to_target[near] <= limit and cost < costs.get(near, FAR):
                        costs[near] = cost
                        frontier.append(near)
            self._lanes[start, target, limit] = frozenset(costs)
        return self._lanes[start, target, limit]

    def ahead(self, king: Cell, steps: int) -> Cell:
        """Where the king may be after so many steps, if he keeps to the middle of his ways."""
        for step in range(steps):
            if forward := self.forward[king]:
                king = forward[step % len(forward)]
        return king


atlas_of = lru_cache(maxsize=8)(Atlas)


class Threats(NamedTuple):
    costs: dict[str, int]
    """What each citizen would pay, as an assassin, to get within a blow of the king."""
    onward: dict[Cell, Cell]
    """The next cell on each such way. The last leads to the king."""


def threats(town: Town, atlas: Atlas, limit: int, lanes: Container[Cell] | None = None) -> Threats:
    """The ways of at most that cost. A knight in the way is killed, and a citizen steps aside.

    It saves time to name the `lanes` outside which there is no such way.
    """
    lanes = range(len(town.board.squares)) if lanes is None else lanes
    king, occupants, rules = town.cells[KING], town.occupants, town.board.costs
    kill_costs = (*rules.kill_knights[town.knights_killed_this_round :], FAR)
    costs, onward = {}, {king: king}
    frontier = [(0, 0, cell, king) for cell in atlas.striking[king] if cell in lanes]
    while frontier:
        cost, kills, cell, towards = heappop(frontier)
        if cell in onward:
            continue
        onward[cell] = towards
        is_guarded = False
        if (figure := occupants.get(cell)) is not None:
            if is_townsfolk(figure):
                costs[figure] = cost
                cost += rules.citizen.level
            else:
                cost, kills, is_guarded = cost + kill_costs[kills], kills + 1, True
        for near, leap, reaches in atlas.leaps_into[cell]:
            if near in lanes and near not in onward and cost + leap <= limit and (reaches or not is_guarded):
                heappush(frontier, (cost + leap, kills, near, cell))
    return Threats(costs, onward)


def walks(town: Town, figure: str, points: int) -> dict[Cell, tuple[int, Cell]]:
    """The cells that a figure can reach over empty ones, its own too, each with the cost and the first step."""
    steps, occupants, start = town.board.step_costs[town.kind_of(figure)], town.occupants, town.cells[figure]
    found = {start: (0, start)}
    frontier = sorted((cost, near, near) for near, cost in steps[start].items() if near not in occupants)
    while frontier:
        cost, cell, first = heappop(frontier)
        if cost <= points and cell not in found:
            found[cell] = (cost, first)
            for near, step in steps[cell].items():
                if cost + step <= points and near not in found and near not in occupants:
                    heappush(frontier, (cost + step, near, first))
    return found


def knights_of(town: Town) -> list[str]:
    return [knight for knight in town.board.knights if knight in town.cells]


def wounds_to_go(town: Town) -> int:
    return town.setup.components.wounds_to_kill - town.wounds


def spare_steps(town: Town, atlas: Atlas) -> int:
    """The king's action points in the rounds to come, less those that he needs."""
    return sum(card.king for card in town.deck) - atlas.to_escape[town.cells[KING]]
