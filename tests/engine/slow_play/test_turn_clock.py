"""One allowance for each turn, and the terms that forbid undo."""

import json
import random

import pytest

from meadhall.engine.definition.parts import Undo
from meadhall.engine.errors import BadRecord, NotOnOffer, TimeIsUp
from meadhall.engine.log.clock import HOUR_MS, MINUTE_MS, Clock
from meadhall.engine.log.entries import Act, CallOff, Expire, Resign, ReturnTime, Tick
from meadhall.engine.records.verification import verify
from meadhall.engine.registry import game_ids, load_game
from tests.engine.bidding import BIDDING
from tests.engine.slow_play.passing import PASSING
from tests.engine.tables import Table, at_kings_turn

TURN_MS = 24 * HOUR_MS
TURN = Clock.for_each_turn(TURN_MS)


def test_the_decisions_of_a_turn_share_its_time():
    table = at_kings_turn(clock=TURN)
    due = table.now + TURN_MS
    for kind in ("step", "step", "undo", "step"):
        table.play(0, kind, after_ms=5 * HOUR_MS)
        assert table.due(0) == due
    with pytest.raises(TimeIsUp):
        table.play(0, "end_turn", after_ms=4 * HOUR_MS)
    assert table.send(Expire()).result.ranks == (2, 1)
    verify(table.record())


def test_each_turn_starts_afresh_and_nothing_is_saved_up():
    table = at_kings_turn(clock=TURN)
    table.play(0, "end_turn", after_ms=TURN_MS - 1)
    assert table.due(1) == table.now + TURN_MS
    table.play(1, "end_turn", after_ms=1)
    assert table.due(0) == table.now + TURN_MS


def test_whoever_closes_a_sealed_round_opens_the_next_with_full_time():
    table = Table(BIDDING, 3, TURN)
    due = table.due(2)
    table.play(0, after_ms=HOUR_MS)
    table.play(1, after_ms=HOUR_MS)
    assert table.due(2) == due
    table.play(2, after_ms=21 * HOUR_MS)
    assert [table.due(seat) for seat in range(3)] == [table.now + TURN_MS] * 3


def test_a_turn_starts_when_the_ticks_are_over_and_an_outage_moves_it():
    table = Table(BIDDING, 2, TURN, countdown=1)
    table.send(Tick(), after_ms=1000)
    due = table.now + TURN_MS
    table.send(ReturnTime(7000), after_ms=9000)
    table.play(0)
    assert table.due(1) == due + 7000


def test_a_second_turn_in_a_row_gets_its_own_time_and_cannot_be_undone_for_more():
    table = Table(PASSING, clock=TURN, alone=True, may_dawdle=True)
    table.play(0, "dawdle", after_ms=HOUR_MS)
    assert table.due(0) == table.now + TURN_MS - HOUR_MS
    table.play(0, "pass", after_ms=HOUR_MS)
    assert (table.due(0), "undo" in table.kinds(0)) == (table.now + TURN_MS, False)


@pytest.mark.parametrize("game_id", game_ids())
def test_in_every_game_a_deadline_moves_only_for_a_new_turn_or_a_question_to_another_seat(game_id):
    table, choices, kept = Table(game_id, load_game(game_id).max_players, TURN), random.Random(1), 0
    while table.match.result is None and table.match.version < 300:
        before = {question.seat: question.due for question in table.match.waiting.questions}
        seat = choices.choice(list(before))
        action = choices.choice([action for action in table.match.actions(seat) if not action.concedes])
        entry = table.send(Act(seat, table.decision(seat), action), after_ms=1000)
        after = {question.seat: question.due for question in entry.waiting.questions}
        is_new_turn = any(event.opens_turn for event in entry.events)
        for asked, due in after.items():
            goes_on = asked in before and not is_new_turn and (asked != seat or after.keys() <= before.keys())
            assert due == (before[asked] if goes_on else table.now + TURN_MS)
            kept += goes_on
    assert kept
    if table.match.result is None:
        table.send(CallOff())
    assert verify(table.record()).older is None


def test_a_short_turn_is_live_and_a_no_show_is_called_off():
    assert [Clock.for_each_turn(10 * MINUTE_MS + more).is_live for more in (0, 1000)] == [True, False]
    table = Table(clock=Clock.for_each_turn(5 * MINUTE_MS))
    assert table.send(CallOff(0), after_ms=MINUTE_MS).result.ranks is None


def test_a_table_can_forbid_undo():
    table = at_kings_turn(terms={"no_undo": True})
    table.play(0, "step")
    for match in (table.match, table.replayed()):
        assert Undo() not in match.actions(0)
    with pytest.raises(NotOnOffer):
        table.send(Act(0, table.decision(0), Undo()))


@pytest.mark.parametrize(
    ("terms", "expected"),
    [({}, 1), ({"clock": TURN}, 2), ({"terms": {"no_undo": True}}, 2), ({"terms": {"no_away": True}}, 2)],
)
def test_only_a_match_with_the_new_terms_has_the_new_format(terms, expected):
    table = at_kings_turn(**terms)
    table.send(Resign(0))
    record = json.loads(table.record())
    assert {record["format"], *(entry["format"] for entry in record["entries"])} == {expected}
    assert verify(table.record()).older is None


def test_claiming_the_first_format_does_not_spare_a_record_from_being_decided_again():
    table = at_kings_turn(clock=TURN)
    table.send(Resign(0))
    with pytest.raises(BadRecord, match=r"Version 1 differs .* format"):
        verify(table.record().replace(b'"format":2', b'"format":1'))
