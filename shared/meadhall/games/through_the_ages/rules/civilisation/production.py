"""Production, consumption and corruption, worked out ahead so that the forecast and the real thing are one."""

from collections.abc import Sequence

from meadhall.engine import Event, Seat
from meadhall.games.through_the_ages.events.economy import GoodsChanged, PointsChanged
from meadhall.games.through_the_ages.model.components import Phase
from meadhall.games.through_the_ages.model.kinds import Good
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.rules.civilisation.modifiers import modifiers_of
from meadhall.games.through_the_ages.rules.civilisation.stores import Stores, producers
from meadhall.games.through_the_ages.rules.civilisation.swaps import end_swaps


class Production:
    """Changes nothing, but collects `events`. `cause` is the event card, or None at the end of a turn."""

    def __init__(self, state: World, seat: Seat, cause: str | None = None) -> None:
        self._state, self._seat, self._cause = state, seat, cause
        self._rules, self._civ = state.rules, state.civs[seat]
        self.stores = Stores(state, seat)
        self.events: list[Event[World]] = []
        self.produced: dict[Good, int] = {"food": 0, "resources": 0}
        self.consumption = self.missing_food = self.corruption = 0
        self.has_swapped = False

    def run(self, phases: Sequence[Phase]) -> None:
        for phase in phases:
            if phase == "consumption":
                self._consume()
            elif phase == "corruption":
                self._corrupt()
            else:
                self._produce(phase)
        if self.has_swapped and self._cause:  # the end of a turn clears the swap by itself
            self.events += end_swaps(self._state, self._seat, self._cause)

    def _produce(self, good: Good) -> None:
        state, seat, stores = self._state, self._seat, self.stores
        extras = self._cause is None or self._rules.events_produce_extras
        made = 0
        for card, worth, count in producers(state, seat, good, extras):
            made += worth * stores.place(card, count)
        if extras:
            made += stores.change(good, max(-made, modifiers_of(state, seat).totals[good]))
        self.produced[good] = made
        self._record("production", made * (good == "food"), made * (good == "resources"))

    def _consume(self) -> None:
        due = self.consumption = self._rules.yellow_band(self._civ.yellow).consumption
        if not due:
            return
        swapped = self._swap("resources", self._civ.turn.resource_for_food)
        due -= bool(swapped)
        self.missing_food = max(0, due - self.stores.amount("food"))
        self._record("consumption", self.stores.change("food", -due), swapped)
        if lost := min(self._civ.culture, self.missing_food * self._rules.famine_culture):
            self.events.append(PointsChanged(self._seat, self._cause or "famine", culture=-lost))

    def _corrupt(self) -> None:
        due = self.corruption = self._rules.corruption(self.stores.bank)
        if not due:
            return
        food = self._swap("food", self._civ.turn.food_for_resource)
        due -= bool(food)
        uncovered = max(0, due - self.stores.amount("resources"))
        resources = self.stores.change("resources", -due)
        if self._rules.corruption_takes_food:
            food += self.stores.change("food", -uncovered)
        self._record("corruption", food, resources)

    def _swap(self, good: Good, is_promised: int) -> int:
        if not is_promised or not self.stores.amount(good):
            return 0
        self.has_swapped = True
        return self.stores.change(good, -1)

    def _record(self, reason: str, food: int, resources: int) -> None:
        if moves := self.stores.take_moves():
            self.events.append(GoodsChanged(self._seat, self._cause or reason, food, resources, moves))


def good_to_waste(state: World, seat: Seat) -> Good | None:
    """What the seat would throw 1 of to lower its corruption, if that can be done."""
    civ, corruption = state.civs[seat], state.rules.corruption
    if before := corruption(civ.blue):
        goods: tuple[Good, ...] = ("food", "resources") if civ.turn.food_for_resource else ("resources",)
        for good in goods:
            stores = Stores(state, seat)
            if stores.change(good, -1) and corruption(stores.bank) < before:
                return good
    return None
