"""The shape of `components.toml`."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from meadhall.engine import Options

Square: TypeAlias = tuple[int, int]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]


class TownOptions(Options, frozen=True):
    map: Annotated[
        str, Meta(description="The town that the king must cross.", extra_json_schema={"x-all-labelled": True})
    ] = "town"


class RoundCard(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """Action points for the king, the knights and the citizens, and whether a citizen may be captured."""

    king: Count
    knights: Count
    shackles: bool
    citizens: Count


class RoundCards(RoundCard, frozen=True):
    copies: Count


class StepCosts(Struct, frozen=True, forbid_unknown_fields=True):
    level: Positive
    climb: Positive | None = None
    drop: Count | None = None


class Costs(Struct, frozen=True, forbid_unknown_fields=True):
    king: StepCosts
    knight: StepCosts
    citizen: StepCosts
    assassin: StepCosts
    escape: Count
    capture: Count
    kill_assassin: Count
    kill_knights: tuple[Count, ...]
    wound: Count


class Gate(Struct, frozen=True, forbid_unknown_fields=True):
    square: Square
    side: Literal["north", "east", "south", "west"]


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    terrain: tuple[Annotated[str, Meta(pattern=r"^[#.]+$")], ...]
    start: tuple[Annotated[str, Meta(pattern=r"^[-KNc]+$")], ...]
    gates: tuple[Gate, ...]

    def __post_init__(self) -> None:
        if len(self.terrain) != len(self.start) or len({len(row) for row in self.terrain + self.start}) != 1:
            raise ValueError("terrain and start must be rectangles of one size")
        if len(self.marked("K")) != 1:
            raise ValueError("start must have one K")
        streets = {(r, c) for r, row in enumerate(self.terrain) for c, ground in enumerate(row) if ground == "."}
        if not self.gates or not streets.issuperset([*self.marked("K"), *(gate.square for gate in self.gates)]):
            raise ValueError("there must be a gate, and the king and all gates must be in the street")

    def marked(self, letter: str) -> list[Square]:
        return [(r, c) for r, row in enumerate(self.start) for c, mark in enumerate(row) if mark == letter]


class Components(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    assassins: Positive
    wounds_to_kill: Positive
    round_cards: tuple[RoundCards, ...]
    costs: Costs
    maps: dict[str, Map]

    def __post_init__(self) -> None:
        if not self.deck:
            raise ValueError("round_cards must hold at least one card")
        if any(len(plan.marked("c")) < self.assassins for plan in self.maps.values()):
            raise ValueError("every map needs at least as many citizens as there are assassins")

    @cached_property
    def deck(self) -> tuple[RoundCard, ...]:
        return tuple(
            RoundCard(cards.king, cards.knights, cards.shackles, cards.citizens)
            for cards in self.round_cards
            for _ in range(cards.copies)
        )
