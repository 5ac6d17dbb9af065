"""How things are called in labels, logs and the picture."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from meadhall.engine import Phrase, Seat, Who, say, say_count
from meadhall.games.walhalla.model.coast import FjordId, StripId
from meadhall.games.walhalla.model.components import TRIBUTES, Card, Place, Terrain
from meadhall.games.walhalla.model.state import ScoringCards

T = TypeVar("T")

TERRAIN_WORDS: dict[Terrain, Phrase] = {
    "forest": say("forest"),
    "circle": say("stone circle"),
    "village": say("village"),
    "wheat": say("wheat field"),
}
PLACE_WORDS: dict[Place, Phrase] = {"bow": say("bow"), "middle": say("middle"), "stern": say("stern")}
FJORD_WORDS: dict[FjordId, Phrase] = {
    # Translators: Where a ship docks. A, B and C are the strips of land.
    "A": say("outside A"),
    "AB": say("between A and B"),
    "BC": say("between B and C"),
    "C": say("outside C"),
}
CARD_TITLES: dict[Card, Phrase] = {
    "axe": say("Axe"),
    "shield": say("Shield"),
    "banner": say("Banner"),
    "tribute_forest": say("Forest Tribute"),
    "tribute_circle": say("Circle Tribute"),
    "tribute_village": say("Village Tribute"),
    "tribute_wheat": say("Wheat Tribute"),
}
_COUNTED_CARDS: dict[Card, Phrase] = {
    "axe": say_count("{count} Axe", "{count} Axes"),
    "shield": say_count("{count} Shield", "{count} Shields"),
    "banner": say_count("{count} Banner", "{count} Banners"),
    "tribute_forest": say_count("{count} Forest Tribute", "{count} Forest Tributes"),
    "tribute_circle": say_count("{count} Circle Tribute", "{count} Circle Tributes"),
    "tribute_village": say_count("{count} Village Tribute", "{count} Village Tributes"),
    "tribute_wheat": say_count("{count} Wheat Tribute", "{count} Wheat Tributes"),
}
_COLOURS = {"red": say("red"), "blue": say("blue"), "green": say("green"), "yellow": say("yellow")}


def colour_word(colour: str) -> Phrase | str:
    """A colour that an owner's component file brings keeps the name that it has there."""
    return _COLOURS.get(colour, colour)


@lru_cache(maxsize=1024)
def faces(seat: Seat, spaces: tuple[str, ...]) -> Phrase:
    # Translators: An item of a docking ship's {crew}. {spaces} is such as A1/B1.
    return say("{who} faces {spaces}", who=Who(seat), spaces="/".join(spaces))


def card_list(cards: Iterable[Card]) -> list[Phrase]:
    return [_counted(card, copies) for card, copies in _copies(cards).items()]


def scoring_list(choice: ScoringCards) -> list[Phrase]:
    phrases = card_list(TRIBUTES[terrain] for terrain in choice.tributes)
    phrases += [_banners_on(strip, copies) for strip, copies in _copies(choice.banners).items()]
    return phrases or [say("no cards")]


@lru_cache(maxsize=256)
def _counted(card: Card, copies: int) -> Phrase:
    return _COUNTED_CARDS[card].filled(count=copies)


def _banners_on(strip: StripId, copies: int) -> Phrase:
    return say_count("{count} Banner on {strip}", "{count} Banners on {strip}", count=copies, strip=strip)


def _copies(things: Iterable[T]) -> dict[T, int]:
    """A `Counter` costs several times as much, for every label."""
    copies: dict[T, int] = {}
    for thing in things:
        copies[thing] = copies.get(thing, 0) + 1
    return copies
