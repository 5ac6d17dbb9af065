"""Events, colonies, pacts and resigning."""

import pytest

from meadhall.games.through_the_ages.events import flow, military
from meadhall.games.through_the_ages.model.state import Pact, War, without
from meadhall.games.through_the_ages.rules.actions import Build, IncreasePopulation, UseAbility
from meadhall.games.through_the_ages.rules.responses import (
    PASS,
    AcceptPact,
    Attack,
    Bid,
    CancelPact,
    Commit,
    Demolish,
    LoseWorker,
    OfferPact,
    Pass,
    PlayBonus,
    PrepareEvent,
    RefusePact,
    Resign,
    Sacrifice,
)
from meadhall.games.through_the_ages.rules.steps.colonies import Bidding
from meadhall.games.through_the_ages.rules.steps.turn import Acting
from tests.games.through_the_ages.table import EDITIONS, Table

LAND = "historic_territory_1"


def preparing(card, current, players=2, future=(), seed=0):
    table = Table(players, seed=seed).hand(0, card)
    table.state.current_events, table.state.future_events = current, future
    return table.politics().do(PrepareEvent(card))


def test_ta_65_one_political_action_of_which_only_attacks_cost_actions():
    table = Table(3).own(0, "alexander_the_great").pact("open_borders_agreement", 1, 0)
    table.hand(0, "rats", "spy", "war_over_territory", "peace_treaty", "legion", "military_bonus_1").politics()
    kinds = {PrepareEvent, Attack, OfferPact, CancelPact, UseAbility, Pass, Resign}
    assert {type(action) for action in table.offered()} == kinds
    assert (table.do(Attack("spy", 2)).step, table.left()) == (Acting(0), (4, 2))
    assert preparing("rats", ("development_of_science", "foray")).left() == (4, 2)


def test_ta_66_preparing_reveals_the_top_current_event():
    table = preparing(LAND, ("development_of_science", "foray"))
    state = table.state
    assert (state.future_events, state.current_events, table.each("science")) == ((LAND,), ("foray",), [2, 2])


@pytest.mark.parametrize(("card", "culture"), [("rats", 1), ("cold_war", 2), ("impact_of_science", 3)])
def test_ta_67_preparing_scores_the_age(card, culture):
    assert preparing(card, ("development_of_science", "foray")).each("culture") == [culture, 0]


def test_ta_68_the_future_events_follow_shuffled_and_oldest_first():
    future = "impact_of_science", "cold_war", "foray"
    orders = {preparing("rats", ("development_of_crafts",), 2, future, seed).state.current_events for seed in range(8)}
    assert orders == {(*first, "cold_war", "impact_of_science") for first in (("foray", "rats"), ("rats", "foray"))}


def test_ta_68_the_end_of_an_age_leaves_the_event_decks_alone():
    table = Table(age=2)
    table.state.future_events, table.state.civil_deck = ("rats",), table.state.civil_deck[:1]
    current = table.state.current_events
    state = table.next_turn().state
    assert (state.age, state.current_events, state.future_events) == (3, current, ("rats",))


def test_ta_69_ties_favour_the_active_player_unless_a_card_addresses_all():
    table = Table(3)
    for seat in range(3):
        table.set(seat, culture=10)
    assert table.event("crusades", active=1).each("culture") == [6, 14, 10]
    assert table.own(0, religion=1).own(2, religion=1).event("immigration").each("unused") == [2, 1, 2]


def test_ta_70_with_two_players_the_two_strongest_are_one():
    assert Table(2).event("cold_war").each("science") == [6, 0]
    assert Table(3).event("cold_war").each("science") == [6, 6, 0]
    assert Table(2).set(0, culture=5).set(1, culture=5).event("crime_wave").each("culture") == [5, 2]


def test_ta_71_choices_go_round_from_the_active_player_and_cost_no_action():
    table, asked = Table(3).event("development_of_warfare", active=1), []
    for _ in range(3):
        asked.append(table.asked)
        table.do(Build("warriors", "development_of_warfare"))
    assert (asked, table.each("military_left")) == ([1, 2, 0], [2, 2, 2])
    assert Table().set(1, food=1).event("raiders").goods(1) == (0, 0)


def test_ta_72_gaining_increasing_and_losing_population():
    table = Table().set(1, yellow=0).event("development_of_settlement")
    assert (table.each("unused"), table.each("yellow")) == ([2, 1], [17, 0])
    table = Table().set(0, food=2).event("development_of_civilization")
    assert table.do(IncreasePopulation("development_of_civilization")).goods() == (1, 0)
    table = Table().set(1, unused=0).event("pestilence").do(LoseWorker("bronze"))
    assert (table.each("unused"), table.each("yellow"), table.civ(1).workers["bronze"]) == ([0, 0], [19, 19], 1)
    assert Table().event("border_conflict").do(Demolish(1, "bronze")).each("unused") == [1, 2]


def test_ta_73_bids_rise_until_one_bidder_is_left():
    table = Table(3).own(0, warriors=3).own(1, warriors=4).own(2, warriors=5).event(LAND, active=1)
    assert (table.asked, table.offered()) == (1, [Bid(1), Bid(2), Bid(3), Bid(4), PASS])
    table.do(Bid(1), PASS)
    assert (table.asked, table.offered()) == (0, [Bid(2), Bid(3), PASS])
    table.do(Bid(2), PASS)
    assert (table.asked, table.offered()) == (0, [Sacrifice("warriors")])


def test_ta_73_a_territory_without_a_bid_is_gone():
    table = Table().event(LAND).do(PASS, PASS)
    assert (table.each("colonies"), table.state.past_events, table.step) == ([(), ()], (LAND,), Acting(0))


def test_ta_74_a_force_needs_a_sacrificed_unit():
    table = Table().own(0, "cartography", warriors=0).hand(0, "military_bonus_3").own(1, "cartography").event(LAND)
    assert table.asked == 1
    assert table.do(Bid(1)).offered() == [Sacrifice("warriors")]


def test_ta_75_the_force_is_units_armies_cards_and_bonuses_without_modifiers():
    table = Table().own(0, "medieval_army", "colossus", "alexander_the_great", "warfare", knights=1, team_sports=1)
    table.hand(0, "military_bonus_1", "military_bonus_2", "rats").event(LAND)
    assert table.offered(Bid)[-1] == Bid(3 + 2 + 3 + 1)
    table.do(Bid(9), Sacrifice("warriors"), Sacrifice("knights"), PlayBonus("military_bonus_1"))
    assert (table.step.total, table.offered()) == (7, [PlayBonus("military_bonus_2")])


def test_ta_76_only_the_winner_pays_and_may_send_more():
    table = (
        Table().own(0, warriors=4).own(1, warriors=2).event(LAND, active=1).do(Bid(1), Bid(2), Sacrifice("warriors"))
    )
    assert Commit() not in table.offered()
    table.do(Sacrifice("warriors"), Sacrifice("warriors"), Commit())
    assert [civ.workers["warriors"] for civ in table.state.civs] == [1, 2]
    assert (table.each("yellow"), table.each("unused")) == ([21, 18], [1, 1])


def test_ta_77_the_lasting_effect_comes_first_and_goes_with_the_colony():
    table = Table().set(0, blue=2).event("wealthy_territory_1").do(Bid(1), Sacrifice("warriors"))
    assert (table.goods(), table.civ().blue) == ((0, 5), 0)
    table.set(0, blue=4).hand(1, "annex").politics(1).do(Attack("annex", 0))
    assert (table.each("blue"), table.goods(0), table.goods(1)) == ([1, 19], (0, 5), (0, 0))


def test_ta_89_a_pact_is_refused_or_replaces_the_one_that_its_owner_laid():
    table = Table(3).pact("peace_treaty", 0, 2).pact("military_pact", 1, 0).hand(0, "loss_of_sovereignty")
    offer = OfferPact("loss_of_sovereignty", 1, "b")
    table.politics().do(offer, RefusePact())
    assert (table.civ().military_hand, table.step) == (("loss_of_sovereignty",), Acting(0))
    table.politics().do(offer, AcceptPact())
    assert table.state.pacts == (Pact("military_pact", 1, (1, 0)), Pact("loss_of_sovereignty", 0, (1, 0)))
    assert table.ratings(1).culture == 2


@pytest.mark.parametrize("seat", [0, 1])
def test_ta_90_either_party_may_cancel_a_pact(seat):
    table = Table(3).pact("open_borders_agreement", 0, 1)
    assert not table.politics(2).offered(CancelPact)
    table.politics(seat).do(CancelPact("open_borders_agreement"))
    assert (table.state.pacts, table.each("military_left")) == ((), [2, 2, 2])


def test_ta_91_a_peace_does_not_stop_a_declared_war():
    table = Table(3).own(0, warriors=2).hand(1, "peace_treaty")
    table.state.wars = (War("war_over_territory", 0, 1),)
    table.politics(1).do(OfferPact("peace_treaty", 0), AcceptPact()).next_turn(0)
    assert table.each("yellow") == [19, 17, 18]


def test_ta_92_resigning_ends_the_turn_pacts_and_wars_and_the_last_player_wins():
    table = Table(3).set(0, culture=50).pact("military_pact", 1, 0)
    table.state.wars = (War("war_over_territory", 2, 0),)
    table.politics().do(Resign())
    assert (table.asked, table.state.pacts, table.state.wars, table.ratings(1).strength) == (1, (), (), 1)
    assert table.goods(0) == (0, 0)
    assert table.do(Resign()).position.result.ranks == (3, 2, 1)


@pytest.mark.parametrize(("edition", "culture", "may_resign"), [(1, 0, True), (2, 7, False)])
def test_ta_93_the_second_edition_pays_for_a_cancelled_war_and_forbids_resigning_in_age_iv(
    edition, culture, may_resign
):
    table = Table(3, edition)
    table.state.wars = (War("war_over_territory", 2, 0),)
    assert table.politics().do(Resign()).each("culture") == [0, 0, culture]
    assert bool(Table(3, edition, age=4).politics().offered(Resign)) == may_resign


def test_ta_94_rankings_and_figures_use_the_players_who_remain():
    table = Table(3).own(2, tanks=3).resign(2)
    assert table.event("cold_war").each("science") == [6, 0, 0]
    assert table.event("impact_of_strength").each("culture") == [10, 0, 0]


def test_ta_95_the_sweep_and_later_decks_shrink_and_the_next_seat_starts():
    table = Table(3).politics().do(Resign())
    assert (table.happened(flow.RowSwept)[-1].spaces, len(table.state.civil_deck)) == (3, 47)
    assert (table.state.round, table.state.starter) == (3, 0)
    table.state.civil_deck = table.state.civil_deck[:3]
    state = table.do(PASS).end_turn().state
    assert (state.age, len(state.civil_deck), len(state.military_deck)) == (2, 44, 46)
    assert not any(state.cards[card].kind == "pact" for card in state.military_deck)
    table.do(PASS).end_turn()
    assert (state.round, state.starter, state.active) == (4, 1, 1)


@pytest.mark.parametrize("edition", EDITIONS)
def test_ta_89_the_last_two_players_can_still_offer_a_pact_from_the_hand_or_the_deck(edition):
    table = Table(4, edition).hand(0, "peace_treaty").resign(2).resign(3)
    deck = table.state.military_deck
    assert "open_borders_agreement" in deck
    table.state.military_deck = ("open_borders_agreement", *without(deck, "open_borders_agreement"))
    table.set(0, military_left=1).end_turn().politics()
    offers = [OfferPact("open_borders_agreement", 1), OfferPact("peace_treaty", 1)]
    assert table.offered(OfferPact) == offers
    assert not [one for one in table.step.unavailable(table.state, 0) if one.action in offers]
    assert table.do(offers[1], AcceptPact()).state.pacts == (Pact("peace_treaty", 0, (0, 1)),)
    assert (table.ratings(0).culture, table.ratings(1).culture) == (1, 1)


def test_ta_89_a_match_begun_by_two_has_no_pacts():
    table = Table(2).hand(0, "peace_treaty").politics()
    assert not table.offered(OfferPact)
    assert "began with three players" in table.why_not(0, OfferPact("peace_treaty", 1))


def test_ta_95_the_earlier_a_player_resigns_the_lower_the_rank():
    assert Table(4).resign(2).resign(0).resign(3).position.result.ranks == (3, 1, 4, 2)


def test_an_auction_starts_again_when_the_highest_bidder_leaves():
    table = Table(3).own(0, warriors=3).own(1, warriors=3).own(2, warriors=3).event(LAND).do(PASS, Bid(2)).resign(1)
    assert table.step == Bidding(0, LAND, (2,), 0, None)
    table.do(PASS, Bid(1), Sacrifice("warriors"), Commit())
    assert (table.civ(2).colonies, table.step) == ((LAND,), Acting(0))


def test_an_event_is_finished_when_the_active_player_leaves_in_the_middle():
    table = Table(3).event("development_of_warfare").resign(0)
    table.do(Build("warriors", "development_of_warfare"), PASS)
    assert (table.civ(1).workers["warriors"], table.state.active) == (2, 1)


def test_an_aggression_lapses_when_its_target_leaves():
    table = Table(3).own(0, warriors=2).hand(0, "spy").hand(1, "rats").politics().do(Attack("spy", 1)).resign(1)
    assert (table.step, table.happened(military.ConflictDecided)) == (Acting(0), [])
