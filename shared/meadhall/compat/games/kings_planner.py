"""How the hard king of King & Assassins planned in earlier releases: the knights' best errands for each square."""

from collections.abc import Iterator, Mapping

from meadhall.compat.games.kings_errands import Errands, Plan, kings_steps
from meadhall.engine import Action, Budget
from meadhall.games.king_and_assassins.bots.hard.reach import (
    Atlas,
    Threats,
    atlas_of,
    knights_of,
    threats,
    wounds_to_go,
)
from meadhall.games.king_and_assassins.model.board import KING, Cell
from meadhall.games.king_and_assassins.model.state import Town
from meadhall.games.king_and_assassins.rules.actions import EndTurn

# Losses, where the king's death is 1.
WOUND = 0.4
ASSASSIN_AT_LARGE = 0.15
LOOMING = 0.15
"""An assassin's nearness to where the king is going."""
UNSEEN_RISK = 0.02
"""Added to every suspicion: a clever rival is not the one that the model expects."""
HURRY = 1.0
STEP_TO_GO = 0.04
BLOCKED = 0.03
STRAGGLING = 0.003
UNWATCHED = 0.01
"""For each step between a likely assassin and the nearest knight."""
POINT = 0.002
"""What an unspent point is worth while there are errands still to find."""
ERRANDS = 3
TARGETS = 4


class KingsPlanner:
    town: Town
    budget: Budget
    atlas: Atlas
    suspicion: dict[str, float]
    suspects: list[str]
    steps_to_come: int
    wounding_cost: int
    killing_cost: int

    def __init__(self, town: Town, suspicion: Mapping[str, float], budget: Budget) -> None:
        self.town, self.budget, self.atlas = town, budget, atlas_of(town.board)
        self.suspicion = {one: share + UNSEEN_RISK for one, share in suspicion.items()}
        self.suspects = sorted(suspicion, key=lambda one: -suspicion[one])[: town.setup.components.assassins]
        self.steps_to_come = sum(card.king for card in town.deck)
        wound = town.board.costs.wound
        self.wounding_cost = town.citizen_points - wound
        self.killing_cost = town.citizen_points - wound * wounds_to_go(town)

    def best_action(self) -> Action[Town]:
        starts = self._kings_walks()
        for plan in starts:
            if plan.first and self.atlas.to_escape[plan.town.cells[KING]] <= plan.town.king_points:
                return plan.first
        errands = self.budget.scaled(ERRANDS if len(starts) > 1 else 2)
        best = min((self._improved(plan, errands) for plan in starts), key=self.loss)
        return best.first or EndTurn()

    def loss(self, plan: Plan) -> float:
        """How bad it is to end the turn so."""
        town, atlas = plan.town, self.atlas
        cells, king = town.cells, town.cells[KING]
        to_go = atlas.to_escape[king]
        spare = self.steps_to_come - to_go
        loss = STEP_TO_GO * to_go + HURRY * (1 / (spare + 2) if spare >= 0 else 1.5) - POINT * town.knight_points
        for one, cost in self._threats(town).costs.items():
            if cost <= self.wounding_cost:
                loss += self.suspicion[one] * (1.0 if cost <= self.killing_cost else WOUND)
        if not atlas.forward[king]:
            return loss
        if all(town.occupants.get(cell) in self.suspicion for cell in atlas.forward[king]):
            loss += BLOCKED
        to_king, to_van = atlas.assassin_to(atlas.ahead(king, 1)), atlas.knight_to(atlas.ahead(king, 2))
        for one, share in self.suspicion.items():
            if one in cells:
                loss += share * (ASSASSIN_AT_LARGE + LOOMING * max(0, 8 - to_king[cells[one]]) / 5)
        posts = [cells[knight] for knight in knights_of(town)]
        loss += STRAGGLING * sum([to_van[cell] for cell in posts])
        for one in self.suspects:
            if one in cells and posts:
                to_suspect = atlas.knight_to(cells[one])
                loss += UNWATCHED * self.suspicion[one] * min([to_suspect[cell] for cell in posts])
        return loss

    def _threats(self, town: Town) -> Threats:
        return threats(town, self.atlas, self.wounding_cost)

    def _kings_walks(self) -> list[Plan]:
        """The best way to each square: forward as far as he can, or one step aside from danger."""
        here = Plan(self.town)
        found: dict[Cell, Plan] = {self.town.cells[KING]: here}
        is_in_danger = bool(self._threats(self.town).costs)
        plans = [here]
        for plan in plans:
            king = plan.town.cells[KING]
            may_dodge = is_in_danger and plan is here
            for cell in self.town.board.step_costs["king"][king] if may_dodge else self.atlas.forward[king]:
                if cell not in found and (steps := list(kings_steps(plan, self.atlas, cell))):
                    found[cell] = min(steps, key=lambda step: self.loss(step) - 4 * POINT * step.town.knight_points)
                    plans.append(found[cell])
        return plans

    def _improved(self, plan: Plan, errands: int) -> Plan:
        """Adds, time after time, the errand that gains most for its points."""
        loss = self.loss(plan)
        for _ in range(errands):
            points, best, best_rate, best_loss = plan.town.knight_points, plan, 0.0, loss
            for after in self._errands(plan) if points else ():
                if self.budget.is_out_of_time():
                    return best
                after_loss = self.loss(after)
                rate = (loss - after_loss) / (points - after.town.knight_points + 2)
                if rate > best_rate:
                    best, best_rate, best_loss = after, rate, after_loss
            if best is plan:
                break
            plan, loss = best, best_loss
        return plan

    def _errands(self, plan: Plan) -> Iterator[Plan]:
        town, errands = plan.town, Errands(plan, self.atlas)
        king, (costs, onward) = town.cells[KING], self._threats(town)
        to_king = self.atlas.assassin_to(king)
        crowd = sorted(
            (one for one in self.suspicion if one in town.cells),
            key=lambda one: -self.suspicion[one] * (3 if one in costs else 1) / (3 + to_king[town.cells[one]]),
        )
        for one in crowd[:TARGETS]:
            yield from errands.removals(one)
        gaps: dict[Cell, None] = {}
        for one in crowd[: TARGETS - 1]:
            cell = town.cells[one]
            if to_king[cell] <= self.wounding_cost + 1:
                yield from errands.pushes(one)
            while one in costs and (cell := onward[cell]) != king:
                gaps[cell] = None
        for cell in gaps:
            yield from errands.posts(cell)
        yield from errands.marches(self.atlas.ahead(king, 2))
