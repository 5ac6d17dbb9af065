"""Draws the hidden values of a marked state: those that a viewer lacks, or those that nobody knows."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec

from meadhall.engine.chance import Chance
from meadhall.engine.definition.parts import Event, Viewer
from meadhall.engine.definition.sight import Sight
from meadhall.engine.definition.state import State, StateT, pack, unpack
from meadhall.engine.definition.visibility.marks import Audience, Deck, OneOf
from meadhall.engine.definition.visibility.shapes import (
    Field,
    Shape,
    copy_as,
    fields_of,
    mapped,
    values_in,
    with_hidden_parts,
)
from meadhall.engine.definition.visibility.views import marked_fields
from meadhall.engine.errors import BadGame

MOST_TRIES = 200
"""To draw a state that breaks no invariant."""
_Piles = dict[Deck, list[object]]


class HiddenPartsRedrawn(Event[State], frozen=True, tag="hidden_parts_redrawn"):
    values: dict[str, Any]

    def apply(self, state: State) -> None:
        for field in fields_of(type(state)):
            if field.name in self.values:
                setattr(state, field.name, copy_as(field.hint, self.values[field.name]))


def imagined(kind: type[StateT], sight: Sight, chance: Chance, is_possible: Callable[[StateT], bool]) -> StateT:
    fields = marked_fields(kind)
    for _ in range(MOST_TRIES):
        state = kind(sight.setup, **msgspec.structs.asdict(copy_as(type(sight.view), sight.view)))
        piles = {deck: chance.shuffled(cards) for deck, cards in _unseen_cards(state).items()}
        _draw(state, fields, sight.seat, piles, chance)
        if is_possible(state):
            return state
    raise BadGame(
        f"None of {MOST_TRIES} guesses at the hidden parts of {kind.__name__} kept to broken_invariants. "
        "Narrow their OneOf with a function of the state, or write imagine."
    )


def redrawn(state: StateT, chance: Chance, is_possible: Callable[[StateT], bool]) -> Iterator[HiddenPartsRedrawn]:
    """Only the cards that lie in hidden fields are mixed, since any others may have left the game in plain sight."""
    fields = tuple(field for field in fields_of(type(state)) if field.audience is Audience.NOBODY)
    cards: _Piles = {}
    for field in fields:
        for shape, card in values_in(field.shape, getattr(state, field.name)):
            if isinstance(shape.source, Deck):
                cards.setdefault(shape.source, []).append(card)
    for _ in range(MOST_TRIES if fields else 0):
        twin = unpack(pack(state), state)
        _draw(twin, fields, None, {deck: chance.shuffled(pile) for deck, pile in cards.items()}, chance)
        if is_possible(twin):
            yield HiddenPartsRedrawn({field.name: copy_as(Any, getattr(twin, field.name)) for field in fields})
            return


def cards_too_many(state: State) -> Iterator[str]:
    for deck, counts in _cards_in(state).items():
        for card in counts - Counter(map(msgspec.json.encode, deck.cards(state.setup))):
            yield (
                f"the card {card.decode()} is in {type(state).__name__} more often than in its Deck. Take a card from "
                "one place as it goes to another, and give a field that only names a card a type without the Deck."
            )


def _cards_in(state: State) -> dict[Deck, Counter[bytes]]:
    """As JSON, since a card may be a list or an enum in one place and not in another."""
    cards: dict[Deck, Counter[bytes]] = {}
    for field in fields_of(type(state)):
        for shape, card in values_in(field.shape, getattr(state, field.name)):
            if isinstance(shape.source, Deck):
                cards.setdefault(shape.source, Counter())[msgspec.json.encode(card)] += 1
    return cards


def _unseen_cards(known: State) -> _Piles:
    seen = _cards_in(known)
    unseen: _Piles = {deck: [] for deck in seen}
    for deck, counts in seen.items():
        for card in deck.cards(known.setup):
            key = msgspec.json.encode(card)
            counts[key] -= 1
            if counts[key] < 0:
                unseen[deck].append(card)
    return unseen


def _draw(state: State, fields: tuple[Field, ...], viewer: Viewer, piles: _Piles, chance: Chance) -> None:
    def drawn(place: str, owner: Viewer, shape: Shape, _: object) -> object:
        if isinstance(shape.source, OneOf):
            if values := shape.source.values(state, owner):
                return chance.choice(values)
            raise BadGame(f"The OneOf of {place} gives no value, although one is hidden there.")
        if shape.source is None:
            raise BadGame(
                f"{place} is hidden, so the bots must know what it can hold. Give its values a type such as "
                "Annotated[int, OneOf(range(1, 7))] or Annotated[str, Deck(CARDS)], or write imagine and reshuffle."
            )
        if not piles[shape.source]:
            raise BadGame(
                f"The Deck has too few cards left for {place}. A card may be in only one marked place: "
                "give a field that merely names a card a type without the Deck."
            )
        return piles[shape.source].pop()

    def drawn_part(place: str, shape: Shape, part: object, owner: Viewer) -> object:
        return mapped(shape, part, partial(drawn, place, owner))

    for field in fields:
        if field.audience is not Audience.EVERYBODY:
            place = f"{type(state).__name__}.{field.name}"
            value = with_hidden_parts(field, getattr(state, field.name), viewer, partial(drawn_part, place))
            setattr(state, field.name, copy_as(field.hint, value))
