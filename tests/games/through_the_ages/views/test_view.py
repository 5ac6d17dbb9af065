"""What a frontend is given."""

import pytest

from meadhall.bots.at_random import random_action
from meadhall.engine import FastChance, Position
from meadhall.engine.definition.state import pack, unpack
from meadhall.games.through_the_ages import GAME
from meadhall.games.through_the_ages.model.state import War
from meadhall.games.through_the_ages.rules.actions import Build, TakeCard
from meadhall.games.through_the_ages.rules.responses import PrepareEvent
from meadhall.games.through_the_ages.views.view import HandCard, Rating, Source
from meadhall.text.phrases import render
from tests.games.through_the_ages.table import EDITIONS, Table

NAMES = ["Ann", "Bo"]


def test_a_rating_lists_where_it_comes_from():
    table = Table().own(0, "colossus", "fighting_band", warriors=2)
    sources = Source("warriors", 2), Source("colossus", 2), Source("fighting_band", 1)
    assert table.view(1).players[0].ratings.strength == Rating(5, sources)


def test_costs_are_shown_even_for_what_cannot_be_paid():
    table = Table().own(0, "masonry", "pyramids", alchemy=0).hand(0, "monarchy", "moses").row("colossus")
    view = table.view(0)
    assert {place.card: place.build_cost for place in view.players[0].workplaces}["alchemy"] == 5
    assert view.players[0].civil_hand == (HandCard("monarchy", 8, 2), HandCard("moses", None, None))
    assert (view.row[0].cost, table.view(1).row[0].cost, table.view(None).row[0].cost) == (2, 1, 1)


def test_the_forecast_counts_what_a_leader_scores_even_in_an_uprising():
    table = Table().own(0, "winston_churchill", religion=2).own(1, "genghis_khan").set(1, yellow=5)
    forecasts = [player.forecast for player in table.view(None).players]
    assert [(one.uprising, one.culture) for one in forecasts] == [(False, 2 + 3), (True, 3)]


def test_the_view_at_the_end_has_what_the_final_events_counted():
    table = Table(age=3).own(0, "monarchy", "wealthy_territory_1").own(1, religion=2).act(1)
    table.state.is_last_round = True
    assert table.view(None).final_measures == {}
    measures = table.end_turn().view(None).final_measures
    assert table.position.result
    assert [measures[name] for name in ("civil_actions", "colonies", "happiness")] == [(5, 4), (1, 0), (0, 2)]


def test_an_action_carries_its_cost_and_the_log_tells_it():
    table = Table().set(0, resources=1).hand(0, "rich_land_a")
    build = Build("bronze", "rich_land_a")
    assert (
        render(build.label(table.state, 0), NAMES) == "Build Bronze using Rich Land A (1 civil action and 1 resource)"
    )
    assert [render(event.text(GAME.components.data), NAMES) for event in table.do(build).events] == [
        "Ann plays Rich Land A.",
        "Ann builds Bronze for 1 civil action and 1 resource (Rich Land A).",
    ]


def test_a_card_keeps_its_id_as_it_slides_along_the_row():
    table = Table()
    before = table.view(None).row
    table.do(TakeCard(before[4].card, 5)).end_turn()
    after = table.view(None).row
    assert [(one.id, one.card) for one in after[:9]] == [(one.id, one.card) for one in (before[3], *before[5:])]
    assert len({one.id for one in (*before, *after)}) == 17


def test_only_whoever_prepared_an_event_sees_it_in_the_decks():
    table = Table().hand(0, "rats", "foray")
    table.state.current_events = ("development_of_science", "development_of_crafts")
    table.politics().do(PrepareEvent("rats"))
    assert [table.view(viewer).future_events[0].card for viewer in (0, 1, None)] == ["rats", None, None]
    table.politics().do(PrepareEvent("foray"))
    assert [table.view(viewer).own_current_events for viewer in (0, 1)] == [("foray", "rats"), ()]
    assert [one.card for one in table.view(0).current_events] == [None, None]


def test_the_picture_shows_the_viewers_cards_and_the_backs_of_the_others():
    table = Table().hand(0, "spy").hand(1, "rats").set(0, yellow=9, unfinished="pyramids", stages_built=1)
    picture = GAME.picture(table.view(0), GAME.components.data, NAMES)
    for text in ("Military Spy", "Military [I]", "Pyramids (to build: 2-1)", "UPRISING", "> Ann: culture 0 (+0)"):
        assert text in picture
    assert "Rats" not in picture
    assert max(map(len, picture.splitlines())) <= 100


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_view_does_not_depend_on_what_was_shown_before(edition):
    chance = FastChance(edition)
    position = Position.start(GAME, GAME.setup(4, {"edition": edition}), chance)
    while position.result is None:
        seat, state = position.to_act[0], position.state
        for viewer in (seat, None):
            assert GAME.view(state, viewer) == GAME.view(unpack(pack(state), state), viewer)
        position.act(seat, random_action(position.actions(seat), False, chance), chance)


def test_build_costs_follow_changes_outside_the_civilisation():
    table = Table(edition=1).own(0, "winston_churchill")

    def costs():
        return {place.card: place.build_cost for place in table.view(0).players[0].workplaces}

    assert (costs()["warriors"], costs()["philosophy"]) == (2, 3)
    table.state.wars = (War("holy_war", attacker=1, defender=0),)
    assert (costs()["warriors"], costs()["philosophy"]) == (0, 3)
    rival = table.state.civs[1]
    rival.leader = "nikola_tesla"
    rival.cards_changed()
    assert (costs()["warriors"], costs()["philosophy"]) == (0, 4)
