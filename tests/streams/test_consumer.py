import pytest

from meadhall.streams import consumer, dead_letters, keys, messages
from meadhall.streams.background import Background
from meadhall.streams.store import Unavailable
from tests.support.waiting import eventually

STREAM = keys.LOBBY_EVENTS


@pytest.fixture
def consume(store):
    background = Background()
    yield lambda handler: consumer.consume(store, background, "stats", lambda: [STREAM], handler)
    background.stopping.set()
    # Or it would take the next test's first entry.
    eventually(lambda: store.redis.info("clients")["blocked_clients"] == 0)


def send(store, *names, entry_id="*"):
    for name in names:
        changed = messages.PlayerChanged(player="p", revision=1, at=0, created_at=0, name=name)
        store.redis.xadd(STREAM, {messages.FIELD: messages.encode(changed)}, id=entry_id)


def pending(store):
    return store.redis.xpending(STREAM, "stats")["pending"]


def test_an_entry_that_always_fails_is_parked_alone_and_can_be_sent_again(store, consume):
    handled, poison = set(), {"bad"}

    def handler(batch):
        assert not poison & {message.name for message in batch}, "poisoned"
        handled.update(message.name for message in batch)

    send(store, "before", "bad", "after")
    store.redis.xadd(STREAM, {messages.FIELD: b'{"type": "from_the_future"}'})
    consume(handler)
    eventually(lambda: len(dead_letters.parked(store)) == 2 and not pending(store))
    bad = dead_letters.parked(store)[0]
    assert (handled, bad.group, "poisoned" in bad.error) == ({"before", "after"}, "stats", True)
    poison.clear()
    dead_letters.retry(store, bad)
    eventually(lambda: "bad" in handled)
    assert len(dead_letters.parked(store)) == 1


def test_an_outage_parks_nothing(store, consume):
    calls = []

    def handler(batch):
        calls.append(batch[0].name)
        if len(calls) <= consumer.ATTEMPTS + 1:
            raise Unavailable("down")

    send(store, "patient")
    consume(handler)
    eventually(lambda: len(calls) > consumer.ATTEMPTS + 1 and not pending(store))
    assert dead_letters.parked(store) == []


def test_a_postponed_message_holds_up_no_other_and_comes_again(store, consume, monkeypatch):
    monkeypatch.setattr(consumer, "CLAIM_AFTER_MS", 100)
    monkeypatch.setattr(consumer, "CLAIM_EVERY_S", 0.1)
    handled, slow, outages = [], {"slow"}, [Unavailable("down")]

    def handler(batch):
        if outages:  # after which the consumer reads all that it holds again
            raise outages.pop()
        handled.extend(message.name for message in batch if message.name not in slow)
        if unfinished := [message for message in batch if message.name in slow]:
            raise consumer.Postponed(unfinished)

    send(store, "before", "slow", "after")
    consume(handler)
    eventually(lambda: len(handled) == 2)
    send(store, "later")
    eventually(lambda: len(handled) == 3 and pending(store) == 1)
    slow.clear()
    eventually(lambda: not pending(store))
    assert (handled, dead_letters.parked(store)) == (["before", "after", "later", "slow"], [])


def test_what_a_dead_consumer_held_is_claimed(store, consume):
    consumer.ensure_groups(store, STREAM)
    send(store, "orphan")
    [[_, [(entry_id, _)]]] = store.redis.xreadgroup("stats", "dead", {STREAM: ">"})
    store.redis.xclaim(STREAM, "stats", "dead", 0, [entry_id], idle=consumer.CLAIM_AFTER_MS)
    handled = []
    consume(handled.extend)
    assert eventually(lambda: handled)[0].name == "orphan"


def test_trimming_stops_at_what_a_group_has_not_acknowledged(store):
    for number in range(1, 6):
        send(store, str(number), entry_id=f"{number}-0")
    consumer.ensure_groups(store, STREAM)

    def oldest_after_trim():
        consumer.trim(store, STREAM)
        return store.redis.xrange(STREAM, count=1)[0][0]

    assert oldest_after_trim() == b"1-0"
    store.redis.xreadgroup("stats", "reader", {STREAM: ">"}, count=4)
    store.redis.xack(STREAM, "stats", "1-0", "3-0", "4-0")
    assert oldest_after_trim() == b"2-0"
    store.redis.xack(STREAM, "stats", "2-0")
    assert oldest_after_trim() == b"5-0"


def test_a_message_of_a_newer_release_waits_for_one_and_holds_up_no_other(store, consume):
    handled = []
    store.redis.xadd(STREAM, {messages.FIELD: b'{"type": "from_the_future", "format": 99}'})
    send(store, "after")
    consume(lambda batch: handled.extend(message.name for message in batch))
    eventually(lambda: handled == ["after"] and pending(store) == 1)
    assert dead_letters.parked(store) == []
