"""Both editions' cards and rules for frontends, in the language of whoever asks."""

from typing import Any, Literal, TypedDict

import msgspec

from meadhall.engine import in_words
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.components import Components, Edition, Rules
from meadhall.games.through_the_ages.model.effects import ByPlayers
from meadhall.games.through_the_ages.model.kinds import CIVIL
from meadhall.games.through_the_ages.text.cards.card import card_text
from meadhall.games.through_the_ages.text.names import card_name


class ListedCard(Card, frozen=True, kw_only=True):
    """Fields that are 0, false or empty are left out."""

    id: str
    deck: Literal["civil", "military"]
    copies: ByPlayers
    text: str


class ListedEdition(TypedDict):
    rules: Rules
    cards: dict[str, ListedCard]


class Catalogue(TypedDict):
    editions: dict[str, ListedEdition]


def catalogue_of(components: Components) -> dict[str, Any]:
    return {"editions": {str(number): _edition(edition) for number, edition in components.editions.items()}}


def _edition(edition: Edition) -> dict[str, Any]:
    cards = {
        one: {"id": one, "deck": "civil" if card.kind in CIVIL else "military", "copies": card.copies}
        | msgspec.to_builtins(card)
        | {"name": in_words(card_name(card)), "text": describe(card, edition)}
        for one, card in edition.cards.items()
    }
    return {"rules": msgspec.to_builtins(edition.rules), "cards": cards}


def describe(card: Card, edition: Edition) -> str:
    """What a card does. Its costs are fields of their own."""
    return in_words(card_text(card, edition))
