"""The swap outside the action phase. Seat 0 may pay a food for a resource, and seat 1 a resource for a food."""

import pytest

from meadhall.engine import Budget, FastChance
from meadhall.games.through_the_ages import GAME
from meadhall.games.through_the_ages.model.state import without
from meadhall.games.through_the_ages.rules.actions import Build, IncreasePopulation, UseAbility
from meadhall.games.through_the_ages.rules.responses import PASS, CancelPact, PrepareEvent, WasteResource
from meadhall.games.through_the_ages.rules.steps.choices import SwappingGoods
from meadhall.games.through_the_ages.rules.steps.politics import Politics
from meadhall.games.through_the_ages.rules.steps.turn import Acting
from meadhall.text.phrases import render
from tests.games.through_the_ages.rules.cards.trial import both
from tests.games.through_the_ages.table import Table

PACT, OFFER, PROGRESS = "trade_routes_agreement", "development_of_civilization", "economic_progress"
SWAP = UseAbility(PACT)


def traders(edition=2):
    """Nobody produces anything."""
    table = Table(3, edition).pact(PACT, 0, 1)
    table.state.military_deck = without(table.state.military_deck, PACT)
    for seat in range(3):
        table.own(seat, agriculture=0, bronze=0)
    return table


def test_a_swap_announced_in_politics_is_no_political_action_and_pays_for_the_event():
    table = traders().set(0, food=1).hand(0, "rats").politics().do(SWAP)
    assert table.step == Politics(0)
    assert table.why_not(0, SWAP) == "You have already used Trade Routes Agreement since your last turn."
    table.state.current_events = (OFFER, *table.state.current_events)
    assert table.do(PrepareEvent("rats"), Build("bronze", OFFER)).goods() == (0, 0)


def test_a_swap_does_not_use_up_a_second_political_action():
    table = traders().own(0, "julius_caesar")
    table.go_to(Politics(0, second=True))
    assert (table.do(SWAP).step, table.civ().used_for_good) == (Politics(0, second=True), ())


def test_an_event_asks_a_player_who_can_pay_only_by_the_swap_which_is_then_gone_for_the_turn():
    table = traders().set(0, food=1, unused=2, yellow=16).event(OFFER)
    assert table.offered() == [SWAP, PASS]
    assert table.do(SWAP).cost(Build("bronze", OFFER)) == {"food": 1}
    assert table.do(Build("bronze", OFFER)).goods() == (0, 0)
    assert table.step == Acting(0)
    assert not table.set(0, food=1, resources=1).offered(Build | UseAbility)


def test_a_swap_in_a_rivals_turn_is_that_of_the_owners_coming_turn():
    table = traders().set(1, resources=1).event(OFFER)
    assert table.do(SWAP, IncreasePopulation(OFFER)).goods(1) == (0, 0)
    assert SWAP not in table.politics(1).offered()
    assert SWAP not in table.do(PASS).offered()
    assert SWAP in table.end_turn().politics(1).offered()


def test_no_swap_is_offered_where_nothing_is_paid():
    table = traders().set(0, food=2).set(1, resources=2)
    assert table.event("development_of_warfare").offered() == [Build("warriors", "development_of_warfare"), PASS]
    assert table.event(PROGRESS).step == Acting(0)


@both
@pytest.mark.parametrize(("answer", "goods"), [(SWAP, (2, 2)), (PASS, (3, 1))])
def test_the_corruption_of_an_event_can_be_swapped(edition, answer, goods):
    table = traders(edition).set(0, food=3, resources=3, blue=6).event(PROGRESS)
    assert table.step == SwappingGoods(0, PROGRESS)
    assert table.do(answer).goods() == goods
    assert (SWAP in table.offered(), table.civ().turn.food_for_resource) == (answer == PASS, 0)


@both
def test_the_consumption_of_an_event_can_be_swapped_once(edition):
    table = traders(edition).set(1, resources=2, yellow=16, culture=9).event(PROGRESS).do(SWAP)
    assert (table.goods(1), table.civ(1).culture) == ((0, 1), 9)
    assert (table.act(1).end_turn().goods(1), table.civ(1).culture) == ((0, 1), 5)


def test_a_loss_is_no_payment():
    table = traders().set(0, food=2, resources=2).politics().do(SWAP).event("rats")
    assert (table.goods(), table.civ().turn.food_for_resource) == ((0, 2), 1)


def test_what_is_thrown_away_before_corruption_can_be_swapped():
    table = traders(1).set(0, food=2, resources=3, blue=4).do(SWAP).end_turn()
    assert render(WasteResource().label(table.state, 0), ()) == "Throw away 1 food to lower corruption"
    assert table.do(WasteResource()).goods() == (1, 1)


def test_an_announced_swap_ends_with_the_pact():
    table = traders().set(0, food=1, resources=1).politics().do(SWAP, CancelPact(PACT))
    assert not table.offered(Build)


def test_the_bots_keep_the_swap_until_there_is_something_to_pay():
    def choices():
        sight, chance = table.position.sight(table.asked), FastChance(0)
        return {GAME.easy_action(sight, chance), GAME.hard.choose(GAME, sight, chance, Budget())}

    table = traders().hand(0, "moses").politics()
    assert SWAP not in choices()
    table = traders().set(1, resources=1, yellow=16, culture=9)
    table.go_to(SwappingGoods(1, PROGRESS), Acting(0))
    assert choices() == {SWAP}
