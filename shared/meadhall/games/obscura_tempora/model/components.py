"""The kinds of card, and the shape of `components.toml`."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from meadhall.engine import Options

Thing: TypeAlias = Literal["town", "abbey", "port", "market", "wall", "catapult", "saracens", "militia", "bishop"]
Weapon: TypeAlias = Literal["catapult", "saracens", "militia", "bishop"]
Improvement: TypeAlias = Literal["port", "market", "wall"]
Settlement: TypeAlias = Literal["town", "abbey"]
SiteKind: TypeAlias = Literal["castle", "town", "abbey"]
Deck: TypeAlias = Literal["things", "money"]

SETTLEMENTS: tuple[Settlement, ...] = ("town", "abbey")
IMPROVEMENTS: tuple[Improvement, ...] = ("port", "market", "wall")
WEAPONS: tuple[Weapon, ...] = ("catapult", "saracens", "militia", "bishop")
THINGS: tuple[Thing, ...] = (*SETTLEMENTS, *IMPROVEMENTS, *WEAPONS)
DEFENCE_AGAINST: dict[Weapon, Weapon] = {
    "catapult": "catapult",
    "saracens": "militia",
    "militia": "militia",
    "bishop": "bishop",
}

MIN_PLAYERS = 2
MAX_PLAYERS = 6
LARGEST_OPENING_HAND = 3

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=999)]


class LandOptions(Options, frozen=True):
    opening_hand: Annotated[
        Literal[0, 3], Meta(description="The buildings and weapons that each player starts with.")
    ] = 0


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    florins: Positive


class MoneyCards(Struct, frozen=True, forbid_unknown_fields=True):
    florins: Count
    copies: Count


class Components(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    starting_money_cards: Count
    thing_price: Positive
    purchases_per_turn: Count
    offers_per_turn: Count
    goals: tuple[Goal, ...]
    money: tuple[MoneyCards, ...]
    things: dict[Thing, Count]

    def __post_init__(self) -> None:
        if sorted(goal.players for goal in self.goals) != list(range(MIN_PLAYERS, MAX_PLAYERS + 1)):
            raise ValueError(f"goals must name each number of players from {MIN_PLAYERS} to {MAX_PLAYERS} once")
        if self.things.get("town", 0) < MAX_PLAYERS:
            raise ValueError(f"things must hold a starting town for each of {MAX_PLAYERS} players")
        if len(self.all_things) <= MAX_PLAYERS * (1 + LARGEST_OPENING_HAND) + 1:
            raise ValueError("things must outlast the starting towns, the opening hands and the first draw")
        if len(self.all_money) <= MAX_PLAYERS * self.starting_money_cards:
            raise ValueError("money must outlast the starting money cards")
        if min(self.goal_for.values()) <= max(self.all_money) * self.starting_money_cards:
            raise ValueError("every goal must be more than the starting money can be")

    @cached_property
    def all_things(self) -> tuple[Thing, ...]:
        return tuple(kind for kind in THINGS for _ in range(self.things.get(kind, 0)))

    @cached_property
    def all_money(self) -> tuple[int, ...]:
        return tuple(cards.florins for cards in self.money for _ in range(cards.copies))

    @cached_property
    def mean_florins(self) -> float:
        return sum(self.all_money) / len(self.all_money)

    @cached_property
    def goal_for(self) -> dict[int, int]:
        return {goal.players: goal.florins for goal in self.goals}
