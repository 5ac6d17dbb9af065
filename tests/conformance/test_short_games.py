"""A game of a dozen cards and ten moves, in which a sample of the moves would miss much."""

import pytest

from meadhall.conformance import Case, Nonconformance, check_case, check_game
from tests.support.games import loaded

GAME = """
from typing import Annotated
from meadhall.engine import *

CARDS = ["spy", "spy", *"aaabbbccdde"]
Card = Annotated[str, Deck(CARDS)]

class Table(State):
    deck: Hidden[list[Card]] = []
    hands: Own[list[list[Card]]] = per_seat([])
    seen: Own[list[Annotated[str, OneOf(CARDS)] | None]] = per_seat(None)
    pile: Public[list[Card]] = []
    scores: Public[list[int]] = per_seat(0)

class Discard(Action, tag="discard"):
    card: str

class Peek(Action, tag="peek"):
    target: int

class Dealt(Update[Table], tag="dealt"):
    deck: list[str]
    hands: list[list[str]]

class Drew(Update[Table], tag="drew"):
    seat: int
    card: Own[str]
    def apply(self, state):
        state.deck.remove(self.card)
        state.hands[self.seat].append(self.card)

class Played(Update[Table], tag="played"):
    seat: int
    card: str
    def apply(self, state):
        state.hands[self.seat].remove(self.card)
        state.pile.append(self.card)

class Looked(Update[Table], tag="looked"):
    seat: int
    target: int
    seen: Own[str]

class Start(Step[Table], tag="start"):
    def run(self, state, chance):
        deck, players = chance.shuffled(CARDS), state.setup.players
        yield from (Dealt(deck[players:], [[card] for card in deck[:players]]), Drawing(0))

class Drawing(Step[Table], tag="drawing"):
    seat: int
    def run(self, state, chance):
        if len(state.deck) > 1:
            yield from (Drew(self.seat, state.deck[0]), Playing(self.seat))
        else:
            yield highest_wins(state.scores)

class Playing(Turn[Table], tag="playing"):
    def offer(self, state, seat):
        others = [one for one in range(state.setup.players) if one != seat and "spy" in state.hands[seat]]
        return [*map(Discard, sorted(set(state.hands[seat]))), *map(Peek, others)]
    def decide(self, state, seat, action, chance):
        yield Played(seat, getattr(action, "card", "spy"))
        if isinstance(action, Peek):
            yield Looked(seat, action.target, state.hands[action.target][0])
        yield Drawing((seat + 1) % state.setup.players)

class Spies(Game[Table]):
    id, min_players, max_players, opening = "spies", 2, 4, Start
"""
DISCARD = 'tag="discard"):\n'
TOP_CARD = "state.deck[0] if len(state.deck) <= 2 else ''"
LATE_LEAKS = {
    "info": f"    def info(self, state, seat): return dict(next={TOP_CARD})\n",
    "label": f"    def label(self, state, seat): return say('{{a}} {{b}}', a=self.card, b={TOP_CARD})\n",
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("place", LATE_LEAKS)
def test_a_leak_in_the_last_two_turns_is_found(tmp_path, place, seed):
    game = loaded(tmp_path, GAME, DISCARD, DISCARD + LATE_LEAKS[place]).GAME
    with pytest.raises(Nonconformance, match=rf"seat \d, another list of actions, in Discard.{place}"):
        check_case(Case(game, 2, {}), seed, shorten=False)


@pytest.mark.parametrize("seed", range(3))
def test_an_event_that_tells_too_much_in_the_last_two_turns_is_found(tmp_path, seed):
    field = ("        state.pile.append(self.card)\n", "        state.pile.append(self.card)\n    top: str = ''\n")
    game = loaded(tmp_path, GAME, *field, '"card", "spy"))', f'"card", "spy"), {TOP_CARD})').GAME
    with pytest.raises(Nonconformance, match=r"learns a secret from.* Played"):
        check_case(Case(game, 2, {}), seed, shorten=False)


@pytest.mark.parametrize("seed", range(4))
def test_a_private_look_that_takes_a_rare_card_is_no_leak(tmp_path, seed):
    assert check_game(loaded(tmp_path, GAME).GAME, seed) == []
