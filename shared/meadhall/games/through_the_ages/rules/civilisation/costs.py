"""What things cost one player now, with every modifier, and whether they can be paid."""

from collections.abc import Sequence

from meadhall.engine import Seat
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.effects import Permit
from meadhall.games.through_the_ages.model.kinds import BUILDINGS, UNITS, URBAN, Kind
from meadhall.games.through_the_ages.model.price import Price
from meadhall.games.through_the_ages.model.state import Pact, World
from meadhall.games.through_the_ages.rules.civilisation.counts import COUNTS
from meadhall.games.through_the_ages.rules.civilisation.modifiers import modifiers_of
from meadhall.games.through_the_ages.rules.civilisation.stores import Stores, worth_of

GROWING = Permit(action="population")
BUILDING = Permit(action="build", kinds=BUILDINGS)
DEVELOPING = Permit(action="develop")
ORDINARY = (
    GROWING,
    BUILDING,
    Permit(action="upgrade", kinds=BUILDINGS),
    Permit(action="stage"),
    DEVELOPING,
    Permit(action="build", kinds=UNITS, civil_actions=0, military_actions=1),
    Permit(action="upgrade", kinds=UNITS, civil_actions=0, military_actions=1),
)
"""The terms on which anybody may act."""


class Costs:
    __slots__ = ("_stocks", "cards", "civ", "civil", "military", "modifiers", "rules", "seat", "state")

    def __init__(self, state: World, seat: Seat) -> None:
        self.state, self.seat = state, seat
        edition = state.edition
        self.cards, self.rules = edition.cards, edition.rules
        civ = self.civ = state.civs[seat]
        self.modifiers = modifiers_of(state, seat)
        self._stocks: tuple[int, int] | None = None
        self.civil = civ.civil_left + civ.turn.spare_civil
        self.military = civ.military_left + civ.turn.spare_military

    @property
    def food(self) -> int:
        return (self._stocks or self._count_stocks())[0]

    @property
    def resources(self) -> int:
        return (self._stocks or self._count_stocks())[1]

    def _count_stocks(self) -> tuple[int, int]:
        """Only on demand, since a label seldom needs them."""
        tokens, modifiers = self.civ.tokens, self.modifiers
        self._stocks = worth_of(tokens, modifiers, "food"), worth_of(tokens, modifiers, "resources")
        return self._stocks

    def permit(self, using: str | None, actions: tuple[str, ...], kind: Kind | None = None) -> Permit:
        """The terms of an action that is on offer."""
        permits = self.cards[using].permits if using else ORDINARY
        return next(one for one in permits if one.action in actions and (not one.kinds or kind in one.kinds))

    def take(self, space: int) -> int:
        """Civil actions for the card in a space, counted from 0."""
        cost, one = self.rules.row_costs[space], self.state.row[space]
        if one is None:
            return cost
        card = self.cards[one]
        if card.kind == "wonder":
            if "no_wonder_surcharge" not in self.modifiers.powers:
                cost += len(self.civ.wonders)
            if self.civ.turn.leader_replaced:
                cost -= card.powers.get("cheaper_after_new_leader", 0)
        if self.modifiers.discounts:
            cost -= self._discount("take", card.kind)
        return cost if cost > 0 else 0

    def row(self) -> Sequence[int]:
        """`take` for every space. Without a discount, only a wonder differs from its space's cost."""
        cards, has_discounts = self.cards, bool(self.modifiers.discounts)
        costs = list(self.rules.row_costs)
        for space, one in enumerate(self.state.row):
            if one and (has_discounts or cards[one].kind == "wonder"):
                costs[space] = self.take(space)
        return costs

    def growth(self, permit: Permit = GROWING) -> int:
        cost = self.rules.yellow_band(self.civ.yellow).growth - self._discount("population", None)
        return _reduced(cost, permit)

    def build(self, card: Card, permit: Permit = BUILDING) -> int:
        cost = self._standing_cost(card) + self._surcharge(card)
        if self.modifiers.discounts:
            cost -= self._discount("new_build", card.kind)
        return _reduced(cost, permit)

    def upgrade(self, old: Card, new: Card, permit: Permit) -> int:
        difference = max(0, self._standing_cost(new)) - max(0, self._standing_cost(old))
        return _reduced(difference + self._surcharge(new), permit)

    def stages(self, count: int, permit: Permit) -> int:
        built = self.civ.stages_built
        return _reduced(sum(self.cards[self.civ.unfinished or ""].stages[built : built + count]), permit)

    def develop(self, card: Card, revolution: bool = False, permit: Permit = DEVELOPING) -> int:
        cost = card.revolution if revolution else card.science
        cost -= self._discount("develop", card.kind) + self.modifiers.powers.get("shared_research", 0)
        return _reduced(cost - (self.civ.turn.unit_science if card.kind in UNITS else 0), permit)

    def research_pact(self) -> Pact | None:
        for pact in self.state.pacts:
            if self.seat in pact.parties and "shared_research" in self.cards[pact.card].powers:
                return pact
        return None

    def attack(self, card: Card, rival: Seat) -> int:
        cost, target = card.military_actions, self.state.civs[rival]
        if card.costs_target_level:
            cost = self.cards[(target.leader if "leader" in card.targets else target.unfinished) or ""].age
        return cost * modifiers_of(self.state, rival).powers.get("attack_cost_factor", 1)

    def can_pay(self, food: int, resources: int, for_unit: bool = False) -> bool:
        food, resources, _, _ = self._sources(food, resources, for_unit)
        stocks = self._stocks or self._count_stocks()
        return food <= stocks[0] and resources <= stocks[1]

    def price(self, permit: Permit, food: int = 0, resources: int = 0, for_unit: bool = False) -> Price:
        food, resources, pool, swapped = self._sources(food, resources, for_unit)
        moves = self._token_moves(food, resources)
        return Price(permit.civil_actions, permit.military_actions, 0, food, resources, pool, moves, swapped)

    def _token_moves(self, food: int, resources: int) -> dict[str, int]:
        stores = Stores(self.state, self.seat)
        if food:
            stores.pay("food", food)
        if resources:
            stores.pay("resources", resources)
        return stores.take_moves()

    def _sources(self, food: int, resources: int, for_unit: bool) -> tuple[int, int, int, bool]:
        turn = self.civ.turn
        pool = min(turn.pool, resources) if for_unit else 0
        resources -= pool
        if turn.food_for_resource and resources and self.food > food:
            return food + 1, resources - 1, pool, True
        if turn.resource_for_food and food and self.resources > resources:
            return food - 1, resources + 1, pool, True
        return food, resources, pool, False

    def _standing_cost(self, card: Card) -> int:
        cost = card.build
        if card.age and card.kind in URBAN:
            cost -= min(card.age, self.modifiers.powers.get("building_discount", 0))
        return cost - self._discount("build", card.kind) if self.modifiers.discounts else cost

    def _surcharge(self, card: Card) -> int:
        if card.kind != "lab" and card.kind != "library":
            return 0
        state = self.state
        return sum([modifiers_of(state, rival).powers.get("rival_surcharge", 0) for rival in state.rivals(self.seat)])

    def _discount(self, on: str, kind: Kind | None) -> int:
        total = 0
        for discount in self.modifiers.discounts:
            applies = discount.on == on and (not discount.kinds or kind in discount.kinds)
            if applies and (discount.given is None or COUNTS[discount.given](self.state, self.seat)):
                total += discount.amount
        return total


class Quote(Costs):
    """For showing a price. It does not work out which blue tokens would pay it."""

    __slots__ = ()

    def _token_moves(self, food: int, resources: int) -> dict[str, int]:
        return {}


def _reduced(cost: int, permit: Permit) -> int:
    return 0 if permit.free or cost < permit.discount else cost - permit.discount
