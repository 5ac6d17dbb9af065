from meadhall.streams import keys, messages
from meadhall_workers.memory import compaction

FEED = keys.feed("{game:0}")


def progressed(match, version):
    return messages.MatchProgressed(
        match=match, game="game", version=version, at=0, seats=(), rated=False, private=False, live=False, turns=(),
        left=(), result=None,
    )  # fmt: skip


def changed(player, revision):
    return messages.PlayerChanged(player=player, revision=revision, at=0, created_at=0, name="Ada")


def rated(player, game, at):
    return messages.RatingChanged(
        player=player, game=game, match="m", at=at, rated_matches=1, before=None, rating=1500, provisional=True
    )


def ended(ticket):
    return messages.TicketEnded(
        ticket=ticket,
        player="p",
        game="g",
        players=2,
        options={},
        live=True,
        created_at=0,
        ended_at=0,
        outcome="lapsed",
    )


def send(store, stream, sent):
    sending = store.redis.pipeline(transaction=False)
    for number, message in enumerate(sent, start=1):
        encoded = message if isinstance(message, bytes) else messages.encode(message)
        sending.xadd(stream, {messages.FIELD: encoded}, id=number)
    sending.execute()


def left_in(store, stream):
    return [messages.decode(fields[messages.FIELD]) for _, fields in store.redis.xrange(stream)]


def test_of_each_match_only_the_last_version_stays(store):
    failed = messages.MatchStartFailed(match="c")
    send(store, FEED, [progressed("a", 1), progressed("b", 1), failed, progressed("a", 2)])
    assert compaction.compact(store, FEED) == 1
    assert left_in(store, FEED) == [progressed("b", 1), failed, progressed("a", 2)]


def test_a_message_that_was_sent_again_replaces_no_newer_one(store):
    send(store, keys.LOBBY_EVENTS, [changed("a", 1), changed("a", 3), changed("a", 2)])
    compaction.compact(store, keys.LOBBY_EVENTS)
    assert left_in(store, keys.LOBBY_EVENTS) == [changed("a", 3), changed("a", 2)]


def test_a_rating_replaces_only_that_of_the_same_game(store):
    send(store, keys.RATINGS, [rated("a", "one", 1), rated("a", "two", 2), rated("a", "one", 3)])
    compaction.compact(store, keys.RATINGS)
    assert left_in(store, keys.RATINGS) == [rated("a", "two", 2), rated("a", "one", 3)]


def test_the_oldest_tickets_go_and_what_cannot_be_read_stays(store, monkeypatch):
    monkeypatch.setattr(compaction, "MOST_TICKETS", 2)
    send(store, keys.LOBBY_EVENTS, [b'{"format": 2}', ended("1"), ended("2"), ended("3")])
    assert compaction.compact(store, keys.LOBBY_EVENTS) == 1
    assert [entry_id for entry_id, _ in store.redis.xrange(keys.LOBBY_EVENTS)] == [b"1-0", b"3-0", b"4-0"]


def test_a_stream_is_compacted_only_once_its_group_is_far_behind(store):
    compactor = compaction.Compactor(store)
    send(store, keys.RATINGS, [rated("a", "one", at) for at in range(compaction.FAR_BEHIND)])
    send(store, keys.LOBBY_EVENTS, [changed("a", revision) for revision in range(compaction.FAR_BEHIND + 1)])
    compactor.look()
    assert store.redis.xlen(keys.RATINGS) == compaction.FAR_BEHIND
    assert left_in(store, keys.LOBBY_EVENTS) == [changed("a", compaction.FAR_BEHIND)]
