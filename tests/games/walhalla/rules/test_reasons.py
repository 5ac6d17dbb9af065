"""Why something is not on offer, and when a player is asked to think again."""

import pytest

from meadhall.games.walhalla import GAME
from meadhall.games.walhalla.events.scoring import StripScored
from meadhall.games.walhalla.rules.actions import Attack, Board, Dock, Hold, Land, PlayCards, Trade
from meadhall.text.phrases import render
from tests.games.walhalla.table import BLUE, RED, Table


def reasons(table, seat):
    return {one.action: render(one.reason) for one in table.position.steps[0].unavailable(table.state, seat)}


def warning(table, action):
    phrase = action.warning(table.state, RED)
    return phrase and render(phrase)


def test_boarding_names_the_marked_place_and_a_short_supply():
    table = Table()
    table.fill(RED, "supply", 1)
    table.turn(RED, "yellow-middle")
    assert reasons(table, RED) == {
        Board(("middle",)): "The place in the middle is marked yellow, and no other colour may take it.",
        Board(("bow", "stern")): "You have only 1 Viking in your supply.",
    }


def test_a_guest_is_told_of_the_hosts_places():
    table = Table()
    table.turn(RED, "blue-bow")
    reason = "As a guest you may sail only in the bow, which has your colour."
    assert reasons(table, BLUE) == {Board(("middle",)): reason, Board(("stern",)): reason}


def test_only_a_full_fjord_is_explained():
    table = Table()
    table.state.next_berths |= {"A": 3, "BC": 4}
    table.turn(RED, "red-bow")
    table.play(RED, Board(()))
    assert reasons(table, RED) == {
        Dock("BC", "bow"): "The fjord between B and C is full: all three places of a ship must lie beside land."
    }


def test_every_other_space_names_the_two_that_a_viking_faces():
    table = Table()
    table.sail(("middle",), "AB")
    told = reasons(table, RED)
    assert len(told) == 36 - 2
    assert told[Land("A1")] == "A Viking lands beside its place in the ship: this one on A2 or B2."


def test_a_defender_is_told_the_price_that_an_axe_sets():
    table = Table()
    table.station(BLUE, "A1")
    table.give(RED, "axe")
    table.give(BLUE, "shield")
    table.sail(("bow",), "A")
    table.play(RED, Attack(axe=True))
    assert reasons(table, BLUE) == {Hold(shield=False): "Holding A1 costs 2 Vikings from Valhalla; you have 1 there."}


@pytest.mark.parametrize(("fallen", "is_wasted"), [(0, True), (1, False)])
def test_an_axe_is_wasted_on_a_defender_who_must_yield(fallen, is_wasted):
    table = Table()
    table.station(BLUE, "A1")
    table.fill(BLUE, "valhalla", fallen)
    table.give(RED, "axe")
    table.sail(("bow",), "A")
    assert [Attack(axe).warning(table.state, RED) is not None for axe in (False, True)] == [False, is_wasted]


def test_a_card_says_when_it_is_played_and_that_an_empty_asgard_has_nothing_to_trade():
    table = Table()
    table.give(RED, "axe", "shield")
    table.fill(RED, "supply", 13)
    table.turn(RED, "red-bow")
    assert reasons(table, RED)[Trade(("axe",))] == (
        "An Axe is played when you attack. You have no Viking in Asgard to trade cards for."
    )


def scoring(invasion):
    """Red holds one forest, on strip A."""
    table = Table()
    table.station(RED, "A3")
    table.give(RED, "banner", "tribute_forest", "tribute_wheat")
    table.score(invasion)
    return table


def test_a_banner_is_refused_on_the_strips_without_a_viking():
    assert reasons(scoring(1), RED) == {
        PlayCards((), (strip,)): f"A Banner needs one of your Vikings on the strip, and you have none on {strip}."
        for strip in "BC"
    }


def test_a_tribute_that_pays_nothing_is_warned_of_while_it_could_be_kept():
    assert warning(scoring(1), PlayCards(("forest",), ())) is None
    assert warning(scoring(1), PlayCards(("forest", "wheat"), ())) == (
        "You would spend 1 Wheat Tribute for no points: you have no Viking on that terrain."
    )
    assert warning(scoring(3), PlayCards(("forest", "wheat"), ("A",))) is None


def test_useful_cards_are_not_kept_at_the_last_scoring_unasked():
    assert warning(scoring(2), PlayCards((), ())) is None
    assert warning(scoring(3), PlayCards((), ())) == (
        "This is the last scoring, and you could still play 1 Banner and 1 Forest Tribute."
    )


@pytest.mark.parametrize(
    ("presence", "points", "ending"),
    [
        ((3, 3, 1), (6, 6, 0), "Ada and Bo tie for first, and share both prizes, rounded down."),
        ((1, 3, 1), (2, 8, 2), "Ada and Cy tie for second, and share that prize, rounded down."),
        ((0, 3, 0), (0, 8, 0), "Strip A pays 8 to Bo."),
    ],
)
def test_the_log_explains_a_tie(presence, points, ending):
    assert render(StripScored("A", presence, points).text(GAME.components.data), ["Ada", "Bo", "Cy"]).endswith(ending)
