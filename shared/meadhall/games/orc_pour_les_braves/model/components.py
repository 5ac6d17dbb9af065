"""The options, the shape of `components.toml`, and what cards are worth."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import product
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict

from meadhall.engine import Options

PLAYER_COUNTS = range(4, 8)
MERCENARY = "mercenary"
COMMANDO = "commando"
SPY = "spy"
GOBLIN = "goblin"
GIANT = "giant"
WAR_MACHINE = "war_machine"
NEEDS = {WAR_MACHINE: GOBLIN}

Kinds: TypeAlias = tuple[str, ...]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
People: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z]{1,20}\Z")]


class OrcOptions(Options, frozen=True):
    pace: Annotated[
        Literal["live", "turns"] | None,
        Meta(
            description="`live`: cards fall on a timer, and the quickest player gets a pile. `turns`: the deal pauses, "
            "and all choose in secret. By default a live clock gets `live`, and any other `turns`."
        ),
    ] = None
    deal_ms: Annotated[
        int,
        Meta(
            ge=20,
            le=5000,
            description="How long you have to look at each card of a live deal.",
            extra_json_schema={"x-unit": "ms", "x-unless": {"pace": "turns"}},
        ),
    ] = 700


class Fighter(Struct, frozen=True, forbid_unknown_fields=True):
    copies: Annotated[int, Meta(ge=0, le=20)]
    strength: Count = 0


class Troop(Fighter, frozen=True):
    multiplier: Annotated[int, Meta(ge=1, le=4)] = 1


class Troops(Struct, frozen=True, forbid_unknown_fields=True):
    soldier: Troop
    veteran: Troop
    chief: Troop


class Mercenaries(Struct, frozen=True, forbid_unknown_fields=True):
    goblin: Fighter
    troll: Fighter
    giant: Fighter
    war_machine: Fighter


class ByPlayers(Struct, frozen=True, forbid_unknown_fields=True):
    desertion_cards: Annotated[int, Meta(ge=0, le=2)]
    score_to_beat: Count


class Kind(Struct, frozen=True):
    """One kind of army card. `family` is a people, `mercenary`, `commando` or `spy`.

    A `multiplier` acts on the troops of a stack. A card counts 0 in a stack that lacks the kind that it `needs`.
    """

    id: str
    name: str
    family: str
    copies: int
    strength: int = 0
    multiplier: int = 1
    needs: str | None = None

    def is_idle_in(self, stack: Kinds) -> bool:
        return self.needs is not None and self.needs not in stack


class Components(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    peoples: tuple[People, People, People, People]
    commandos: Count
    spies: Count
    giants_that_quarrel: Positive
    # A sealed choice lists every way to place the cards, which bounds these two.
    recruitment_cards: Annotated[int, Meta(ge=1, le=2)]
    piles_per_player: Annotated[int, Meta(ge=1, le=3)]
    start_card_after: tuple[Count, Count]
    last_chance_ms: Annotated[int, Meta(ge=20, le=60_000)]
    battle_points: tuple[Positive, Positive, Positive, Positive]
    max_rounds: Positive
    troops: Troops
    mercenaries: Mercenaries
    players: dict[str, ByPlayers]

    def __post_init__(self) -> None:
        if len(set(self.peoples) - {MERCENARY, COMMANDO, SPY}) != len(self.peoples):
            raise ValueError("peoples must differ, and none may be called mercenary, commando or spy")
        if not self.start_card_after[0] <= self.start_card_after[1] < len(self.deck):
            raise ValueError("start_card_after must be [fewest, most], and leave an army card under the start card")
        if sorted(self.players) != [str(count) for count in PLAYER_COUNTS]:
            raise ValueError("players must have the keys 4, 5, 6 and 7")

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        rows = [
            (f"{people}_{rank}", people, troop.copies, troop.strength, troop.multiplier)
            for people in self.peoples
            for rank, troop in asdict(self.troops).items()
        ]
        rows += [(kind, MERCENARY, one.copies, one.strength, 1) for kind, one in asdict(self.mercenaries).items()]
        rows += [(COMMANDO, COMMANDO, self.commandos, 0, 1)]
        rows += [(spy_kind(number), SPY, 1, 0, 1) for number in range(1, self.spies + 1)]
        return {row[0]: Kind(row[0], spoken(row[0]), *row[1:], NEEDS.get(row[0])) for row in rows}

    @cached_property
    def family(self) -> dict[str, str]:
        return {kind.id: kind.family for kind in self.kinds.values()}

    @cached_property
    def deck(self) -> Kinds:
        return tuple(kind.id for kind in self.kinds.values() for _ in range(kind.copies))

    @cached_property
    def strength(self) -> Callable[[Kinds], int]:
        """Of a stack: one people's cards, mercenaries, or both. Cached, since bots ask all the time."""
        return lru_cache(maxsize=4096)(self._strength)

    def _strength(self, stack: Kinds) -> int:
        troops, multiplier, hired = 0, 1, 0
        for kind in map(self.kinds.__getitem__, stack):
            if kind.family != MERCENARY:
                troops += kind.strength
                multiplier *= kind.multiplier
            elif not kind.is_idle_in(stack):
                hired += kind.strength
        return troops * multiplier + hired


@lru_cache(maxsize=512)
def companies(mercenaries: Kinds) -> tuple[Kinds, ...]:
    """Every selection from sorted mercenaries, each sorted too: none first, all last."""
    shares = [[(kind,) * taken for taken in range(held + 1)] for kind, held in Counter(mercenaries).items()]
    return tuple(sum(parts, ()) for parts in product(*shares))


def spy_kind(number: int) -> str:
    return f"{SPY}_{number}"


def spoken(kind: str) -> str:
    return kind.replace("_", " ")
