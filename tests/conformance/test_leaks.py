"""What is told in the open, and is no leak; and its nearest neighbour that is one."""

import pytest

from meadhall.conformance import Case, Nonconformance, check_case
from tests.support.games import loaded

GAME = """
from typing import Annotated
from meadhall.engine import *

CARDS = range(1, 13)
WORDS = ["rock", "paper", "scissors"]

class Table(State):
    deck: Hidden[list[Annotated[int, Deck(CARDS)]]] = []
    hands: Own[list[list[Annotated[int, Deck(CARDS)]]]] = per_seat([])
    signs: Own[list[Annotated[int, OneOf(range(3))] | None]] = per_seat(None)
    scores: Public[list[int]] = per_seat(0)

class Pick(Action, tag="pick"):
    place: int

class Dealt(Update[Table], tag="dealt"):
    deck: list[int]

class Picked(Update[Table], tag="picked"):
    seat: int
    said: int | str
    deck: list[int]
    hands: Own[list[int]]
    signs: Own[int | None] = None

class Peeked(Event[Table], tag="peeked"):
    reveals = True
    seat: int
    card: int
    def apply(self, state): pass
    def seen_by(self, viewer): return self if viewer == self.seat else None

class Start(Step[Table], tag="start"):
    def run(self, state, chance):
        yield from (Dealt(chance.shuffled(CARDS)), Picking(0, left=5))

class Picking(Turn[Table], tag="picking"):
    left: int
    def offer(self, state, seat): return map(Pick, range(3))
    def decide(self, state, seat, action, chance):
        deck, hand, die = state.deck, state.hands[seat], chance.below(4)
        yield EVENT
        yield Picking((seat + 1) % state.setup.players, self.left - 1) if self.left else highest_wins(state.scores)

class Picks(Game[Table]):
    id, min_players, max_players, opening = "picks", 2, 3, Start
    def imagine(self, sight, chance):
        state = super().imagine(sight, chance)
        for card in [notice.card for notice in sight.seen() if isinstance(notice, Peeked)][-1:]:
            state.deck.sort(key=lambda one: one != card)
        return state
"""
TAKEN = "deck[:{0}] + deck[{0} + 1:], [*hand, deck[{0}]]"
OPEN = {
    "a die says where the deck is cut": ["Picked(seat, die, deck[die:] + deck[:die], hand)"],
    "a die says which card is taken": [f"Picked(seat, die, {TAKEN.format('die')})"],
    "a face-down card is taken by its place": [f"Picked(seat, WORDS[action.place], {TAKEN.format('action.place')})"],
    "a private look at a rival's card": [
        "Picked(seat, action.place, deck[1:], [deck[0]], sum(state.hands[action.place % state.setup.players]) % 3)"
    ],
    "a peek that imagine remembers": ["Peeked(seat, deck[0])"],
}
LEAKS = {
    "the taken card's parity": [f"Picked(seat, WORDS[deck[die] % 2], {TAKEN.format('die')})"],
    "a hidden sign, in words": ["Picked(seat, WORDS[action.place], deck, hand, action.place)"],
    "whether a hidden sign is rock": ["Picked(seat, str(action.place == 0), deck, hand, action.place)"],
    "a hidden die, in words": ["Picked(seat, WORDS[die % 3], deck, hand, die % 3)"],
    "a peek that is told to all": ["Peeked(seat, deck[0])", "self if viewer == self.seat else None", "self"],
    "a peek that is told to all seats": ["Peeked(seat, deck[0])", "viewer == self.seat", "viewer is not None"],
    "a peek that imagine forgets": ["Peeked(seat, deck[0])", "[-1:]", "[:0]"],
    "the last move alone": ["Picked(seat, deck[-1] if self.left == 1 else 0, deck, hand)"],
}


@pytest.mark.parametrize("name", OPEN)
def test_it_is_no_leak(tmp_path, name):
    game = loaded(tmp_path, GAME, "EVENT", *OPEN[name])
    for players in (2, 3):
        assert game.Pick in check_case(Case(game.GAME, players, {}))


@pytest.mark.parametrize("name", LEAKS)
def test_it_is_a_leak(tmp_path, name):
    with pytest.raises(Nonconformance, match=r"learns a secret from the event P(ick|eek)ed"):
        check_case(Case(loaded(tmp_path, GAME, "EVENT", *LEAKS[name]).GAME, 3, {}), shorten=False)
