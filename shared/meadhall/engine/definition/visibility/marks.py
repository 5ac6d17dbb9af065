"""The marks on a field's type: who may see it, and what a hidden value can be."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Annotated, Any, TypeAlias, TypeVar

from meadhall.engine.definition.parts import Viewer
from meadhall.engine.definition.state import Setup

T = TypeVar("T")


class Audience(Enum):
    EVERYBODY = "Public"
    OWNER = "Own"
    NOBODY = "Hidden"


Public: TypeAlias = Annotated[T, Audience.EVERYBODY]
Own: TypeAlias = Annotated[T, Audience.OWNER]
"""In a state, a list or dictionary by seat, of which each seat sees its own item. In an update, for its `seat`."""
Hidden: TypeAlias = Annotated[T, Audience.NOBODY]


class OneOf:
    """Each hidden value is any of these, like a die. A function gets the state, and the owner if there is one."""

    def __init__(self, values: Iterable[object] | Callable[[Any, Viewer], Iterable[object]]) -> None:
        self._values = values if callable(values) and not isinstance(values, type) else tuple(values)  # type: ignore[arg-type]

    def values(self, state: object, owner: Viewer) -> list[object]:
        return list(self._values(state, owner) if callable(self._values) else self._values)


class Deck:
    """Each value is a card of this deck, and no card is in two places. A function gets the `Setup`.

    Decks of the same cards are one deck, unless each has a `name`.
    """

    def __init__(self, cards: Iterable[object] | Callable[[Setup[Any, Any]], Iterable[object]], name: str = "") -> None:
        self._name = name
        self._cards = cards if callable(cards) and not isinstance(cards, type) else tuple(cards)  # type: ignore[arg-type]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and (self._name, self._cards) == (other._name, other._cards)

    def __hash__(self) -> int:
        return hash(self._name)

    def cards(self, setup: Setup[Any, Any]) -> list[object]:
        return list(self._cards(setup) if callable(self._cards) else self._cards)
