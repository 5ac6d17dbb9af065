from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from msgspec import Struct, field

from meadhall.engine import Memo, Seat, State
from meadhall.games.walhalla.model.coast import FJORDS, Coast, FjordId, Strip, StripId, coast_of
from meadhall.games.walhalla.model.components import (
    TRIBUTES,
    Card,
    Components,
    Effects,
    End,
    InvasionOptions,
    Longship,
    Place,
    Terrain,
)

Source: TypeAlias = Literal["forests", "strips", "wheat", "tributes", "valhalla"]
SOURCES: tuple[Source, ...] = get_args(Source)


class Viking(Struct, frozen=True):
    """Its `id`, such as `red-3`, is the same for the whole match."""

    id: str
    seat: Seat


class DockedShip(Struct, frozen=True):
    """`berth` counts from 0 at the board, and `leading` is the end that points to the board."""

    ship: Longship
    fjord: FjordId
    berth: int
    leading: End


class Fight(Struct, frozen=True):
    """The attacker is still aboard, in `place`. `axe` says that one has been played."""

    space: str
    place: Place
    attacker: Viking
    defender: Viking
    axe: bool = False


class ScoringCards(Struct, frozen=True):
    """The terrain of each Tribute, and the strip of each Banner."""

    tributes: tuple[Terrain, ...]
    banners: tuple[StripId, ...]

    def cards(self) -> list[Card]:
        banners: list[Card] = ["banner"]
        return [TRIBUTES[terrain] for terrain in self.tributes] + banners * len(self.banners)


class Clan(Struct):
    """All that belongs to one seat and is neither afloat nor ashore."""

    supply: list[str] = []
    valhalla: list[str] = []
    asgard: list[str] = []
    hand: list[Card] = []
    """Sorted, so that its order tells nothing."""
    sealed: ScoringCards | None = None
    """These cards stay in the hand until they are shown, since its size is public."""
    points: dict[Source, int] = field(default_factory=lambda: dict.fromkeys(SOURCES, 0))

    @property
    def score(self) -> int:
        return sum(self.points.values())


class Saga(State[Components, InvasionOptions]):
    clans: list[Clan]
    strips: tuple[Strip, ...] = ()
    land: dict[str, Viking] = {}
    deck: list[Card] = []
    """The top card is the last, as is the top ship of `stack`."""
    discards: list[Card] = []
    stack: list[Longship] = []
    ship: Longship | None = None
    """Drawn, and not yet docked."""
    crew: dict[Place, Viking] = {}
    docked: list[DockedShip] = []
    next_berths: dict[FjordId, int] = field(default_factory=lambda: dict.fromkeys(FJORDS, 0))
    fight: Fight | None = None
    invasion: int = 0
    starter: Seat = 0
    active: Seat = 0
    coast_memo: Memo = field(default_factory=Memo)

    @property
    def coast(self) -> Coast:
        coast: Coast | None = self.coast_memo.value
        if coast is None:
            coast = self.coast_memo.value = coast_of(self.strips)
        return coast

    @property
    def effects(self) -> Effects:
        return self.setup.components.effects

    @property
    def drawn_ship(self) -> Longship:
        assert self.ship is not None
        return self.ship

    @property
    def open_fight(self) -> Fight:
        assert self.fight is not None
        return self.fight

    def discard(self, seat: Seat, *cards: Card) -> None:
        for card in cards:
            self.clans[seat].hand.remove(card)
        self.discards += cards

    def tribute_points(self, seat: Seat, tributes: tuple[Terrain, ...]) -> int:
        return self.effects.tribute_points * sum(map(terrains_held(self.land, self.coast, seat).count, tributes))

    def presence(self) -> list[list[int]]:
        """By strip and seat, without Banners."""
        presence = _presence(self.coast, self.effects, len(self.clans), tuple(self.land.items()))
        return list(map(list, presence))


@lru_cache(maxsize=256)  # each viewer is shown it, and most moves leave it alone
def _presence(coast: Coast, effects: Effects, seats: int, land: tuple[tuple[str, Viking], ...]) -> list[list[int]]:
    presence = [[0] * seats for _ in set(coast.strip_of.values())]
    for space, viking in land:
        presence[coast.strip_of[space]][viking.seat] += effects.presence_on(coast.terrain[space])
    return presence


def move(viking: str, source: list[str], target: list[str]) -> None:
    source.remove(viking)
    target.append(viking)


def landing_spaces(land: dict[str, Viking], seat: Seat, facing: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([space for space in facing if space not in land or land[space].seat != seat])


def terrains_held(land: dict[str, Viking], coast: Coast, seat: Seat) -> list[Terrain]:
    return [coast.terrain[space] for space, viking in land.items() if viking.seat == seat]
