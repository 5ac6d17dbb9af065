"""A pause moves a deadline by its own length."""

import pytest

from meadhall.engine.errors import ImpossibleCommand, NotDue, TimeIsUp
from meadhall.engine.log.clock import HOUR_MS, Clock
from meadhall.engine.log.entries import Away, Expire, Resign
from meadhall.engine.records.record import read_record
from meadhall.engine.records.summary import summarise
from meadhall.engine.records.verification import verify
from meadhall.match_packing import pack_match, unpack_match
from tests.engine.tables import at_kings_turn

DAY_MS = 24 * HOUR_MS
CLOCKS = [Clock(per_decision_ms=DAY_MS), Clock.for_each_turn(DAY_MS), Clock(bank_ms=DAY_MS)]
with_each_clock = pytest.mark.parametrize("clock", CLOCKS, ids=["decision", "turn", "bank"])


def go_away(table, seat, for_ms, after_ms=0):
    table.now += after_ms
    table.send(Away(seat, table.now, table.now + for_ms))
    return table.now


@with_each_clock
def test_the_deadline_moves_by_the_length_of_the_pause(clock):
    table = at_kings_turn(clock=clock)
    due, decision = table.due(0), table.decision(0)
    go_away(table, 0, 7 * DAY_MS, after_ms=20 * HOUR_MS)
    assert (table.due(0), table.decision(0)) == (due + 7 * DAY_MS, decision)
    assert table.match.waiting.left_for(0, table.now + DAY_MS) == 4 * HOUR_MS
    with pytest.raises(NotDue):
        table.send(Expire(), after_ms=7 * DAY_MS + 4 * HOUR_MS - 1)
    assert table.send(Expire(), after_ms=1).result.reason == "timeout"
    assert verify(table.record()).older is None


@with_each_clock
def test_going_and_coming_back_again_and_again_earns_only_the_time_spent_away(clock):
    table = at_kings_turn(clock=clock)
    due = table.due(0)
    for _ in range(5):
        since = go_away(table, 0, 7 * DAY_MS, after_ms=HOUR_MS)
        table.send(Away(0, since, since + 1000), after_ms=1000)
    assert table.due(0) == due + 5000


@with_each_clock
def test_a_seat_that_is_asked_while_away_has_its_whole_time_once_it_is_back(clock):
    table = at_kings_turn(clock=clock)
    back_at = go_away(table, 1, 7 * DAY_MS) + 7 * DAY_MS
    table.play(0, "end_turn", after_ms=HOUR_MS)
    assert table.due(1) == back_at + DAY_MS
    table.play(1, "end_turn", after_ms=3 * DAY_MS)
    assert table.due(0) == table.now + DAY_MS - HOUR_MS * bool(clock.bank_ms)
    assert table.match.waiting.time_left_ms[1] == DAY_MS  # a move made while away banks nothing


@with_each_clock
def test_a_pause_keeps_undo_open_and_undo_still_earns_nothing(clock):
    table = at_kings_turn(clock=clock)
    table.play(0, "step")
    due = table.due(0)
    go_away(table, 0, 2 * HOUR_MS, after_ms=HOUR_MS)
    table.play(0, "undo", after_ms=HOUR_MS)
    table.play(0, "step", after_ms=5 * HOUR_MS)
    assert table.due(0) == due + 2 * HOUR_MS
    unpacked = unpack_match(table.game, pack_match(table.match), table.match.components)
    for match in (table.replayed(), unpacked):
        assert (match.waiting, match.actions(0)) == (table.match.waiting, table.match.actions(0))


def test_a_pause_of_which_the_match_hears_late_counts_from_its_start_and_only_once():
    table = at_kings_turn(clock=CLOCKS[0])
    due, away = table.due(0), Away(0, table.now + 23 * HOUR_MS, table.now + 30 * HOUR_MS)
    table.send(away, after_ms=25 * HOUR_MS)
    table.send(away, after_ms=HOUR_MS)
    assert table.due(0) == due + 7 * HOUR_MS


def test_a_pause_saves_nobody_whose_time_had_run_out():
    table = at_kings_turn(clock=CLOCKS[0])
    with pytest.raises(TimeIsUp):
        table.send(Away(0, table.due(0), table.due(0) + DAY_MS), after_ms=25 * HOUR_MS)


@pytest.mark.parametrize("terms", [{"terms": {"no_away": True}}, {"clock": Clock(per_decision_ms=60_000)}])
def test_a_live_match_and_one_that_forbids_it_have_no_pause(terms):
    with pytest.raises(ImpossibleCommand):
        go_away(at_kings_turn(**terms), 0, DAY_MS)


def test_time_away_is_not_counted_as_thinking_and_raises_the_format_from_then_on():
    table = at_kings_turn(clock=CLOCKS[0])
    go_away(table, 0, 7 * DAY_MS, after_ms=HOUR_MS)
    table.play(0, "end_turn", after_ms=3 * DAY_MS)
    table.send(Resign(1))
    assert summarise(table.game, read_record(table.record())).seats[0].thinking_ms == HOUR_MS
    assert [entry.format for entry in table.entries] == [1, 1, 2, 2, 2]
