"""The shape of `components.toml`, and the options."""

from functools import cached_property
from itertools import product
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from meadhall.engine import Options

Terrain: TypeAlias = Literal["forest", "circle", "village", "wheat"]
Place: TypeAlias = Literal["bow", "middle", "stern"]
End: TypeAlias = Literal["bow", "stern"]
Card: TypeAlias = Literal[
    "axe", "shield", "banner", "tribute_forest", "tribute_circle", "tribute_village", "tribute_wheat"
]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
Name: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,23}$")]

TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
PLACES: tuple[Place, ...] = get_args(Place)
TRIBUTES: dict[Terrain, Card] = {
    "forest": "tribute_forest",
    "circle": "tribute_circle",
    "village": "tribute_village",
    "wheat": "tribute_wheat",
}

TILES, SHORTEST, LONGEST = 18, 5, 8
LAYOUTS = tuple(lengths for lengths in product(range(SHORTEST, LONGEST + 1), repeat=3) if sum(lengths) == TILES)
FEWEST_BERTHS = 15
"""What the fjords of the tightest layout hold."""

Length: TypeAlias = Annotated[int, Meta(ge=SHORTEST, le=LONGEST)]


class InvasionOptions(Options, frozen=True):
    strips: Annotated[
        Literal["random"] | tuple[Length, Length, Length],
        Meta(
            description="How the 18 tiles are shared among the three strips of land.",
            extra_json_schema={"x-all-labelled": True},
        ),
    ] = (6, 6, 6)


class Tiles(Struct, frozen=True, forbid_unknown_fields=True):
    copies: Count
    spaces: tuple[Terrain, Terrain]


class Longship(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """A ship of three places. The `marked` one is kept for the player of that `colour`."""

    id: Name
    colour: Name
    marked: Place


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    vikings: Positive
    supply_of_three_players: Count
    supply_of_four_players: Count
    valhalla: Count
    cards: Count

    def __post_init__(self) -> None:
        if max(self.supply_of_three_players, self.supply_of_four_players) + self.valhalla > self.vikings:
            raise ValueError("supply and valhalla together must not exceed vikings")


class Prizes(Struct, frozen=True, forbid_unknown_fields=True):
    high: tuple[Count, Count, Count]
    low: tuple[Count, Count, Count]
    valhalla: tuple[Count, Count]

    def __post_init__(self) -> None:
        if max(self.low) > min(self.high) or self.valhalla[1] > self.valhalla[0]:
            raise ValueError("no second prize may exceed a first prize")


class Effects(Struct, frozen=True, forbid_unknown_fields=True):
    forest_points: Count
    circle_cards: Count
    village_presence: Positive
    wheat_points: Count
    hold_cost: Count
    axe_surcharge: Count
    shield_discount: Count
    tribute_points: Count
    banner_presence: Count
    trade_cards: Annotated[int, Meta(ge=1, le=4)]

    def cost_of_holding(self, axe: bool, shield: bool) -> int:
        return max(0, self.hold_cost + axe * self.axe_surcharge - shield * self.shield_discount)

    def presence_on(self, terrain: Terrain) -> int:
        return self.village_presence if terrain == "village" else 1


class Components(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    invasions: Annotated[int, Meta(ge=1, le=9)]
    colours: tuple[Name, Name, Name, Name]
    tiles: tuple[Tiles, ...]
    ships: Annotated[tuple[Longship, ...], Meta(min_length=1, max_length=FEWEST_BERTHS)]
    reinforcements: Annotated[tuple[Count, ...], Meta(min_length=1)]
    start: Start
    cards: dict[Card, Count]
    prizes: Prizes
    effects: Effects

    def __post_init__(self) -> None:
        if sum(tiles.copies for tiles in self.tiles) != TILES:
            raise ValueError(f"there must be {TILES} tiles")
        if len(set(self.colours)) < len(self.colours) or len({ship.id for ship in self.ships}) < len(self.ships):
            raise ValueError("no two colours, and no two ships, may have one name")
        if any(ship.colour not in self.colours for ship in self.ships):
            raise ValueError(f"a ship's colour must be one of: {', '.join(self.colours)}")

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card, copies in self.cards.items() for _ in range(copies))


def reinforcements_for(scale: tuple[int, ...], in_valhalla: int) -> int:
    return scale[min(in_valhalla, len(scale) - 1)]
