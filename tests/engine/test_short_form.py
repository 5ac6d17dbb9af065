"""What follows from a state's marks, and from leaving out all but the rules."""

from collections import Counter
from enum import Enum
from typing import Annotated, Literal

import msgspec
import pytest

from meadhall.bots.simulation import simulate
from meadhall.conformance import Case, Scene, check_case
from meadhall.engine import Deck, FastChance, Hidden, OneOf, Own, Public, Setup, Sight, State, next_seat
from meadhall.engine.definition.visibility.guesses import imagined
from meadhall.engine.definition.visibility.views import secrets_of, view_of
from meadhall.engine.errors import BadGame
from meadhall.text.phrases import render
from tests.support.games import CARDS, LIARS_DICE, loaded

SEEDS = range(40)


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    return loaded(tmp_path_factory.mktemp("cards"), CARDS)


@pytest.fixture(scope="module")
def dice(tmp_path_factory):
    return loaded(tmp_path_factory.mktemp("dice"), LIARS_DICE)


class Role(Enum):
    SPY = "spy"
    GUARD = "guard"


class Tile(msgspec.Struct, frozen=True):
    colour: str
    number: int


TILES = [Tile(colour, number) for colour in ("red", "blue") for number in (1, 2)]
ATile = Annotated[Tile, Deck(TILES)]


class Laid(msgspec.Struct, frozen=True):
    seat: int
    tile: ATile


class Mixed(State):
    hands: Public[list[list[int]]]
    laid: Public[list[Laid]]
    bids: Own[dict[int, Annotated[int, OneOf(lambda state, owner: state.hands[owner])]]]
    roles: Own[list[Role | None]]
    racks: Own[list[tuple[ATile, ...]]]
    coin: Hidden[bool]
    place: Hidden[tuple[Literal["north", "south"], Annotated[str, OneOf("ab")]]]


MIXED = Mixed(
    Setup(3, None, None),
    hands=[[1, 2], [3, 4], [5]],
    laid=[Laid(0, TILES[0])],
    bids={0: 1, 1: 4},
    roles=[Role.SPY, Role.GUARD, None],
    racks=[(TILES[1],), (TILES[2],), ()],
    coin=True,
    place=("north", "a"),
)


def guesses(state, seat, is_possible=lambda state: True):
    sight = Sight(state.setup, seat, view_of(state, seat), (), (), (), False, (), list)
    return [imagined(type(state), sight, FastChance(seed), is_possible) for seed in SEEDS]


def test_a_view_keeps_lengths_keys_and_nulls_and_hides_each_value():
    assert msgspec.json.decode(msgspec.json.encode(view_of(MIXED, 0))) == {
        "hands": [[1, 2], [3, 4], [5]],
        "laid": [{"seat": 0, "tile": {"colour": "red", "number": 1}}],
        "bids": {"0": 1, "1": "?"},
        "roles": ["spy", "?", None],
        "racks": [[{"colour": "red", "number": 2}], ["?"], []],
        "coin": "?",
        "place": ["?", "?"],
    }
    assert view_of(MIXED, None).bids == {0: "?", 1: "?"}


def test_the_secrets_are_what_the_view_hides():
    hidden = {"bids": [4], "roles": [Role.GUARD], "racks": [TILES[2]], "coin": [True], "place": ["north", "a"]}
    assert secrets_of(MIXED, 0) == hidden


def test_guesses_keep_what_is_known_and_take_every_possible_value_and_no_other():
    states = guesses(MIXED, 0)
    assert {view_of(state, 0) == view_of(MIXED, 0) for state in states} == {True}
    assert {state.bids[1] for state in states} == {3, 4}
    assert {state.roles[1] for state in states} == set(Role)
    assert {state.racks[1] for state in states} == {(TILES[2],), (TILES[3],)}
    assert {state.coin for state in states} == {True, False}
    assert {state.place for state in states} == {(side, letter) for side in ("north", "south") for letter in "ab"}


def test_guesses_keep_to_the_invariants_or_say_that_they_cannot():
    assert {state.roles[1] for state in guesses(MIXED, 0, lambda state: state.roles[1] != state.roles[0])} == {
        Role.GUARD
    }
    with pytest.raises(BadGame, match="hidden parts of Mixed"):
        guesses(MIXED, 0, lambda state: False)


def test_each_viewer_is_told_an_update_less_what_is_hidden_from_them(cards):
    scene = Scene(cards.GAME, 2)
    hand, top = list(scene.state.hands[0]), scene.state.deck[0]
    scene.play(0, cards.Play(hand[0]))
    dealt, _, drew = scene.events
    assert msgspec.to_builtins(dealt.seen_by(0)) == {"type": "dealt", "deck": ["?"] * 18, "hands": [hand, ["?"] * 3]}
    assert [drew.seen_by(viewer).card for viewer in (0, 1, None)] == [top, "?", "?"]
    assert (scene.told(0)[-1], scene.told(1)[-1]) == (f"Player 0 draws a {top}.", "Player 0 draws a card.")
    assert dealt.hands[0] == hand, "the state shares a list with the event"


def test_a_field_marked_own_sets_only_its_seats_item(tmp_path):
    game = loaded(
        tmp_path, CARDS + '\nclass Got(engine.Update[Table], tag="got"):\n seat: Seat\n hands: Own[list[int]]'
    )
    scene, event = Scene(game.GAME, 2), game.Got(1, [6, 6])
    first = list(scene.state.hands[0])
    event.apply(scene.state)
    assert (scene.state.hands, event.seen_by(0).hands, event.seen_by(1).hands) == ([first, [6, 6]], ["?", "?"], [6, 6])


def test_a_fork_mixes_the_deck_and_leaves_the_hands(cards):
    scene = Scene(cards.GAME, 2)
    deck, hands, told = list(scene.state.deck), [list(hand) for hand in scene.state.hands], scene.told(0)
    scene.fork()
    assert (Counter(scene.state.deck), scene.state.hands, scene.told(0)) == (Counter(deck), hands, told)
    assert scene.state.deck != deck


def test_without_says_the_tag_and_the_fields_are_shown(tmp_path):
    says = [line for line in LIARS_DICE.splitlines() if "says = " in line]
    game = loaded(tmp_path, LIARS_DICE, *[text for line in says for text in (line, "    pass")])
    assert [render(action.label(None, 0)) for action in (game.Bid(2, 5), game.Doubt())] == [
        "Bid count 2, face 5",
        "Doubt",
    ]
    assert (
        render(game.Doubted(1, [2, 3], [5, 4]).text(None), ["Ada", "Bo"]) == "Bo doubted shown 2 and 3, scores 5 and 4"
    )


@pytest.mark.parametrize(
    ("seat", "is_in", "expected"), [(0, [1, 0, 2], 2), (2, [1, 0, 2], 0), (-1, [[3], []], 0), (1, [0, 1], 1)]
)
def test_the_next_seat_is_one_that_is_still_in(seat, is_in, expected):
    assert next_seat(seat, is_in) == expected


def test_the_default_statistics_are_the_score_and_the_declared_fields(dice, tmp_path):
    assert [one.points for one in dice.GAME.tally(Scene(dice.GAME, 2).state, [])] == [{"score": 5}] * 2
    figures = '    figures = (engine.Figure("picks", "hands", "Held"), engine.Figure("numbers", "scores", "Scores"))\n'
    game = loaded(tmp_path, CARDS + figures).GAME
    state = Scene(game, 2).state
    state.hands, state.scores = [[1, 1, 2], []], [3, 0]
    first, second = game.tally(state, [])
    assert (first.side, first.picks, first.numbers, second.side) == (
        "seat 1",
        {"hands": ["1", "2"]},
        {"scores": 3},
        "seat 2",
    )


def test_the_default_easy_bot_takes_a_point_that_it_can_see_and_beats_random(cards, dice):
    scene = Scene(cards.GAME, 2)
    scene.state.hands, scene.state.deck = [[1, 5, 6], [2, 2, 2]], []
    assert {cards.GAME.easy_action(scene.position.sight(0), FastChance(seed)) for seed in SEEDS} == {cards.Play(5)}
    assert simulate(dice.GAME, dice.GAME.setup(2), ["easy", "random"], 20, seed=0).wins[0] >= 15


def test_a_game_without_secrets_needs_none_if_it_says_so(tmp_path):
    game = loaded(
        tmp_path, CARDS, "deck: Hidden", "deck: Public", "hands: Own", "hands: Public", "card: Own[int]", "card: int"
    )
    assert game.Drew in check_case(Case(game.GAME, 2, {}))
