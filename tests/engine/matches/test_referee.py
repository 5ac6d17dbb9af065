import pytest

from meadhall.engine import Result, errors
from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Act, CallOff, Expire, Holder, Resign, ReturnTime, Tick
from meadhall.engine.matches import referee
from tests.engine.bidding import BIDDING, Bid
from tests.engine.tables import Table, at_kings_turn

LIVE = Clock(per_decision_ms=120_000)


def test_a_question_stands_while_others_answer_and_is_never_reused():
    table = Table(BIDDING, 3)
    first = [table.decision(seat) for seat in range(3)]
    table.play(0)
    table.play(2)
    assert table.decision(1) == first[1]
    table.play(1)
    assert len({*first, *(table.decision(seat) for seat in range(3))}) == 6


def test_the_same_answer_is_a_repeat_and_another_is_refused():
    table = Table(BIDDING, 2)
    answer = table.command(0, index=1)
    table.send(answer)
    for match in (table.match, table.replayed()):
        assert referee.is_repeat(match, answer)
        with pytest.raises(errors.DecisionAnswered):
            referee.check(match, Act(0, answer.decision, Bid(2)), table.now)


def test_a_rival_cannot_probe_a_sealed_answer_by_repeating_it():
    table = Table(BIDDING, 2)
    answer = table.command(0, index=1)
    table.send(answer)
    for guess in map(Bid, range(5)):
        probe = Act(1, answer.decision, guess)
        assert not referee.is_repeat(table.match, probe)
        with pytest.raises(errors.StaleDecision):
            referee.check(table.match, probe, table.now)


def test_an_offer_is_good_only_for_its_seat_and_its_version():
    table = at_kings_turn()
    step = table.command(0, "step").action
    assert (table.match.offers(0, step), table.match.offers(1, step)) == (True, False)
    table.send(Act(0, table.decision(0), step))
    with pytest.raises(errors.NotOnOffer):
        table.send(Act(0, table.decision(0), step))


def test_an_action_that_is_not_offered_changes_nothing():
    table = Table(BIDDING, 2)
    before = (table.match.version, table.match.head, table.match.waiting)
    with pytest.raises(errors.NotOnOffer):
        table.send(Act(0, table.decision(0), Bid(9)), after_ms=500)
    assert (table.match.version, table.match.head, table.match.waiting) == before


def test_each_decision_gets_its_own_time_and_a_standing_one_keeps_its_deadline():
    table = Table(BIDDING, 2, Clock(per_decision_ms=5000))
    table.play(0, after_ms=2000)
    assert table.due(1) == 1000 + 5000
    table.play(1, after_ms=1000)
    assert (table.due(0), table.due(1)) == (4000 + 5000, 4000 + 5000)


def test_banks_run_side_by_side_in_a_sealed_choice_and_gain_their_increment():
    table = Table(BIDDING, 2, Clock(bank_ms=60_000, increment_ms=2000))
    table.play(0, after_ms=10_000)
    assert [table.match.waiting.left_for(seat, table.now) for seat in (0, 1)] == [52_000, 50_000]
    table.play(1, after_ms=15_000)
    assert [table.due(seat) - table.now for seat in (0, 1)] == [52_000, 37_000]


def test_a_bank_stands_still_while_the_other_seat_thinks():
    table = Table(clock=Clock(bank_ms=60_000))
    table.play(1, after_ms=40_000)
    table.play(0, "end_turn", after_ms=5000)
    assert [table.match.waiting.left_for(seat, table.now) for seat in (0, 1)] == [55_000, 20_000]


def test_bots_run_no_clock():
    table = Table(BIDDING, seats=(Holder(player="p"), Holder(bot="easy")))
    table.play(0)
    assert table.match.waiting.deadline is None


def test_a_move_counts_until_its_deadline_and_a_timeout_from_then_on():
    table = at_kings_turn()
    due, move = table.due(0), table.command(0, "end_turn")
    referee.check(table.match, move, due - 1)
    with pytest.raises(errors.NotDue):
        referee.check(table.match, Expire(), due - 1)
    with pytest.raises(errors.TimeIsUp):
        referee.check(table.match, move, due)
    assert table.send(Expire(), due - table.now).result == Result((2, 1), (0, 0), "timeout")
    with pytest.raises(errors.MatchFinished):
        table.send(move)


def test_returned_time_moves_deadlines_and_keeps_the_question():
    table = at_kings_turn()
    due, decision = table.due(0), table.decision(0)
    table.send(ReturnTime(7000), after_ms=9000)
    assert (table.due(0), table.decision(0)) == (due + 7000, decision)


def test_a_live_match_is_called_off_if_the_seat_that_runs_out_never_played():
    table = at_kings_turn(clock=LIVE)
    assert table.send(Expire(), 120_000).result == Result(None, (0, 0), "aborted")
    table = at_kings_turn(clock=LIVE)
    table.play(0, "step")
    assert table.send(Expire(), 120_000).result.reason == "timeout"


def test_a_no_show_can_be_called_off_after_a_minute_by_the_other_seat_alone():
    table = at_kings_turn(clock=LIVE)
    for seat, waited in ((1, 59_999), (0, 60_000)):
        with pytest.raises(errors.NotDue):
            referee.check(table.match, CallOff(seat), table.now + waited)
    assert table.send(CallOff(1), 60_000).result.ranks is None


def test_those_who_leave_rank_last_whatever_their_bots_score_and_the_earlier_the_lower():
    table = Table(BIDDING, 4)
    table.send(Resign(3))
    table.send(Resign(0))
    assert (table.match.bot_in(0), table.due(0), table.match.bot_in(1)) == ("easy", None, None)
    for _ in range(2):
        for seat, coins in enumerate((3, 0, 1, 4)):
            table.play(seat, index=coins)
    assert table.match.result == Result((3, 2, 1, 4), (6, 0, 2, 8), "counted")


def test_seats_that_run_out_together_share_their_rank():
    table = Table(BIDDING, 3)
    table.play(1)
    assert table.send(Expire(), 1_000_000).result == Result((2, 1, 2), (0, 0, 0), "timeout")


def test_a_timer_keeps_its_beat_but_does_not_catch_up():
    table = Table(BIDDING, 2, countdown=5)
    with pytest.raises(errors.NotDue):
        referee.check(table.match, Tick(), 1999)
    assert table.send(Tick(), 1030).waiting.timer_at == 3000
    assert table.send(Tick(), 60_000).waiting.timer_at == table.now + 1000


def test_impossible_tables_are_refused_with_what_is_allowed():
    with pytest.raises(errors.BadSetup, match="2, 3 or 4 players, not 5"):
        BIDDING.setup(5)
    with pytest.raises(errors.BadSetup, match="options are: countdown"):
        BIDDING.setup(2, {"speed": 1})
    with pytest.raises(errors.BadSetup, match="countdown must be of type integer, not true"):
        BIDDING.setup(2, {"countdown": True})
