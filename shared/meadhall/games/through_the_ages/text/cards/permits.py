"""The ordinary actions that a card allows on special terms, as clauses."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from meadhall.engine import Phrase, say, say_in
from meadhall.games.through_the_ages.model.components import Edition
from meadhall.games.through_the_ages.model.effects import Permit
from meadhall.games.through_the_ages.text.amounts import FOOD, RESOURCES, SCIENCE
from meadhall.games.through_the_ages.text.cards.nouns import one_of
from meadhall.games.through_the_ages.text.cards.verbs import NOTHING
from meadhall.games.through_the_ages.text.names import card_name


class Terms(NamedTuple):
    ordinary: Phrase
    cheaper: Phrase
    free: Phrase
    units: tuple[Phrase, ...] = (RESOURCES,)
    """What a discount comes off."""


ACTIONS = {
    "population": Terms(
        say("increase population"),
        say("increase population for {amount} less"),
        say("increase population for free"),
        (FOOD,),
    ),
    "build": Terms(say("build {what}"), say("build {what} for {amount} less"), say("build {what} for free")),
    "upgrade": Terms(say("upgrade {what}"), say("upgrade {what} for {amount} less"), say("upgrade {what} for free")),
    "stage": Terms(
        say("build one wonder stage"),
        say("build one wonder stage for {amount} less"),
        say("build one wonder stage for free"),
    ),
    "develop": Terms(
        say("develop a technology"),
        say("develop a technology for {amount} less"),
        say("develop a technology for free"),
        (SCIENCE,),
    ),
    "recruit": Terms(
        say("increase population and build {what} with the new worker"),
        say("increase population and build {what} with the new worker for {amount} less"),
        say("increase population and build {what} with the new worker for free"),
        (FOOD, RESOURCES),
    ),
    "convert": Terms(
        say("upgrade an urban building of another type to {what} of at least its level"),
        say("upgrade an urban building of another type to {what} of at least its level for {amount} less"),
        say("upgrade an urban building of another type to {what} of at least its level for free"),
    ),
}
_BUILD_OR_UPGRADE = Terms(
    say("build or upgrade {what}"),
    say("build or upgrade {what} for {amount} less"),
    say("build or upgrade {what} for free"),
)
# Translators: One building or unit on the named card, where other cards say "a farm".
_ON_CARD = say_in("what is built", "{card}")


def permits_clause(permits: Sequence[Permit], edition: Edition) -> Phrase:
    """The player takes one of them."""
    if len(permits) == 2 and permits[0].action == "build" and permits[1] == replace(permits[0], action="upgrade"):
        return _clause(_BUILD_OR_UPGRADE, permits[0], edition)
    clauses = [_clause(ACTIONS[permit.action], permit, edition) for permit in permits]
    one_or_other = say("{first}, or {second}")
    return reduce(lambda first, second: one_or_other.filled(first=first, second=second), clauses or [NOTHING])


def _clause(terms: Terms, permit: Permit, edition: Edition) -> Phrase:
    what = _ON_CARD.filled(card=card_name(edition.cards[permit.card])) if permit.card else one_of(permit.kinds)
    clause = terms.free if permit.free else terms.cheaper if permit.discount else terms.ordinary
    return clause.filled(what=what, amount=[unit.filled(count=permit.discount) for unit in terms.units])
