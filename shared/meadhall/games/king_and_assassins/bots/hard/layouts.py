"""The board during the king's turn, small enough to search by the thousand, and the moves that change it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from meadhall.engine import Action
from meadhall.games.king_and_assassins.bots.hard.reach import Atlas, knights_of
from meadhall.games.king_and_assassins.model.board import KING, Cell
from meadhall.games.king_and_assassins.model.state import Town, is_townsfolk
from meadhall.games.king_and_assassins.rules.actions import Capture, Kill, Move, Push
from meadhall.games.king_and_assassins.rules.steps import pushed_line

Crowd: TypeAlias = frozenset[tuple[Cell, str]]
Deed: TypeAlias = tuple[type[Move | Push | Capture | Kill], Cell, Cell]
"""What the figure on one cell does to the next."""

CLOSE = 3
"""A knight further than this from the king takes no step that leads away from both him and the revealed assassins."""


class Layout(NamedTuple):
    king: Cell
    knights: frozenset[Cell]
    """Without their ids, since it does not matter which stands where."""
    crowd: Crowd
    king_points: int
    knight_points: int
    may_capture: bool


def layout_of(town: Town) -> Layout:
    knights = frozenset(town.cells[knight] for knight in knights_of(town))
    crowd = frozenset((cell, one) for cell, one in town.occupants.items() if is_townsfolk(one))
    return Layout(town.cells[KING], knights, crowd, town.king_points, town.knight_points, town.may_capture)


def laid_out(town: Town, layout: Layout) -> Town:
    """The town with those occupants, for `threats` and `pushed_line`. Its `cells` have only the king."""
    occupants = dict(layout.crowd)
    occupants.update(dict.fromkeys(layout.knights, "knight"))
    occupants[layout.king] = KING
    return replace(town, cells={KING: layout.king}, occupants=occupants)


def action_of(town: Town, deed: Deed) -> Action[Town]:
    kind, cell, near = deed
    if issubclass(kind, Move | Push):
        return kind(town.occupants[cell], town.board.squares[near])
    return kind(town.occupants[cell], town.occupants[near])


def kings_moves(town: Town, atlas: Atlas, layout: Layout, may_dodge: bool) -> Iterator[tuple[Deed, Layout]]:
    king, knights, crowd, points, knight_points, may_capture = layout
    costs = town.board.step_costs["king"][king]
    for near in costs if may_dodge else atlas.forward[king]:
        if costs[near] <= points and near not in knights and near not in dict(crowd):
            yield (Move, king, near), Layout(near, knights, crowd, points - costs[near], knight_points, may_capture)


def knights_moves(town: Town, atlas: Atlas, layout: Layout) -> Iterator[tuple[Deed, Layout]]:
    king, knights, crowd, king_points, points, may_capture = layout
    town, board = laid_out(town, layout), town.board
    to_king, step_costs = atlas.knight_to(king), board.step_costs["knight"]
    goals = [to_king, *(atlas.knight_to(cell) for cell, one in crowd if one in town.revealed)]
    for cell in sorted(knights):
        for near in board.neighbours[cell]:
            other, cost = town.occupants.get(near), step_costs[cell].get(near, points + 1)
            if other is None:
                if cost <= points and (to_king[cell] <= CLOSE or any(goal[near] < goal[cell] for goal in goals)):
                    moved = knights ^ {cell, near}
                    yield (Move, cell, near), Layout(king, moved, crowd, king_points, points - cost, may_capture)
            elif is_townsfolk(other):
                if board.reaches(cell, near):
                    yield from _removal(town, layout, cell, near)
                if cost <= points and (line := pushed_line(town, cell, near)):
                    left = {(at, town.occupants[at]) for at in (near, *(onward for _, onward in line[:-1]))}
                    moved, pushed = knights ^ {cell, near}, crowd - left | {(onward, one) for one, onward in line}
                    yield (Push, cell, near), Layout(king, moved, pushed, king_points, points - cost, may_capture)


def _removal(town: Town, layout: Layout, cell: Cell, near: Cell) -> Iterator[tuple[Deed, Layout]]:
    target, costs = town.occupants[near], town.board.costs
    is_kill = target in town.revealed
    points = layout.knight_points - (costs.kill_assassin if is_kill else costs.capture)
    if points >= 0 and (is_kill or layout.may_capture):
        crowd, may_capture = layout.crowd - {(near, target)}, layout.may_capture and is_kill
        after = layout._replace(crowd=crowd, knight_points=points, may_capture=may_capture)
        yield (Kill if is_kill else Capture, cell, near), after
