"""How the rules service follows what players have asked for, with no lobby and no worker."""

import json

import msgspec
import pytest

from meadhall.engine.log.clock import DEFAULT_CLOCK, HOUR_MS, Clock
from meadhall.engine.log.entries import Holder
from meadhall.moments import now_ms, rfc3339
from meadhall.players import habits
from meadhall.players.habits import Absence, Habits
from meadhall.players.tokens import Caller
from meadhall.streams import jobs, keys, messages
from meadhall.streams.messages import MatchArranged
from meadhall_rules import maintenance
from meadhall_rules.moves import Answer
from meadhall_rules.starter import MatchStarter
from tests.support.people import KA

SEATS = (Holder(player="p-king"), Holder(player="p-rebel"))


def arranged(game=KA, seats=SEATS, clock=DEFAULT_CLOCK, **more):
    terms = {"seats": seats, "options": {}, "clock": clock, "rated": False, "private": False}
    return MatchArranged(match=keys.new_match_id(1), game=game, **terms, **more)


def start(matches, message):
    MatchStarter(matches.writer, 0).start_matches([message])
    return matches.address(message.game, message.match)


def ask(store, player, **asked):
    store.redis.set(habits.key_of(player), msgspec.json.encode(Habits(**asked)))


@pytest.mark.parametrize("more", [{"clock": Clock.for_each_turn(HOUR_MS)}, {"no_undo": True}, {"no_away": True}])
def test_a_message_with_the_new_terms_has_the_new_format(more):
    plain = json.loads(messages.encode(arranged()))
    assert (plain["format"], plain.keys() & {"no_undo", "no_away"}, len(plain["clock"])) == (1, set(), 3)
    assert json.loads(messages.encode(arranged(**more)))["format"] == 2


@pytest.mark.parametrize(("is_away", "status"), [(True, "running"), (False, "finished")])
def test_before_a_seat_runs_out_of_time_its_absence_is_looked_up(matches, store, monkeypatch, is_away, status):
    address = start(matches, arranged())
    now = now_ms()
    ask(store, "p-rebel", absences=(Absence(now, now + 100 * HOUR_MS),) * is_away)
    monkeypatch.setattr(matches.writer, "_now", lambda: now + 80 * HOUR_MS)
    monkeypatch.setattr(matches.writer.outages, "lost_between", lambda *_: 0)
    maintenance.run_due(matches, address)
    match = matches.read(address, None)
    assert match["status"] == status
    if is_away:
        assert match["clocks"][1]["away_until"] == rfc3339(now + 100 * HOUR_MS)


def test_hearing_the_same_again_writes_nothing(matches, store):
    ask(store, "p-king", absences=(Absence(1000, 2000),))
    address = start(matches, arranged())
    assert matches.read(address, None)["version"] == 1
    ask(store, "p-king", absences=(Absence(now_ms(), now_ms() + HOUR_MS),), auto_play=True)
    for _ in range(2):
        maintenance.follow_habits(matches, address)
        assert matches.read(address, None)["version"] == 3


def test_a_forced_move_is_due_at_once_and_is_announced_as_nobodys_turn(matches, store):
    """In the second round of Through the Ages nobody has a military card, so politics offers only a pass."""
    callers = [Caller(holder.player, "k") for holder in SEATS]
    for caller in callers:
        ask(store, caller.player, auto_play=True)
    address = start(matches, arranged("through-the-ages"))
    for _ in callers:
        caller = callers[matches.read(address, None)["to_act"][0]]
        match = matches.submit(address, caller, Answer(matches.read(address, caller)["decision"], {"type": "end_turn"}))
    tag = keys.match_tag(address.game.id, address.id)

    def turns():
        return messages.decode(store.redis.xrevrange(keys.feed(tag), count=1)[0][1][messages.FIELD]).turns

    assert (match["steps"][0].__struct_config__.tag, turns()) == ("politics", ())
    assert store.redis.zscore(jobs.due_key(tag, jobs.TIMER), address.id) <= now_ms()
    assert maintenance.run_due(matches, address) > now_ms() + 71 * HOUR_MS
    assert [turn.seat for turn in turns()] == list(match["to_act"])
    assert matches.read(address, None)["version"] == match["version"] + 1
