"""What an action cost, as events carry it and as offers announce it."""

from typing import TypedDict

from msgspec import Struct

from meadhall.games.through_the_ages.model.state import Civ


class PriceFigures(TypedDict):
    civil_actions: int
    military_actions: int
    science: int
    food: int
    resources: int
    pool: int


class Price(Struct, frozen=True, omit_defaults=True):
    """Fields that are 0 or empty are left out.

    `pool` is paid from the turn's resources for units. `tokens` has the blue tokens that each card gains or loses.
    `swapped` and `unit_science` tell that the turn's swap of goods, or its discount on a unit technology, is used up.
    """

    civil_actions: int = 0
    military_actions: int = 0
    science: int = 0
    food: int = 0
    resources: int = 0
    pool: int = 0
    tokens: dict[str, int] = {}
    swapped: bool = False
    unit_science: bool = False

    def charge(self, civ: Civ) -> None:
        turn = civ.turn
        if self.civil_actions:
            spare = min(turn.spare_civil, self.civil_actions)
            civ.civil_left -= self.civil_actions - spare
            if spare or not turn.civil_acted:
                civ.note(spare_civil=turn.spare_civil - spare, civil_acted=True)
        if self.military_actions:
            spare = min(turn.spare_military, self.military_actions)
            civ.military_left -= self.military_actions - spare
            civ.note(spare_military=turn.spare_military - spare, military_acted=True)
        if self.pool:
            civ.note(pool=turn.pool - self.pool)
        if self.swapped:
            civ.note(food_for_resource=0, resource_for_food=0)
        if self.unit_science:
            civ.note(unit_science=0)
        civ.science -= self.science
        civ.move_tokens(self.tokens)

    def figures(self) -> PriceFigures:
        return {
            "civil_actions": self.civil_actions,
            "military_actions": self.military_actions,
            "science": self.science,
            "food": self.food,
            "resources": self.resources,
            "pool": self.pool,
        }


FREE = Price()
