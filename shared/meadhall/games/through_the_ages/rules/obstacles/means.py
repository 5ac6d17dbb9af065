"""Whether an action can be paid for."""

from collections.abc import Iterator
from typing import TypeAlias

from meadhall.engine import Phrase
from meadhall.games.through_the_ages.rules.actions import Paid
from meadhall.games.through_the_ages.rules.civilisation.costs import Costs
from meadhall.games.through_the_ages.text import amounts, reasons

Obstacles: TypeAlias = Iterator[Phrase]
"""Only the first is read, so each check may rely on those before it."""


def shortfalls(costs: Costs, action: Paid, civil: int | None = None) -> Obstacles:
    """`civil` is a budget that pays in place of the player's own civil actions."""
    price = action.price(costs)
    for amount, due, stock in (
        (amounts.CIVIL_ACTIONS, price.civil_actions, costs.civil if civil is None else civil),
        (amounts.MILITARY_ACTIONS, price.military_actions, costs.military),
        (amounts.SCIENCE, price.science, costs.civ.science),
        (amounts.FOOD, price.food, costs.food),
        (amounts.RESOURCES, price.resources + price.pool, costs.resources + price.pool),
    ):
        if due > stock:
            deed = action.deed(costs.state, costs.seat)
            yield reasons.COSTS_MORE.filled(deed=deed, price=amount.filled(count=due), stock=stock)
