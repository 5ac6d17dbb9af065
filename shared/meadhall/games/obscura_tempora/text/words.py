"""Words that labels and event texts share."""

from collections.abc import Sequence
from functools import lru_cache

from meadhall.engine import Phrase, say, say_count
from meadhall.games.obscura_tempora.model.components import Thing

A_THING: dict[Thing, Phrase] = {
    "town": say("a town"),
    "abbey": say("an abbey"),
    "port": say("a port"),
    "market": say("a market"),
    "wall": say("a wall"),
    "catapult": say("a catapult"),
    # Translators: One card, within a sentence, as in "attacks with Saracens".
    "saracens": say("Saracens"),
    # Translators: One card, within a sentence, as in "attacks with militia".
    "militia": say("militia"),
    "bishop": say("a bishop"),
}
_SITES = {"castle": say("castle {number}"), "town": say("town {number}"), "abbey": say("abbey {number}")}


@lru_cache(maxsize=256)
def site_name(site: str) -> Phrase:
    kind, _, number = site.partition("-")
    return _SITES[kind].filled(number=number)


def florins(count: int) -> Phrase:
    return say_count("{count} florin", "{count} florins", count=count)


def money_cards(count: int) -> Phrase:
    return say_count("{count} money card", "{count} money cards", count=count)


def worth_of(cards: Sequence[int]) -> Phrase:
    if len(cards) < 2:
        return florins(sum(cards))
    # Translators: A sum, and the money cards that make it, as in "5 florins (2 and 3)".
    return say_count("{count} florin ({values})", "{count} florins ({values})", count=sum(cards), values=cards)
