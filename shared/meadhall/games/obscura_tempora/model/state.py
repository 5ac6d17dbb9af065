from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct, field

from meadhall.engine import Seat, State
from meadhall.games.obscura_tempora.model.components import Components, Improvement, LandOptions, SiteKind, Thing

Card = TypeVar("Card")


class Site(Struct):
    """A castle, town or abbey. Money is kept sorted, here and everywhere, so its order tells nothing."""

    kind: SiteKind
    improvements: list[Improvement] = []
    money: list[int] = []
    is_new: bool = False
    """Founded in this turn."""

    def can_take(self, improvement: Improvement) -> bool:
        return self.kind == "town" and not self.is_new and improvement not in self.improvements

    def receive(self, money: Iterable[int]) -> None:
        self.money = sorted([*self.money, *money])


class Realm(Struct):
    sites: dict[str, Site] = {}
    hand: list[Thing] = []
    unplaced: list[int] = []
    """Money drawn or looted that is not yet under a site."""

    def florins(self) -> int:
        return sum(self.unplaced) + sum([sum(site.money) for site in self.sites.values()])

    def earners(self) -> list[str]:
        """The kind of each building that draws a money card."""
        return [kind for site in self.sites.values() for kind in (site.kind, *site.improvements) if kind != "wall"]

    def take(self, things: Iterable[Thing]) -> None:
        self.hand = sorted([*self.hand, *things])


class Supply(Struct, Generic[Card]):
    deck: list[Card] = []
    """The top card first."""
    discards: list[Card] = []
    times_run_out: int = 0


class Terms(Struct, frozen=True):
    """A trade as its offerer puts it."""

    give: Thing
    want: Thing


class Land(State[Components, LandOptions]):
    realms: list[Realm] = []
    things: Supply[Thing] = field(default_factory=Supply)
    money: Supply[int] = field(default_factory=Supply)
    round: int = 0
    active: Seat = 0
    things_bought: int = 0
    offers_made: int = 0
    owed: int = 0
    castle_filled: bool = False
    terms: Terms | None = None
    partner: Seat | None = None
    """Who has to answer `terms`."""
    money_shown: bool = False

    @property
    def goal(self) -> int:
        return self.setup.components.goal_for[self.setup.players]

    def owner_of(self, site: str) -> Seat:
        return next(seat for seat, realm in enumerate(self.realms) if site in realm.sites)

    def site(self, site: str) -> Site:
        return self.realms[self.owner_of(site)].sites[site]

    def next_id(self, kind: SiteKind) -> str:
        """Sites never leave the table, so counting them gives an id that is free."""
        return f"{kind}-{1 + sum(site.kind == kind for realm in self.realms for site in realm.sites.values())}"
