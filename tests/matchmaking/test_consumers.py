"""Messages come at least once and in no fixed order."""

from meadhall.engine.definition.parts import Result
from meadhall.engine.log.entries import Holder
from meadhall.moments import now_ms
from meadhall.streams.messages import MatchProgressed, RatingChanged, Turn
from meadhall_matchmaking import scheduler
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.matches import progress
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.queue import ratings
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby

MATCH = "m0-" + "a" * 16
HOUR_MS = 3_600_000
OVER = Result(ranks=(1, 2), scores=(0, 0), reason="resignation")


def at_version(version, *turns, at=None, result=None):
    seats = (Holder(player="p-a"), Holder(player="p-b"))
    facts = {"rated": False, "private": False, "live": False, "left": (), "result": result}
    return MatchProgressed(match=MATCH, game="g", version=version, at=at or now_ms(), seats=seats, turns=turns, **facts)


def heard(lobby, player):
    return [(event["type"], event.get("version")) for event in inbox.read(lobby, player, inbox.START, 1000)]


def feed(lobby, *messages):
    for message in messages:
        progress.note_progress(lobby, [message])


def test_a_run_of_decisions_is_told_once_however_its_messages_come(store):
    lobby, mine, theirs, again = Lobby(store), Turn(0, 1, None), Turn(1, 3, None), Turn(0, 4, None)
    feed(
        lobby, at_version(1, mine), at_version(1, mine), at_version(2, mine), at_version(3, theirs), at_version(2, mine)
    )
    progress.note_progress(lobby, [at_version(5, theirs, again), at_version(4, theirs, again)])
    feed(lobby, at_version(7, result=OVER), at_version(6, again), at_version(7, result=OVER))
    assert heard(lobby, "p-a") == [("match_found", 1), ("your_turn", 1), ("your_turn", 5), ("match_ended", 7)]
    assert heard(lobby, "p-b") == [("match_found", 1), ("your_turn", 3), ("match_ended", 7)]


def test_all_that_a_finished_match_leaves_behind_expires(store):
    lobby = Lobby(store)
    feed(lobby, at_version(1, Turn(0, 1, now_ms() + 72 * HOUR_MS)), at_version(2, result=OVER))
    lasting = {key.decode() for key in store.redis.scan_iter() if store.redis.ttl(key) < 0}
    assert lasting == {lobby_keys.WAKE_UPS, lobby_keys.HISTORY}


def test_a_long_deadline_is_warned_of_once_and_a_short_one_never(store):
    lobby, now = Lobby(store), now_ms()
    long, short = Turn(0, 1, now + HOUR_MS), Turn(1, 2, now + 11 * HOUR_MS)
    feed(lobby, at_version(1, long, at=now - 71 * HOUR_MS), at_version(2, long, short))
    scheduler.Scheduler(lobby).do_due()
    feed(lobby, at_version(3, long, short))
    scheduler.Scheduler(lobby).do_due()
    assert heard(lobby, "p-a") == [("match_found", 1), ("your_turn", 1), ("deadline_near", 2)]
    assert store.redis.zcard(lobby_keys.SCHEDULE) == 0


def test_the_latest_rating_stands(store):
    lobby = Lobby(store)
    player = lobby.transact(lambda tx: identities.register(tx, "Ada"))
    facts = {"player": player, "game": "g", "match": MATCH, "before": None, "provisional": True}
    first, second = (RatingChanged(at=count, rated_matches=count, rating=1500 + count, **facts) for count in (1, 2))
    for batch in ([first, second], [second], [first]):
        ratings.note_ratings(lobby, batch)
    assert lobby.transact(lambda tx: ratings.rating_of(tx, player, "g")) == 1502
    ratings.note_ratings(lobby, [RatingChanged(at=3, rated_matches=2, rating=1490, **facts | {"match": ""})])
    assert lobby.transact(lambda tx: ratings.rating_of(tx, player, "g")) == 1490  # a rebuild's, which is no news
    assert heard(lobby, player) == [("rating_changed", None)] * 2
