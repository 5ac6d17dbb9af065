"""What the king's side can do with a few actions: `kings_planner` plans a turn as a row of such errands."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from msgspec.structs import replace

from meadhall.engine import Action
from meadhall.games.king_and_assassins.bots.hard.reach import Atlas, knights_of, walks
from meadhall.games.king_and_assassins.model.board import KING, Cell
from meadhall.games.king_and_assassins.model.state import Town, is_townsfolk
from meadhall.games.king_and_assassins.rules.actions import Capture, Kill, Move, Push
from meadhall.games.king_and_assassins.rules.steps import pushed_line


class Plan(NamedTuple):
    town: Town
    """As it will be."""
    first: Action[Town] | None = None

    def then(self, action: Action[Town]) -> Self:
        town = replace(self.town, cells=self.town.cells.copy(), occupants=self.town.occupants.copy())
        return type(self)(town, self.first or action)

    def walk(self, figure: str, cell: Cell, cost: int, first_step: Cell) -> Self:
        if cell == self.town.cells[figure]:
            return self
        plan = self.then(Move(figure, self.town.board.squares[first_step]))
        plan.town.put(figure, cell)
        plan.town.spend(figure, cost)
        return plan

    def step(self, knight: str, cell: Cell) -> Self | None:
        """One step or push of a knight, if it is legal."""
        town, start = self.town, self.town.cells[knight]
        cost, line = town.board.step_costs["knight"][start].get(cell), pushed_line(town, start, cell)
        if cost is None or cost > town.knight_points or line is None:
            return None
        plan = self.then((Push if line else Move)(knight, town.board.squares[cell]))
        for figure, onward in [*reversed(line), (knight, cell)]:
            plan.town.put(figure, onward)
        plan.town.knight_points -= cost
        return plan

    def remove(self, knight: str, target: str) -> Self | None:
        blow = (Kill if target in self.town.revealed else Capture)(knight, target)
        if blow.cost(self.town) > self.town.knight_points:
            return None
        plan = self.then(blow)
        plan.town.remove(target)
        plan.town.knight_points -= blow.cost(self.town)
        plan.town.may_capture &= isinstance(blow, Kill)
        return plan


class Errands:
    """The errands that can follow one plan."""

    plan: Plan
    town: Town
    atlas: Atlas
    ways: dict[str, dict[Cell, tuple[int, Cell]]]

    def __init__(self, plan: Plan, atlas: Atlas) -> None:
        self.plan, self.town, self.atlas = plan, plan.town, atlas
        self.ways = {knight: walks(plan.town, knight, plan.town.knight_points) for knight in knights_of(plan.town)}

    def sent(self, cells: Iterable[Cell], most: int) -> Iterator[tuple[str, Plan]]:
        """The nearest few knights, each on its nearest of the cells."""
        arrivals = sorted(
            (way[cell], knight, cell) for cell in cells for knight, way in self.ways.items() if cell in way
        )
        chosen: list[str] = []
        for (cost, first_step), knight, cell in arrivals:
            if knight not in chosen and len(chosen) < most:
                chosen.append(knight)
                yield knight, self.plan.walk(knight, cell, cost, first_step)

    def removals(self, target: str) -> Iterator[Plan]:
        if self.town.may_capture or target in self.town.revealed:
            for knight, plan in self.sent(self.atlas.striking[self.town.cells[target]], 2):
                if removed := plan.remove(knight, target):
                    yield removed

    def pushes(self, target: str) -> Iterator[Plan]:
        """From each side, for one square and for two."""
        board, cell = self.town.board, self.town.cells[target]
        for behind in board.neighbours[cell]:
            for knight, plan in self.sent([behind], 1):
                if once := plan.step(knight, cell):
                    yield once
                    if twice := once.step(knight, once.town.cells[target]):
                        yield twice

    def posts(self, cell: Cell) -> Iterator[Plan]:
        if cell not in self.town.occupants:
            yield from (plan for _, plan in self.sent([cell], 2))

    def marches(self, goal: Cell) -> Iterator[Plan]:
        """Each knight's step towards a cell."""
        to_goal = self.atlas.knight_to(goal)
        for knight in self.ways:
            cell = self.town.cells[knight]
            for near in self.town.board.neighbours[cell]:
                if to_goal[near] < to_goal[cell] and (plan := self.plan.step(knight, near)):
                    yield plan
                    break


def kings_steps(plan: Plan, atlas: Atlas, cell: Cell) -> Iterator[Plan]:
    """The ways to clear a cell beside the king, each followed by his step onto it."""
    cost = plan.town.board.step_costs["king"][plan.town.cells[KING]][cell]
    if cost <= plan.town.king_points:
        yield from (cleared.walk(KING, cell, cost, cell) for cleared in _clearings(plan, atlas, cell))


def _clearings(plan: Plan, atlas: Atlas, cell: Cell) -> Iterator[Plan]:
    blocker = plan.town.occupants.get(cell)
    if blocker is None:
        yield plan
    elif is_townsfolk(blocker):
        errands = Errands(plan, atlas)
        yield from errands.removals(blocker)
        for pushed in errands.pushes(blocker):
            yield from _clearings(pushed, atlas, cell)
    else:
        yield from _steps_aside(plan, blocker, may_ask_room=True)


def _steps_aside(plan: Plan, knight: str, may_ask_room: bool) -> Iterator[Plan]:
    for near in plan.town.board.neighbours[plan.town.cells[knight]]:
        other = plan.town.occupants.get(near)
        if may_ask_room and other in plan.town.board.knights and other is not None:
            starts: Iterable[Plan] = _steps_aside(plan, other, may_ask_room=False)
        else:
            starts = [plan]
        yield from filter(None, (start.step(knight, near) for start in starts))
