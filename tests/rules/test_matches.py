"""`Matches` by itself, with no HTTP."""

import json
from types import SimpleNamespace

import gevent
import gevent.event
import msgspec
import pytest

from meadhall import pacing
from meadhall.engine.errors import StaleDecision
from meadhall.engine.log.clock import DEFAULT_CLOCK
from meadhall.engine.log.entries import Holder
from meadhall.errors import Forbidden, NotFound
from meadhall.players.tokens import Caller
from meadhall.streams import keys
from meadhall.streams.messages import MatchArranged
from meadhall_rules.moves import Answer, Resignation
from meadhall_rules.starter import MatchStarter
from meadhall_rules.storage import match_store
from tests.support.people import KA, offered

KING, REBEL = Caller("p-king", "k"), Caller("p-rebel", "k")


@pytest.fixture
def address(matches):
    """At version 2, with the king to act."""
    seats, match_id = (Holder(player=KING.player), Holder(player=REBEL.player)), keys.new_match_id(1)
    terms = {"seats": seats, "options": {}, "clock": DEFAULT_CLOCK, "rated": False, "private": False}
    MatchStarter(matches.writer, 0).start_matches([MatchArranged(match=match_id, game=KA, **terms)])
    play(matches, matches.address(KA, match_id), REBEL, "choose_assassins")
    return matches.address(KA, match_id)


def play(matches, address, caller, kind):
    match = matches.read(address, caller)
    return matches.submit(address, caller, Answer(match["decision"], offered(match, kind)))


def test_a_subscriber_gets_each_version_once_and_the_match_with_the_newest(matches, address):
    subscription = matches.subscribe(address, None, after=2)
    assert (subscription.is_waiting(), subscription.pull(5).items) == (True, [])
    play(matches, address, KING, "step")
    final = matches.submit(address, KING, Resignation())
    first, second = (subscription.updates(1) for _ in range(2))
    shown = [json.loads(data) for _, data in (*first.messages, *second.messages)]
    assert [(one["version"], "match" in one) for one in shown] == [(3, False), (4, True)]
    assert (first.has_more, first.end, second.has_more, second.end) == (True, "", False, "match_finished")
    assert (shown[1]["match"]["seat"], shown[1]["match"]["result"]) == (
        None,
        msgspec.json.decode(msgspec.json.encode(final))["result"],
    )
    assert subscription.is_over()


def test_refusals_are_typed(matches, address):
    with pytest.raises(NotFound):
        matches.address("chess", address.id)
    with pytest.raises(Forbidden):
        matches.submit(address, Caller("p-stranger", "k"), Resignation())
    with pytest.raises(Forbidden):
        matches.read(address, KING, seat=1)
    with pytest.raises(StaleDecision):
        matches.submit(address, KING, Answer("d1s0", {"type": "end_turn"}))


LONG_READS = {
    "an earlier version": lambda matches, address: matches.read(address, None, version=90)["version"],
    "the events": lambda matches, address: matches.subscribe(address, None).pull(90).items[-1]["version"],
}


@pytest.mark.parametrize("long_read", LONG_READS)
def test_a_move_goes_ahead_of_a_long_read_of_the_same_match(matches, address, monkeypatch, long_read):
    for _ in range(45):
        play(matches, address, KING, "step")
        play(matches, address, KING, "undo")
    may_go_on, paused = gevent.event.Event(), gevent.event.Event()

    def pause(seconds):
        if seconds:  # the reader's, not the move's own yield
            paused.set()
            may_go_on.wait()

    monkeypatch.setattr(pacing, "SLICE_S", 0)
    monkeypatch.setattr(pacing, "gevent", SimpleNamespace(sleep=pause))
    monkeypatch.setattr(match_store, "PAGE_ENTRIES", 7)
    reader = gevent.spawn(LONG_READS[long_read], matches, address)
    with gevent.Timeout(30):
        paused.wait()
        assert play(matches, address, KING, "end_turn")["version"] == 93
        may_go_on.set()
        assert reader.get() == 90
