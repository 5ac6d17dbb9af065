"""How things are called in labels, logs and the picture."""

from collections.abc import Iterable
from typing import TypeVar

from meadhall.engine import Phrase, say
from meadhall.games.walhalla.model.coast import FjordId
from meadhall.games.walhalla.model.components import TRIBUTES, Card, Terrain
from meadhall.games.walhalla.model.state import ScoringCards
from meadhall.text import plurals

T = TypeVar("T")

TERRAIN_NAMES: dict[Terrain, str] = {
    "forest": "forest",
    "circle": "stone circle",
    "village": "village",
    "wheat": "wheat field",
}
CARD_NAMES: dict[Card, str] = {
    "axe": "Axe",
    "shield": "Shield",
    "banner": "Banner",
    **{card: f"{terrain.capitalize()} Tribute" for terrain, card in TRIBUTES.items()},
}
FJORD_NAMES: dict[FjordId, str] = {"A": "outside A", "AB": "between A and B", "BC": "between B and C", "C": "outside C"}


def card_list(cards: Iterable[Card]) -> list[Phrase]:
    return [say(plurals.counted(copies, f"{CARD_NAMES[card]}(s)")) for card, copies in _copies(cards).items()]


def scoring_list(choice: ScoringCards) -> list[Phrase]:
    phrases = card_list(TRIBUTES[terrain] for terrain in choice.tributes)
    for strip, copies in _copies(choice.banners).items():
        phrases.append(say("{banners} on {strip}", banners=plurals.counted(copies, "Banner(s)"), strip=strip))
    return phrases or [say("no cards")]


def _copies(things: Iterable[T]) -> dict[T, int]:
    """A `Counter` costs several times as much, for every label."""
    copies: dict[T, int] = {}
    for thing in things:
        copies[thing] = copies.get(thing, 0) + 1
    return copies
