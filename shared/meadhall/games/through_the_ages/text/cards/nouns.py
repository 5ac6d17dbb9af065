"""The things that cards speak of: kinds of card, players, ratings and what effects are counted in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from meadhall.engine import Phrase, either, say, say_count, say_in, with_commas
from meadhall.games.through_the_ages.model.effects import Rated, Selector, Stat
from meadhall.games.through_the_ages.model.kinds import GROUPS, Kind
from meadhall.games.through_the_ages.text import amounts


class Unit(NamedTuple):
    counted: Phrase
    uncounted: Phrase


CULTURE_POINTS = Unit(say_count("{count} culture point", "{count} culture points"), say_in("unit", "culture points"))
SCIENCE_POINTS = Unit(say_count("{count} science point", "{count} science points"), say_in("unit", "science points"))
SCIENCE = Unit(amounts.SCIENCE, SCIENCE_POINTS.uncounted)
FOOD = Unit(amounts.FOOD, say_in("unit", "food"))
RESOURCES = Unit(amounts.RESOURCES, say_in("unit", "resources"))
GOODS = Unit(
    say_count("{count} food or resource", "{count} food or resources"),
    say_in("unit", "food or resources"),
)
MIXED_GOODS = Unit(
    say_count("{count} in any mix of food and resources", "{count} in any mix of food and resources"),
    say_in("unit", "any mix of food and resources"),
)
POPULATION = Unit(say_count("{count} population", "{count} population"), say_in("unit", "population"))
YELLOW_TOKENS = Unit(amounts.YELLOW_TOKENS, say_in("unit", "yellow tokens"))
BLUE_TOKENS = Unit(amounts.BLUE_TOKENS, say_in("unit", "blue tokens"))
MILITARY_CARDS = Unit(say_count("{count} military card", "{count} military cards"), say_in("unit", "military cards"))
CIVIL_ACTIONS = Unit(amounts.CIVIL_ACTIONS, say_in("unit", "civil actions"))
SPARE_CIVIL = Unit(
    say_count("{count} extra civil action", "{count} extra civil actions"),
    say_in("unit", "extra civil actions"),
)
SPARE_MILITARY = Unit(
    say_count("{count} extra military action", "{count} extra military actions"),
    say_in("unit", "extra military actions"),
)
POOL = Unit(
    say_count("{count} resource to spend on units", "{count} resources to spend on units"),
    say_in("unit", "resources to spend on units"),
)

STATS: dict[Stat, Phrase] = {
    "culture": say("{count:+} culture rate"),
    "science": say("{count:+} science rate"),
    "strength": say("{count:+} strength"),
    "happiness": say("{count:+} happiness"),
    "food": say("{count:+} food production"),
    "resources": say("{count:+} resource production"),
    "colonisation": say("{count:+} colonising force"),
    "civil_actions": say_count("{count:+} civil action", "{count:+} civil actions"),
    "military_actions": say_count("{count:+} military action", "{count:+} military actions"),
    "urban_limit": say_count("{count:+} urban building of each type", "{count:+} urban buildings of each type"),
    "hand_limit": say("{count:+} to both hand limits"),
    "blue_tokens": say_count("{count:+} blue token", "{count:+} blue tokens"),
    "yellow_tokens": say_count("{count:+} yellow token", "{count:+} yellow tokens"),
}
RATINGS: dict[Rated, Phrase] = {
    "culture": say_in("rating", "culture rate"),
    "science": say_in("rating", "science rate"),
    "strength": say_in("rating", "strength"),
}

SELECTORS: dict[Selector, Phrase] = {
    "you": say_in("player", "you"),
    "rival": say_in("player", "the loser"),
    "all": say_in("player", "everyone"),
    "active": say_in("player", "the player whose turn it is"),
    "strongest": say_in("player", "the strongest"),
    "weakest": say_in("player", "the weakest"),
    "two_strongest": say_in("player", "each of the two strongest (with two players, the strongest)"),
    "two_weakest": say_in("player", "each of the two weakest (with two players, the weakest)"),
    "happiest": say_in("player", "each player with the most happiness"),
    "most_cultured": say_in("player", "the player with the most culture"),
    "least_cultured": say_in("player", "the player with the least culture"),
    "all_but_least_cultured": say_in("player", "everyone but the player with the least culture"),
    "most_cultured_if_weak": say_in(
        "player", "the player with the most culture (if among the two weakest; with two players, if the weakest)"
    ),
    "most_discontent": say_in("player", "each player with the most discontent workers (if any)"),
}
CONFLICT_SIDES: dict[Kind, dict[Selector, Phrase]] = {
    "aggression": {"you": say_in("player", "the attacker"), "rival": say_in("player", "the target")},
    "war": {"you": say_in("player", "the winner")},
}

ONE_OF = {
    "farm": say("a farm"),
    "mine": say("a mine"),
    "lab": say("a lab"),
    "temple": say("a temple"),
    "library": say("a library"),
    "theater": say("a theater"),
    "arena": say("an arena"),
    "infantry": say("an infantry unit"),
    "cavalry": say("a cavalry unit"),
    "artillery": say("an artillery unit"),
    "air_force": say("an air force unit"),
    "urban": say("an urban building"),
    "unit": say("a unit"),
    "government": say("a government"),
    "special": say("a special technology"),
    "wonder": say("a wonder"),
    "leader": say("a leader"),
    "action": say("an action card"),
}
_ANY_CARD = say("a card")
_TARGETS = {"colony": say("a colony"), "leader": ONE_OF["leader"], "wonder": say("an unfinished wonder")}


def one_of(kinds: tuple[Kind, ...]) -> Phrase:
    """A whole group goes by its own name."""
    groups = [group for group in ("urban", "unit") if set(GROUPS[group]) <= set(kinds)]
    singles = [kind for kind in kinds if not any(kind in GROUPS[group] for group in groups)]
    return either([ONE_OF.get(one, _ANY_CARD) for one in (*singles, *groups)]) if kinds else _ANY_CARD


def targets(names: Sequence[str]) -> Phrase:
    return either([_TARGETS[name] for name in names])


def multiple(figure: int | str) -> Phrase:
    # Translators: a multiplier, as in "counts twice" and "equal to twice your strength".
    return say("twice") if figure == 2 else say("{count} times", count=figure)


def stats(gives: Mapping[Stat, int]) -> Phrase:
    return with_commas([STATS[stat].filled(count=gives[stat]) for stat in get_args(Stat) if stat in gives])


def actions(civil: int, military: int) -> list[Phrase]:
    counts = (civil, amounts.CIVIL_ACTIONS), (military, amounts.MILITARY_ACTIONS)
    return [unit.filled(count=count) for count, unit in counts if count]
