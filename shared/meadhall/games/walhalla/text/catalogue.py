"""Reference data for frontends: the components, and what each card and terrain does under them."""

from typing import TypedDict, cast

from msgspec.structs import asdict

from meadhall.games.walhalla.model.components import (
    TRIBUTES,
    Card,
    Components,
    Effects,
    Longship,
    Prizes,
    Start,
    Terrain,
    Tiles,
)
from meadhall.games.walhalla.text.words import CARD_NAMES, TERRAIN_NAMES
from meadhall.text.plurals import counted


class ListedCard(TypedDict):
    id: Card
    name: str
    text: str
    copies: int


class ListedTerrain(TypedDict):
    id: Terrain
    name: str
    text: str


class _Texts(TypedDict):
    cards: list[ListedCard]
    terrains: list[ListedTerrain]


class Catalogue(_Texts):
    invasions: int
    colours: tuple[str, str, str, str]
    tiles: tuple[Tiles, ...]
    ships: tuple[Longship, ...]
    reinforcements: tuple[int, ...]
    start: Start
    prizes: Prizes
    effects: Effects


def catalogue_of(components: Components) -> Catalogue:
    effects = components.effects
    cards: dict[Card, str] = {
        "axe": f"When you attack, holding costs the defender {counted(effects.axe_surcharge, 'Viking(s)')} more.",
        "shield": f"When you hold a space, it costs you {counted(effects.shield_discount, 'Viking(s)')} less.",
        "banner": f"At a scoring, add {effects.banner_presence} to your presence on a strip where you have a Viking.",
    }
    for terrain, card in TRIBUTES.items():
        points = counted(effects.tribute_points, "point(s)")
        cards[card] = f"At a scoring, score {points} for each {TERRAIN_NAMES[terrain]} that you hold."
    wheat_points = counted(effects.wheat_points, "point(s)")
    terrains: dict[Terrain, str] = {
        "forest": f"Score {counted(effects.forest_points, 'point(s)')} when you take it.",
        "circle": f"Draw {counted(effects.circle_cards, 'card(s)')} when you take it.",
        "village": f"A Viking here counts as {effects.village_presence} presence on the strip.",
        "wheat": f"A Viking here scores {wheat_points} at each scoring, and stays afterwards.",
    }
    texts: _Texts = {
        "cards": [
            {"id": card, "name": CARD_NAMES[card], "text": text, "copies": components.cards.get(card, 0)}
            for card, text in cards.items()
        ],
        "terrains": [
            {"id": terrain, "name": TERRAIN_NAMES[terrain].capitalize(), "text": text}
            for terrain, text in terrains.items()
        ],
    }
    return cast("Catalogue", {**asdict(components), **texts})
