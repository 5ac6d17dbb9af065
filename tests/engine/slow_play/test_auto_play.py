"""Which actions are played for a person who has asked for it."""

import pytest

from meadhall.engine.errors import ImpossibleCommand
from meadhall.engine.log.entries import Act, AutoPlay, Resign
from meadhall.engine.log.notices import AutoPlayed, told
from meadhall.engine.matches.auto_play import MOST_IN_A_ROW, forced_moves
from meadhall.engine.records.verification import verify
from tests.engine.slow_play.passing import PASSING, Pass
from tests.engine.tables import Table


def asked_for(table, *seats):
    for seat in seats:
        table.send(AutoPlay(seat, True))
    return table


def play_what_is_forced(table):
    played = 0
    while moves := forced_moves(table.match):
        table.send(moves[0])
        played += 1
    return played


def test_only_for_the_seat_that_asked_and_only_while_it_does():
    table = asked_for(Table(PASSING), 1)
    assert forced_moves(table.match) == []
    table.play(0, "pass")
    assert forced_moves(table.match) == [Act(1, table.decision(1), Pass(), auto=True)]  # giving up is no choice
    entry = table.send(forced_moves(table.match)[0])
    assert [AutoPlayed(1) in told(entry, viewer) for viewer in (None, 0, 1)] == [False, False, True]
    table.send(AutoPlay(1, False))
    table.play(0, "pass")
    assert forced_moves(table.match) == []
    table.send(Resign(0))
    assert verify(table.record(), PASSING).older is None


def test_a_choice_is_never_made_for_anybody_and_undo_is_a_choice():
    table = asked_for(Table(PASSING, may_dawdle=True), 0)
    with pytest.raises(ImpossibleCommand):
        table.send(Act(0, table.decision(0), Pass(), auto=True))
    table.play(0, "dawdle")
    assert (table.kinds(0), forced_moves(table.match)) == ({"give_up", "pass", "undo"}, [])
    table = asked_for(Table(PASSING, may_dawdle=True, terms={"no_undo": True}), 0)
    table.play(0, "dawdle")
    assert play_what_is_forced(table) == 1


def test_a_game_without_choices_comes_to_rest_until_somebody_moves():
    table = asked_for(Table(PASSING), 0, 1)
    assert play_what_is_forced(table) == 2 * MOST_IN_A_ROW
    table.send(AutoPlay(0, False))
    assert play_what_is_forced(asked_for(table, 0)) == 0
    table.play(0, "pass")
    table.play(1, "pass")
    assert play_what_is_forced(table) == 2 * MOST_IN_A_ROW


def test_what_was_played_for_a_seat_cannot_be_undone():
    table = asked_for(Table(PASSING, alone=True), 0)
    table.send(forced_moves(table.match)[0])
    assert "undo" not in table.kinds(0)


def test_nobody_is_made_ready_for_a_live_deal_or_plays_in_it():
    table = asked_for(Table("orc-pour-les-braves", 4, pace="live"), *range(4))
    for seat in range(4):
        assert (table.kinds(seat), forced_moves(table.match)) == ({"ready"}, [])
        table.play(seat)
    assert table.match.waiting.timer_at
    assert forced_moves(table.match) == []
