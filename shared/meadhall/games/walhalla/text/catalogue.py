"""Reference data for frontends: the components, and what each card and terrain does under them."""

from typing import TypedDict, cast

from msgspec.structs import asdict

from meadhall.engine import Phrase, capitalised, in_words, say, say_count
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
from meadhall.games.walhalla.text.words import CARD_TITLES, TERRAIN_WORDS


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
    texts: _Texts = {
        "cards": [
            {
                "id": card,
                "name": in_words(CARD_TITLES[card]),
                "text": in_words(text),
                "copies": components.cards.get(card, 0),
            }
            for card, text in _card_texts(components.effects).items()
        ],
        "terrains": [
            {"id": terrain, "name": in_words(capitalised(TERRAIN_WORDS[terrain])), "text": in_words(text)}
            for terrain, text in _terrain_texts(components.effects).items()
        ],
    }
    return cast("Catalogue", {**asdict(components), **texts})


def _card_texts(effects: Effects) -> dict[Card, Phrase]:
    tribute = say_count(
        "At a scoring, score {count} point for each {terrain} that you hold.",
        "At a scoring, score {count} points for each {terrain} that you hold.",
        count=effects.tribute_points,
    )
    return {
        "axe": say_count(
            "When you attack, holding costs the defender {count} Viking more.",
            "When you attack, holding costs the defender {count} Vikings more.",
            count=effects.axe_surcharge,
        ),
        "shield": say_count(
            "When you hold a space, it costs you {count} Viking less.",
            "When you hold a space, it costs you {count} Vikings less.",
            count=effects.shield_discount,
        ),
        "banner": say(
            "At a scoring, add {presence} to your presence on a strip where you have a Viking.",
            presence=effects.banner_presence,
        ),
        **{card: tribute.filled(terrain=TERRAIN_WORDS[terrain]) for terrain, card in TRIBUTES.items()},
    }


def _terrain_texts(effects: Effects) -> dict[Terrain, Phrase]:
    return {
        # Translators: "It" is a forest.
        "forest": say_count(
            "Score {count} point when you take it.",
            "Score {count} points when you take it.",
            count=effects.forest_points,
        ),
        # Translators: "It" is a stone circle.
        "circle": say_count(
            "Draw {count} card when you take it.", "Draw {count} cards when you take it.", count=effects.circle_cards
        ),
        "village": say("A Viking here counts as {presence} presence on the strip.", presence=effects.village_presence),
        "wheat": say_count(
            "A Viking here scores {count} point at each scoring, and stays afterwards.",
            "A Viking here scores {count} points at each scoring, and stays afterwards.",
            count=effects.wheat_points,
        ),
    }
