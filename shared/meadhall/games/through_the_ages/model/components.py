"""The shape of `components/*.toml`: the second edition in full, and the first as its differences."""

from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from meadhall.engine import Options
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.effects import ByPlayers, Count, Data
from meadhall.games.through_the_ages.model.kinds import CIVIL, LAST_AGE, WORKPLACES

Phase: TypeAlias = Literal["food", "consumption", "resources", "corruption"]
T = TypeVar("T", bound=Struct)
MOST_PLAYERS = 4


class AgesOptions(Options, frozen=True):
    edition: Annotated[
        Literal[1, 2],
        Meta(description="The first is A Story of Civilization, and the second A New Story of Civilization."),
    ] = 2


class YellowBand(Data, frozen=True, kw_only=True):
    """Holds while the yellow bank has at least `tokens`. `growth` is the food that a new worker costs."""

    tokens: Count
    growth: Count
    consumption: Count
    happiness: Count


class BlueBand(Data, frozen=True, kw_only=True):
    tokens: Count
    corruption: Count


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The figures and switches of one edition. `components/rules.toml` explains each."""

    government: str
    workers: dict[str, Count]
    unused_workers: Count
    yellow_bank: Count
    blue_bank: Count
    row_costs: Annotated[tuple[Count, ...], Meta(min_length=5, max_length=19)]
    sweep: ByPlayers
    extra_events: Annotated[int, Meta(ge=0, le=9)]
    yellow_bands: tuple[YellowBand, ...]
    blue_bands: tuple[BlueBand, ...]
    production: tuple[Phase, Phase, Phase, Phase]
    famine_culture: Count
    most_happiness: Count
    most_draws: Count
    yellow_lost_per_age: Count
    ruin_culture: Count
    place_points: tuple[tuple[Count, Count], tuple[Count, Count, Count], tuple[Count, Count, Count, Count]]
    scored_last: tuple[str, ...]
    ceilings: dict[Literal["science_points", "culture", "science", "strength"], Count]

    leader_refund: bool
    revolution_comes_first: bool
    revolution_by_card: bool
    markers_from_stores: bool
    common_tactics: bool
    copy_tactic_cost: Count
    sacrifices: bool
    only_weaker_targets: bool
    any_card_defends: bool
    discard_after_politics: bool
    draws_in_uprising: bool
    corruption_takes_food: bool
    may_waste_resource: bool
    events_produce_extras: bool
    may_seize_duplicates: bool
    may_resign_in_last_age: bool
    cancelled_war_culture: Count

    def __post_init__(self) -> None:
        for bands in (self.yellow_bands, self.blue_bands):
            tokens = [band.tokens for band in bands]
            if tokens != sorted(set(tokens), reverse=True) or tokens[-1:] != [0]:
                raise ValueError("the bands of a bank must fall to 0 tokens")
        if len(set(self.production)) < len(self.production):
            raise ValueError("production must name each phase once")

    def yellow_band(self, tokens: int) -> YellowBand:
        for band in self.yellow_bands:
            if tokens >= band.tokens:
                break
        return band

    def corruption(self, tokens: int) -> int:
        for band in self.blue_bands:
            if tokens >= band.tokens:
                break
        return band.corruption


class Edition:
    def __init__(self, rules: Rules, cards: dict[str, Card]) -> None:
        self.rules = rules
        self.cards = dict(sorted(cards.items()))
        workplaces = [one for one, card in self.cards.items() if card.kind in WORKPLACES]
        self.board_order = sorted(workplaces, key=lambda one: (WORKPLACES.index(cards[one].kind), cards[one].age))
        self._decks = {
            (civil, age, players): tuple(
                one
                for one, card in self.cards.items()
                if card.age == age and (card.kind in CIVIL) == civil
                for _ in range(card.copies[players - 2])
            )
            for civil in (True, False)
            for age in range(LAST_AGE + 1)
            for players in range(2, MOST_PLAYERS + 1)
        }
        self._check()

    def civil_deck(self, age: int, players: int) -> tuple[str, ...]:
        return self._decks[True, age, players]

    def military_deck(self, age: int, players: int) -> tuple[str, ...]:
        return self._decks[False, age, players]

    def _check(self) -> None:
        rules, cards = self.rules, self.cards
        if rules.government not in cards or cards[rules.government].kind != "government":
            raise ValueError(f"{rules.government} is not a government")
        named = [*rules.workers, *(permit.card for card in cards.values() for permit in card.permits if permit.card)]
        if strangers := sorted(set(named) - set(self.board_order)):
            raise ValueError(f"{strangers[0]} is not a card that holds workers")
        for players in range(2, MOST_PLAYERS + 1):
            events = self.military_deck(0, players)
            if len(events) < players + rules.extra_events or any(cards[one].kind != "event" for one in events):
                raise ValueError("the military deck of age A must be events, and enough of them")


class Differences(Data, frozen=True, kw_only=True):
    """Each value replaces that of the second edition. A card that the second edition lacks is given in full."""

    rules: dict[str, Any]
    without: tuple[str, ...]
    cards: dict[str, dict[str, Any]]


def _changed(second: T | None, changes: dict[str, Any], kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(msgspec.to_builtins(second or {}) | changes, kind)
    except msgspec.ValidationError as error:
        reason, _, key = str(error).partition(" - at `$")
        raise ValueError(f"first_edition.{where}{key.rstrip('`')}: {reason}") from None


class Components(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    rules: Rules
    cards: dict[str, Card]
    first_edition: Differences

    def __post_init__(self) -> None:
        _ = self.editions

    @cached_property
    def editions(self) -> dict[int, Edition]:
        changes = self.first_edition
        cards = {one: card for one, card in self.cards.items() if one not in changes.without}
        rules = _changed(self.rules, changes.rules, Rules, "rules")
        for one, fields in changes.cards.items():
            cards[one] = _changed(cards.get(one), fields, Card, f"cards.{one}")
        return {1: Edition(rules, cards), 2: Edition(self.rules, self.cards)}

    @cached_property
    def any_edition(self) -> dict[str, Card]:
        """For texts, which do not know the edition."""
        return {one: card for edition in self.editions.values() for one, card in edition.cards.items()}
