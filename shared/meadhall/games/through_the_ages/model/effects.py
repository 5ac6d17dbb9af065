"""The vocabulary in which the cards are written. `text/cards/` says what each word means."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from meadhall.games.through_the_ages.model.kinds import GROUPS, Kind

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Amount: TypeAlias = Annotated[int, Meta(ge=-99, le=99)]
ByPlayers: TypeAlias = tuple[Count, Count, Count]
"""With two, three and four players."""

Rated: TypeAlias = Literal["culture", "science", "strength"]
Stat: TypeAlias = Literal[
    "culture", "science", "strength", "happiness", "food", "resources", "colonisation",
    "civil_actions", "military_actions", "urban_limit", "hand_limit", "blue_tokens", "yellow_tokens",
]  # fmt: skip
Power: TypeAlias = Literal[
    "building_discount", "stages_at_once", "extra_face", "double_faces", "double_best_mine", "labs_produce",
    "cheaper_after_new_leader", "no_wonder_surcharge", "rival_surcharge", "parting_face", "military_revolution",
    "second_politics", "foresight", "infantry_as_cavalry", "no_tactic", "cavalry_sacrifice",
    "colonise_by_discards", "better_colonisation_cards", "pacifist", "attack_cost_factor", "defence_factor",
    "no_attack", "ends_on_attack", "attack_bonus", "no_war_on_you", "shared_research",
]  # fmt: skip
Perk: TypeAlias = Literal[
    "pool", "spare_civil", "spare_military", "unit_science", "food_for_resource", "resource_for_food", "keeps_hand"
]
"""Advantages that last to the end of the turn. Each is a verb too."""
SWAPS: tuple[Perk, ...] = ("food_for_resource", "resource_for_food")
Verb: TypeAlias = Literal[
    Perk, "nothing", "culture", "science", "food", "resources", "goods", "food_or_resources", "population",
    "yellow_tokens", "blue_tokens", "draw", "discard", "civil_actions", "lose_next_civil_actions",
    "produce_food", "produce_resources", "run_economy", "free_action", "take_cards",
    "lose_building", "lose_urban_building", "lose_old_leader", "lose_colony", "ruin_wonder",
    "steal_culture", "steal_science", "steal_goods", "steal_yellow_tokens", "steal_technology",
    "annex", "eliminate", "raid", "purge",
]  # fmt: skip
Selector: TypeAlias = Literal[
    "you", "rival", "all", "active", "strongest", "weakest", "two_strongest", "two_weakest", "happiest",
    "most_cultured", "least_cultured", "all_but_least_cultured", "most_cultured_if_weak", "most_discontent",
]  # fmt: skip
Moment: TypeAlias = Literal[
    "taking_technology", "developing", "revolution", "being_attacked", "leaving_play", "action_phase", "end_of_turn"
]
BOARD_MEASURES = frozenset({
    *(f"{group}_{what}" for group in GROUPS for what in ("workers", "levels")),
    "temple_faces", "theater_faces", "wonder_faces", "government_faces", "unit_types", "urban_types",
    "first_two_warriors", "library_theater_pairs", "best_lab_or_library", "best_theater_culture", "best_army",
    "colonies", "first_colony", "wonders", "wonder_levels", "government_level", "special_technologies",
    "special_levels", "technology_levels", "modern_technologies", "wars_on_you",
})  # fmt: skip
"""Counts that need no rating, so that a rating may depend on them."""
MEASURES = BOARD_MEASURES | {
    "culture_rate", "science_rate", "happiness", "discontent", "civil_actions", "military_actions", "stored_food",
    "farm_output", "mine_output", "food_surplus", "weakest_output", "content_workers_over_ten", "media_culture",
    "urban_output", "stronger_rivals", "more_cultured_rivals", "among_strongest", "science_place", "strength_place",
    "advantage",
}  # fmt: skip


class Data(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Effect(Data, frozen=True, kw_only=True):
    """Something done once. Its size is `amount` plus the weighted measures of `per`, divided and rounded down."""

    do: Verb
    who: Selector = "you"
    other: Selector | None = None
    """The second party of a verb that has one. In a conflict it is the other side."""
    amount: Amount = 0
    per: dict[str, Amount] = {}
    divisor: Annotated[int, Meta(ge=1, le=99)] = 1
    times_by_players: ByPlayers = (1, 1, 1)
    when: Literal["always", "before_last_age", "in_last_age"] = "always"

    def __post_init__(self) -> None:
        _require_known(self.per, MEASURES)


class Rate(Data, frozen=True, kw_only=True):
    """A rating that grows with something on the board. `adds_to` names the buildings whose output it counts as."""

    rating: Rated
    per: dict[str, Amount]
    of_partner: bool = False
    adds_to: tuple[Kind, ...] = ()

    def __post_init__(self) -> None:
        _require_known(self.per, BOARD_MEASURES)


class Discount(Data, frozen=True, kw_only=True):
    """`build` also lowers the costs that an upgrade compares; `new_build` does not. `given` must not measure 0."""

    on: Literal["population", "take", "develop", "build", "new_build"]
    amount: Count
    kinds: tuple[Kind, ...] = ()
    given: str | None = None

    def __post_init__(self) -> None:
        _require_known({self.given: 1} if self.given else {}, BOARD_MEASURES)


class Trigger(Data, frozen=True, kw_only=True):
    on: Moment
    effects: tuple[Effect, ...]


class Permit(Data, frozen=True, kw_only=True):
    """An ordinary action on special terms. `recruit` grows and builds a unit; `convert` upgrades across types."""

    action: Literal["population", "build", "upgrade", "stage", "develop", "recruit", "convert"]
    kinds: tuple[Kind, ...] = ()
    card: str | None = None
    discount: Count = 0
    free: bool = False
    civil_actions: Count = 1
    military_actions: Count = 0
    once_per_turn: bool = False


class Ability(Data, frozen=True, kw_only=True):
    """Used once a turn in the action phase, or once a game as the political action. A card's abilities share that."""

    effects: tuple[Effect, ...] = ()
    option: str | None = None
    political: bool = False
    military_actions: Count = 0
    by_default: bool = False
    """Takes effect at the end of a turn in which none was chosen."""
    retires: bool = False
    colonises: bool = False


class Lasting(Data, frozen=True, kw_only=True):
    """What a card does while it is in play. On a card that holds workers, `gives` counts once for each."""

    gives: dict[Stat, Amount] = {}
    rates: tuple[Rate, ...] = ()
    powers: dict[Power, Count] = {}
    discounts: tuple[Discount, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    permits: tuple[Permit, ...] = ()
    abilities: tuple[Ability, ...] = ()

    def does_something(self) -> bool:
        return any((self.gives, self.rates, self.powers, self.discounts, self.triggers, self.permits, self.abilities))


def _require_known(per: dict[str, int], known: frozenset[str]) -> None:
    if unknown := sorted(set(per) - known):
        raise ValueError(f"{unknown[0]} is not a measure that can be used here")
