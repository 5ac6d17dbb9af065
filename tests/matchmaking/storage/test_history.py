"""History leaves a Redis that is more than half full, and nothing else does."""

import time

import pytest
from msgspec.structs import replace

from meadhall.moments import now_ms
from meadhall.streams import keys
from meadhall.streams.connection import memory
from meadhall_matchmaking import making_room
from meadhall_matchmaking.making_room import RoomMaker
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.repairs import Repairer
from meadhall_matchmaking.settings import LobbySettings
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.tables import rematches, seating
from tests.matchmaking.bare_lobby import OVER, TERMS, BareLobby, news
from tests.matchmaking.helpers import fresh_key, open_table, table_path
from tests.support.people import Person, ok
from tests.support.waiting import eventually


@pytest.fixture
def lobby(store):
    """Nothing in it counts as recent."""
    hasty = BareLobby(store)
    hasty.settings = LobbySettings(lobby_recent_s=0)
    yield hasty
    store.redis.config_set("maxmemory", 0)


def pass_half_by(store, excess):
    store.redis.config_set("maxmemory", 2 * (store.redis.info("memory")["used_memory"] - excess))


def drop_all(lobby):
    """A rematch that is on offer goes back into the index each time, so an empty round cannot be waited for."""
    for _ in range(20):
        time.sleep(0.002)
        history.drop_oldest(lobby, history.BATCH)


def kept(lobby, tables):
    return [bool(known_matches.load(lobby, [table.match])) for table in tables]


def kinds(lobby):
    return {key.decode().split(":")[1] for key in lobby.store.redis.scan_iter()}


def heard(lobby, player, after=inbox.START):
    return [event["type"] for event in inbox.read(lobby, player, after, 1000)]


def test_a_large_history_gives_way_oldest_first_and_only_as_far_as_needed(lobby):
    tables = [lobby.play(lobby.register(), lobby.register(), moves=4) for _ in range(300)]
    maker = RoomMaker(lobby)
    maker.step()
    assert all(kept(lobby, tables))
    pass_half_by(lobby.store, 100_000)
    eventually(lambda: maker.step() or not memory.excess_bytes(lobby.store.redis))
    pass_half_by(lobby.store, 300_000)
    eventually(lambda: maker.step() or not kept(lobby, tables)[0])
    left = kept(lobby, tables)
    assert (left == sorted(left), sum(left) > 100) == (True, True)


def test_a_small_history_gives_way_only_to_a_real_excess_that_lasts(lobby):
    tables = [lobby.play(lobby.register(), lobby.register()) for _ in range(5)]
    lobby.store.redis.setrange("logs", 50_000_000, "x")
    time.sleep(0.002)
    pass_half_by(lobby.store, 500_000)
    assert memory.excess_bytes(lobby.store.redis)
    RoomMaker(lobby, patience_s=0).step()
    pass_half_by(lobby.store, 5_000_000)
    RoomMaker(lobby).step()
    assert all(kept(lobby, tables))
    RoomMaker(lobby, patience_s=0).step()
    assert not any(kept(lobby, tables))


def test_a_step_is_bounded_and_works_in_a_full_redis(lobby):
    count = making_room.MOST_KEYS_A_STEP + 500
    lobby.transact(lambda tx: [history.put(tx, lobby_keys.request(str(number)), "") for number in range(count)])
    time.sleep(0.002)
    lobby.store.redis.config_set("maxmemory", 1)
    RoomMaker(lobby, patience_s=0).step()
    assert len(lobby.store.redis.keys(lobby_keys.request("*"))) == 500


def test_all_history_can_leave_and_nothing_that_is_in_use(lobby):
    ada, bo = lobby.register(), lobby.register()
    redis, _, offered = lobby.store.redis, lobby.play(ada, bo), lobby.play(ada, bo)
    lobby.transact(lambda tx: rematches.ask(tx, offered.match, ada))
    private = [lobby.open(ada, terms=replace(TERMS, private=True)) for _ in range(2)]
    lobby.transact(lambda tx: seating.cancel(tx, private[0].id, ada))
    lobby.hear(news(lobby.arrange(ada, bo), 1))
    lobby.arrange(ada, bo)
    lobby.queue(ada)
    lasting = {key for key in redis.scan_iter() if redis.ttl(key) < 0}
    redis.zadd(lobby_keys.HISTORY, dict.fromkeys(lasting, 0))  # even if the index were wrong
    drop_all(lobby)
    needed = {lobby_keys.match(offered.match), lobby_keys.invitation(private[1].invitation_code)}
    assert {key.decode() for key in set(redis.scan_iter()) ^ lasting} == needed | {lobby_keys.FORGOTTEN_UNTIL}
    offer, _ = lobby.transact(lambda tx: rematches.ask(tx, offered.match, bo))
    assert lobby.table(offer).status == "started"


def test_recent_history_stays_and_an_inbox_loses_only_its_old_events(lobby):
    lobby.settings = LobbySettings()
    ada, redis, hour_ago = lobby.register(), lobby.store.redis, now_ms() - 3_600_000
    redis.xadd(lobby_keys.inbox(ada), {"event": '{"type": "old"}'}, f"{hour_ago}-0")
    redis.zadd(lobby_keys.HISTORY, {lobby_keys.inbox(ada): hour_ago})
    lobby.play(ada, lobby.register())
    before = set(redis.scan_iter())
    drop_all(lobby)
    assert set(redis.scan_iter()) == before
    assert heard(lobby, ada, f"{hour_ago}-0") == ["events_missed", "match_found", "match_ended"]


def test_a_late_message_does_not_bring_a_match_back(lobby):
    ada, bo = lobby.register(), lobby.register()
    table, slow = lobby.arrange(ada, bo), lobby.arrange(lobby.register(), lobby.register())
    first, slow_first, last = news(table, 1), news(slow, 1), news(table, 2, OVER)
    lobby.hear(first, last)
    drop_all(lobby)
    lobby.hear(first, last, slow_first)
    assert (kept(lobby, [table, slow]), lobby.running_of(ada), heard(lobby, ada)) == ([False, True], set(), [])
    lobby.store.redis.delete(lobby_keys.FORGOTTEN_UNTIL)
    lobby.hear(news(table, 1, at=now_ms() - 8 * 24 * 3_600_000))  # as if it had expired
    assert kept(lobby, [table]) == [False]


def test_the_last_message_of_a_match_is_enough(lobby):
    ada, bo = lobby.register(), lobby.register()
    ended, running = lobby.arrange(ada, bo), lobby.arrange(ada, bo)
    later = now_ms() + 60_000
    lobby.hear(news(ended, 40, OVER, at=later))
    assert heard(lobby, ada) == heard(lobby, bo) == ["match_found", "match_ended"]
    assert lobby.store.redis.zrange(lobby_keys.finished_of(ada), 0, -1) == [ended.match.encode()]
    assert lobby.store.redis.ttl(lobby_keys.table(ended.id)) > 0
    assert not kinds(lobby) & {"running-matches", "chores"}
    lobby.hear(news(running, 40, at=later))
    assert (heard(lobby, ada)[2:], lobby.running_of(ada)) == (["match_found", "your_turn"], {running.match})
    assert [known.started_at < later for known, _ in known_matches.load(lobby, [running.match])] == [True]


def test_history_of_the_last_release_is_indexed_and_the_index_forgets_what_has_expired(lobby):
    ada, bo, redis = lobby.register(), lobby.register(), lobby.store.redis
    older, newer = lobby.play(ada, bo), lobby.play(ada, bo)
    indexed = set(redis.zrange(lobby_keys.HISTORY, 0, -1))
    redis.delete(lobby_keys.HISTORY)
    redis.expire(lobby_keys.match(older.match), 3600)
    redis.zadd(lobby_keys.HISTORY, {"expired": now_ms() - 8 * 24 * 3_600_000})
    Repairer(lobby).step()
    RoomMaker(lobby).step()
    assert set(redis.zrange(lobby_keys.HISTORY, 0, -1)) == indexed
    history.drop_oldest(lobby, 1)
    assert kept(lobby, [older, newer]) == [False, True]


def test_a_running_server_makes_room_by_itself(site, ada):
    key = fresh_key()
    table, guest = open_table(ada), ok(Person(site.url).post("/v1/players", {"name": "Bo"}, key), 201)
    ok(ada.delete(table_path(table)))
    redis = site.store.redis
    ballast = {f"{keys.LOBBY}:ballast:{number}": 2 * number + now_ms() - 3_600_000 for number in range(100)}
    for name in ballast:
        redis.set(name, "x" * 200_000, ex=3600)
    redis.zadd(lobby_keys.HISTORY, ballast)
    limit = redis.config_get("maxmemory")["maxmemory"]
    try:
        pass_half_by(site.store, 5_000_000)
        eventually(lambda: not redis.exists(next(iter(ballast))))
    finally:
        redis.config_set("maxmemory", limit)
        redis.delete(*ballast)
    assert ok(ada.get(table_path(table)))["status"] == "cancelled"
    assert ok(Person(site.url).post("/v1/players", {"name": "Bo"}, key), 201) == guest
