"""Reference data for frontends: the components, and what each weapon does."""

from typing import TypedDict, cast

from msgspec.structs import asdict

from meadhall.games.obscura_tempora.model.blows import BLOWS, Blow
from meadhall.games.obscura_tempora.model.components import DEFENCE_AGAINST, Components, Goal, MoneyCards, Thing, Weapon


class Catalogue(TypedDict):
    starting_money_cards: int
    thing_price: int
    purchases_per_turn: int
    offers_per_turn: int
    goals: tuple[Goal, ...]
    money: tuple[MoneyCards, ...]
    things: dict[Thing, int]
    blows: tuple[Blow, ...]
    defences: dict[Weapon, Weapon]


def catalogue_of(components: Components) -> Catalogue:
    return cast("Catalogue", asdict(components) | {"blows": BLOWS, "defences": DEFENCE_AGAINST})
