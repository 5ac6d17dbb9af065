"""The functions and methods that built English sentences from pieces."""

from collections.abc import Iterable
from typing import Any

from meadhall.engine import Phrase, Who
from meadhall.games.through_the_ages.model.components import Components
from meadhall.games.through_the_ages.model.price import FREE, Price
from meadhall.games.through_the_ages.model.state import World
from meadhall.games.through_the_ages.text.amounts import price_parts
from meadhall.games.through_the_ages.text.names import card_backs, name_of
from meadhall.text.phrases import render
from meadhall.text.plurals import counted


def name(components: Components, card_or_reason: str) -> str:
    found = name_of(components, card_or_reason)
    return found if isinstance(found, str) else render(found)


def names(components: Components, cards: Iterable[str]) -> list[str]:
    return [name(components, card) for card in cards]


def backs(ages: tuple[int, ...]) -> list[str]:
    return list(map(render, card_backs(ages)))


def words(price: Price) -> list[str]:
    return list(map(render, price_parts(price)))


def saying(action: Any, template: str, state: World, **values: object) -> Phrase:
    return Phrase(template, {"card": state.cards[action.card].name, **values})


def tell(
    event: Any, components: Any, deed: str, price: Price = FREE, cause: str | None = None, **values: object
) -> Phrase:
    values = {key: name(components, value) if isinstance(value, str) else value for key, value in values.items()}
    template = "{who} " + deed
    if parts := words(price):
        template, values["price"] = template + " for {price}", parts
    if cause:
        template, values["cause"] = template + " ({cause})", name(components, cause)
    return Phrase(template + ".", {"who": Who(event.seat), **values})


def tell_changes(event: Any, components: Any, cause: str, *changes: tuple[int, str]) -> Phrase:
    amounts = [(count, Phrase("{amount}", {"amount": counted(abs(count), unit)})) for count, unit in changes]
    sentence: Phrase = event.changed(components, cause, *amounts)
    return sentence
