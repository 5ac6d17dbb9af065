"""The clause for each verb of the card vocabulary. `amount` is the effect's size, and `other` its second party."""

from typing import NamedTuple

from meadhall.engine import Phrase, say
from meadhall.games.through_the_ages.model.effects import Verb
from meadhall.games.through_the_ages.text.cards import nouns
from meadhall.games.through_the_ages.text.cards.measures import ByPerson
from meadhall.games.through_the_ages.text.cards.nouns import Unit


class Wording(NamedTuple):
    clause: ByPerson
    units: tuple[Unit, ...] = ()
    """Several are a choice."""
    loss: ByPerson | None = None
    """For a size below 0."""
    unaided: ByPerson | None = None
    """For an edition whose events make farms and mines produce, and nothing else."""


def _clause(you: Phrase, other: Phrase, *units: Unit) -> Wording:
    return Wording(ByPerson(you, other), units)


_GAIN = ByPerson(say("gain {amount}"), say("{who} gains {amount}"))
_LOSE = ByPerson(say("lose {amount}"), say("{who} loses {amount}"))
_GET = ByPerson(say("get {amount} this turn"), say("{who} gets {amount} this turn"))
_TAKE = ByPerson(say("take {amount} from {other}"), say("{who} takes {amount} from {other}"))
SHARED = _GAIN, _LOSE, _GET, _TAKE
"""Effects in a row that have one of these clauses say it once, with a list of amounts."""
NOTHING = say("nothing happens")

VERBS: dict[Verb, Wording] = {
    "nothing": _clause(NOTHING, NOTHING),
    "culture": Wording(_GAIN, (nouns.CULTURE_POINTS,), _LOSE),
    "science": Wording(_GAIN, (nouns.SCIENCE_POINTS,), _LOSE),
    "food": Wording(_GAIN, (nouns.FOOD,), _LOSE),
    "resources": Wording(_GAIN, (nouns.RESOURCES,), _LOSE),
    "goods": Wording(_GAIN, (nouns.MIXED_GOODS,), _LOSE),
    "population": Wording(_GAIN, (nouns.POPULATION,), _LOSE),
    "yellow_tokens": Wording(_GAIN, (nouns.YELLOW_TOKENS,), _LOSE),
    "blue_tokens": Wording(_GAIN, (nouns.BLUE_TOKENS,), _LOSE),
    "food_or_resources": Wording(
        ByPerson(say("gain either {amount}"), say("{who} gains either {amount}")),
        (nouns.FOOD, nouns.RESOURCES),
        ByPerson(say("lose either {amount}"), say("{who} loses either {amount}")),
    ),
    "draw": _clause(say("draw {amount}"), say("{who} draws {amount}"), nouns.MILITARY_CARDS),
    "discard": _clause(say("discard {amount}"), say("{who} discards {amount}"), nouns.MILITARY_CARDS),
    "civil_actions": Wording(
        ByPerson(say("regain {amount}"), say("{who} regains {amount}")),
        (nouns.CIVIL_ACTIONS,),
        ByPerson(
            say("lose {amount} for one turn"),
            say("{who} loses {amount} for one turn: the active player now, the others in their coming turn"),
        ),
    ),
    "lose_next_civil_actions": _clause(
        say("start your next turn short of {amount}"),
        say("{who} starts their next turn short of {amount}"),
        nouns.CIVIL_ACTIONS,
    ),
    "pool": Wording(_GET, (nouns.POOL,)),
    "spare_civil": Wording(_GET, (nouns.SPARE_CIVIL,)),
    "spare_military": Wording(_GET, (nouns.SPARE_MILITARY,)),
    "unit_science": _clause(
        say("pay {amount} less for one unit technology"),
        say("{who} pays {amount} less for one unit technology"),
        nouns.SCIENCE,
    ),
    "food_for_resource": _clause(
        say("pay 1 food in place of 1 resource in the next payment"),
        say("{who} pays 1 food in place of 1 resource in the next payment"),
    ),
    "resource_for_food": _clause(
        say("pay 1 resource in place of 1 food in the next payment"),
        say("{who} pays 1 resource in place of 1 food in the next payment"),
    ),
    "keeps_hand": _clause(
        say("ignore the military hand limit this turn"),
        say("{who} ignores the military hand limit this turn"),
    ),
    "produce_food": Wording(
        ByPerson(
            say("produce food at once, without consumption or corruption"),
            say("{who} produces food at once, without consumption or corruption"),
        ),
        unaided=ByPerson(
            say("produce food at once from farms alone, without consumption or corruption"),
            say("{who} produces food at once from farms alone, without consumption or corruption"),
        ),
    ),
    "produce_resources": Wording(
        ByPerson(
            say("produce resources at once, without corruption"),
            say("{who} produces resources at once, without corruption"),
        ),
        unaided=ByPerson(
            say("produce resources at once from mines alone, without corruption"),
            say("{who} produces resources at once from mines alone, without corruption"),
        ),
    ),
    "run_economy": _clause(
        say("go through {phases}, scoring no culture or science"),
        say("{who} goes through {phases}, scoring no culture or science"),
    ),
    "free_action": _clause(
        # Translators: {permits} are clauses such as "develop a technology". Ask them for a form, or write a colon.
        say("you may, without spending an action, {permits}"),
        say("{who} may, without spending an action, {permits}"),
    ),
    "take_cards": _clause(
        say(
            "you may take cards from the row for up to {amount}; if you do, you skip your next politics, and the row "
            "is refilled"
        ),
        say(
            "{who} may take cards from the row for up to {amount}; if they do, they skip their next politics, and the "
            "row is refilled"
        ),
        nouns.SPARE_CIVIL,
    ),
    "lose_building": _clause(
        say("destroy one of your farms, mines or urban buildings"),
        say("{who} destroys one of their farms, mines or urban buildings"),
    ),
    "lose_urban_building": _clause(
        say("lose an urban building chosen by {other}"),
        say("{who} loses an urban building chosen by {other}"),
    ),
    "lose_old_leader": _clause(
        say("lose your leader in play, unless that leader is of the current age"),
        say("{who} loses their leader in play, unless that leader is of the current age"),
    ),
    "lose_colony": _clause(say("give up a colony of your choice"), say("{who} gives up a colony of their choice")),
    "ruin_wonder": _clause(
        say("turn one of your completed wonders of age A or I into a ruin, which gives only {ruin}"),
        say("{who} turns one of their completed wonders of age A or I into a ruin, which gives only {ruin}"),
    ),
    "steal_culture": Wording(_TAKE, (nouns.CULTURE_POINTS,)),
    "steal_science": Wording(_TAKE, (nouns.SCIENCE_POINTS,)),
    "steal_goods": _clause(
        say("take {amount} from {other}, in a mix of your choice"),
        say("{who} takes {amount} from {other}, in a mix of their choice"),
        nouns.GOODS,
    ),
    "steal_yellow_tokens": _clause(
        say("take {amount} from the bank of {other}"),
        say("{who} takes {amount} from the bank of {other}"),
        nouns.YELLOW_TOKENS,
    ),
    "steal_technology": _clause(
        say("take {amount} from {other}; you may take any part of that as special technologies, at their printed cost"),
        say(
            "{who} takes {amount} from {other}, and may take any part of that as special technologies, at their "
            "printed cost"
        ),
        nouns.SCIENCE_POINTS,
    ),
    "annex": _clause(
        say("take a colony of your choice from {other}"),
        say("{who} takes a colony of their choice from {other}"),
    ),
    "eliminate": _clause(
        say("remove {targets} of {other} from the game and score {reward} per level of that card"),
        say("{who} removes {targets} of {other} from the game and scores {reward} per level of that card"),
    ),
    "raid": _clause(
        say("raid {other}, destroy {buildings}, and gain {loot}"),
        say("{who} raids {other}, destroys {buildings}, and gains {loot}"),
    ),
    "purge": _clause(
        say("make {other} lose {amount}, and score {reward} for each"),
        say("{who} makes {other} lose {amount}, and scores {reward} for each"),
        nouns.POPULATION,
    ),
}
