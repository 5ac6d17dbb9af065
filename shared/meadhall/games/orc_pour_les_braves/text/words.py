"""How cards and peoples are called in labels and events.

The components may name other peoples than these four, so each table has a plainer wording to fall back on.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from meadhall.engine import Phrase, say, say_count, say_in, term
from meadhall.games.orc_pour_les_braves.model.components import SPY, Kinds, spoken


class _Card(NamedTuple):
    indefinite: Phrase
    definite: Phrase


_CARDS = {
    "orc_soldier": _Card(say("an orc soldier"), say("the orc soldier")),
    "orc_veteran": _Card(say("an orc veteran"), say("the orc veteran")),
    "orc_chief": _Card(say("an orc chief"), say("the orc chief")),
    "dwarf_soldier": _Card(say("a dwarf soldier"), say("the dwarf soldier")),
    "dwarf_veteran": _Card(say("a dwarf veteran"), say("the dwarf veteran")),
    "dwarf_chief": _Card(say("a dwarf chief"), say("the dwarf chief")),
    "skeleton_soldier": _Card(say("a skeleton soldier"), say("the skeleton soldier")),
    "skeleton_veteran": _Card(say("a skeleton veteran"), say("the skeleton veteran")),
    "skeleton_chief": _Card(say("a skeleton chief"), say("the skeleton chief")),
    "barbarian_soldier": _Card(say("a barbarian soldier"), say("the barbarian soldier")),
    "barbarian_veteran": _Card(say("a barbarian veteran"), say("the barbarian veteran")),
    "barbarian_chief": _Card(say("a barbarian chief"), say("the barbarian chief")),
    "goblin": _Card(say("a goblin"), say("the goblin")),
    "troll": _Card(say("a troll"), say("the troll")),
    "giant": _Card(say("a giant"), say("the giant")),
    "war_machine": _Card(say("a war machine"), say("the war machine")),
    "commando": _Card(say("a commando"), say("the commando")),
}
_TROOPS = {
    "orc": say("the orc troops"),
    "dwarf": say("the dwarf troops"),
    "skeleton": say("the skeleton troops"),
    "barbarian": say("the barbarian troops"),
}
_BACKS = {
    "orc": say("an orc card"),
    "dwarf": say("a dwarf card"),
    "skeleton": say("a skeleton card"),
    "barbarian": say("a barbarian card"),
    "mercenary": say("a mercenary card"),
}
_MERCENARIES = {
    "goblin": say_count("{count} goblin", "{count} goblins"),
    "troll": say_count("{count} troll", "{count} trolls"),
    "giant": say_count("{count} giant", "{count} giants"),
    "war_machine": say_count("{count} war machine", "{count} war machines"),
}


def card_name(kind: str) -> Phrase:
    family, _, number = kind.partition("_")
    return say("spy {number}", number=number) if family == SPY else term(spoken(kind))


def a_card(kind: str) -> Phrase:
    return (_CARDS.get(kind) or _other_card(kind)).indefinite


def the_card(kind: str) -> Phrase:
    return (_CARDS.get(kind) or _other_card(kind)).definite


def troops_of(people: str) -> Phrase:
    # Translators: For a people that was added to the game, whose name is not translated.
    return _TROOPS.get(people) or say("the {people} troops", people=people)


def a_card_with_back(back: str) -> Phrase:
    # Translators: For a people that was added to the game, whose name is not translated.
    return _BACKS.get(back) or say("one {people} card", people=back)


@lru_cache(maxsize=512)
def counted_mercenaries(kinds: Kinds) -> tuple[Phrase, ...]:
    """Such as `2 goblins` and `1 troll`."""
    return tuple(_MERCENARIES[kind].filled(count=count) for kind, count in Counter(kinds).items())


@lru_cache(maxsize=256)
def _other_card(kind: str) -> _Card:
    family, _, number = kind.partition("_")
    if family == SPY:
        spy = say_in("within a sentence", "spy {number}", number=number)
        return _Card(spy, spy)
    # Translators: For a card of a people that was added to the game.
    return _Card(say("one {card}", card=card_name(kind)), say("the {card}", card=card_name(kind)))
