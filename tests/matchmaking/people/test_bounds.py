"""On a Redis with no service running."""

import pytest
from msgspec.structs import replace

from meadhall.errors import LimitReached, NotNow
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import Unavailable
from meadhall_matchmaking import repairs
from meadhall_matchmaking.accounts import name_index
from meadhall_matchmaking.people import friends, search
from meadhall_matchmaking.storage import chat_log, lobby_keys
from meadhall_matchmaking.storage.chat_log import Bounds
from tests.matchmaking.bare_lobby import BareLobby

FREE = Bounds(0, 0, 60)


def post(store, room, author, text="x", bounds=FREE, request=""):
    return chat_log.post(store, room, author, text, ["reader"], request, bounds)


def stored(store, room):
    return [message.text for message in chat_log.read(store, room)]


def test_a_room_keeps_its_newest_500(store):
    for number in range(502):
        post(store, "t-1", "ada", str(number))
    assert stored(store, "t-1") == [str(number) for number in range(2, 502)]
    assert len(chat_log.written_by(store, "ada")) == 500


def test_too_many_messages_are_refused_in_all_rooms_but_a_repeat_is_not(store):
    bounds = Bounds(3, 0, 60)
    first = post(store, "t-1", "ada", bounds=bounds, request="key")
    for room in ("t-2", "t-3"):
        post(store, room, "ada", bounds=bounds)
    with pytest.raises(LimitReached) as refusal:
        post(store, "t-4", "ada", bounds=bounds)
    assert (refusal.value.code, 50 < refusal.value.retry_after_s <= 61) == ("too_many_messages", True)
    assert post(store, "t-1", "ada", bounds=bounds, request="key") == first
    assert post(store, "t-1", "bo", bounds=bounds)


def test_old_messages_leave_nothing_behind(store, monkeypatch):
    now = chat_log.now_ms()
    for age_s, room in ((100, "t-1"), (90, "t-2"), (10, "t-1")):
        monkeypatch.setattr(chat_log, "now_ms", lambda age_s=age_s: now - 1000 * age_s)
        post(store, room, "ada", str(age_s), request=str(age_s))
    monkeypatch.undo()
    chat_log.trim(store, 60, 0)
    assert (stored(store, "t-1"), stored(store, "t-2")) == (["10"], [])
    chat_log.trim(store, 1, 0)
    lasting = {key for key in store.redis.scan_iter() if store.redis.ttl(key) < 0}
    assert lasting == {b"{chat}:last", b"{chat}:bytes", b"{chat}:posts"}
    assert store.redis.get("{chat}:bytes") == b"0"


def test_chat_keeps_to_its_memory_by_dropping_the_oldest_of_all_rooms_or_else_refuses(store):
    for number in range(10):
        post(store, f"t-{number % 2}", "ada", str(number) * 600)  # about 1,000 bytes each
    with pytest.raises(Unavailable):
        post(store, "t-0", "ada", bounds=Bounds(0, 9000, 60))
    chat_log.trim(store, 60, 3500)
    assert [message.text[0] for _, message in chat_log.written_by(store, "ada")] == ["7", "8", "9"]


def test_requests_cannot_pile_up_at_a_player(store):
    lobby = BareLobby(store)
    star, *fans, last = (lobby.register() for _ in range(friends.MOST_ASKING + 2))
    for fan in fans:
        lobby.transact(lambda tx, fan=fan: friends.ask(tx, fan, star))
    with pytest.raises(NotNow):
        lobby.transact(lambda tx: friends.ask(tx, last, star))
    assert lobby.transact(lambda tx: friends.ask(tx, star, last)) == "asked"


def test_the_index_of_names_catches_up_with_an_earlier_release(store):
    lobby = BareLobby(store)
    unlisted, renamed, deleted = (
        lobby.get(keys.identity(lobby.register(name)), Identity) for name in ("Al", "Am", "An")
    )
    store.redis.zrem(lobby_keys.NAMES, name_index.entry_of(unlisted))
    for identity in (replace(renamed, name="Ax"), replace(deleted, name="Deleted player", deleted=True)):
        lobby.transact(lambda tx, identity=identity: tx.put(keys.identity(identity.id), identity))
    assert search.search(lobby, "a", None, 10).players == []
    repairs.Repairer(lobby).step()
    assert [identity.name for identity in search.search(lobby, "a", None, 10).players] == ["Al", "Ax"]
    assert store.redis.zcard(lobby_keys.NAMES) == 2
