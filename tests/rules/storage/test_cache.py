"""A full cache packs the matches untouched for longest. Nobody may notice, but for the cost."""

import re
from types import SimpleNamespace

import pytest

from meadhall.engine.log.entries import Holder, Terms
from meadhall.engine.matches import referee
from meadhall.engine.registry import load_game
from meadhall.errors import NotFound
from meadhall.streams import keys
from meadhall_rules.storage.cache import BASE_WEIGHT, MOST_SHORT_STAYS, MatchCache
from meadhall_rules.storage.match_store import no_such_match
from tests.support.people import KA, Person, offered, ok, problem, start_match
from tests.support.transports import over_both

ROOM_FOR_ONE = 2 * BASE_WEIGHT - 1


@pytest.fixture(scope="module")
def cramped(stack):
    replica = stack.replica("rules", match_cache_size=ROOM_FOR_ONE)
    yield replica
    replica.kill()


@pytest.fixture
def push_out(cramped, person):
    """Makes the replica take up another match."""
    other = start_match([person("Cy"), person("Di")])
    Person(cramped.url).match(other)
    return lambda: Person(cramped.url).match(other)


def replays(replica):
    return float(re.search(r"meadhall_replays_total{.*} (\S+)", Person(replica.url).get("/metrics").text)[1])


def test_a_compressed_match_plays_on_without_a_replay(cramped, push_out, king, url):
    mover = king.at(cramped.url)
    before = mover.match(url)
    replayed = replays(cramped)
    push_out()
    assert mover.match(url) == before
    stepped = mover.act(before, "step")
    push_out()
    assert mover.act(stepped, "undo")["view"] == before["view"] != stepped["view"]
    assert (mover.match(url), replays(cramped)) == (king.match(url), replayed)


@over_both
def test_a_compressed_match_still_knows_every_answer(cramped, push_out, king, url):
    mover = king.at(cramped.url)
    first = mover.match(url)
    last = mover.act(mover.act(first, "step"), "end_turn")
    push_out()
    assert ok(mover.answer(first, offered(first, "step"))) == last
    push_out()
    problem(mover.answer(first, offered(first, "end_turn")), 409, "decision_answered")
    push_out()
    problem(mover.answer(first | {"decision": "d1s0"}, offered(first, "step")), 409, "stale_decision")


@over_both
def test_a_listener_hears_of_a_compressed_match(cramped, push_out, king, rebel, url):
    stream = rebel.at(cramped.url).stream(f"{url}/events", after=1)
    assert next(stream)[0] == "2"
    push_out()
    king.act(king.match(url), "end_turn")
    # On a busy machine, a version that gives time back may come first.
    heard = next(data for _, data in stream if any(event["type"] == "turn_ended" for event in data["events"]))
    assert heard["match"] == rebel.match(url)


def test_a_compressed_match_is_not_found_under_another_game(cramped, push_out, king, url):
    before = king.at(cramped.url).match(url)
    push_out()
    problem(king.at(cramped.url).get(url.replace(KA, "walhalla")), 404, "match_not_found")
    assert king.at(cramped.url).match(url) == before


class Logs(dict):
    """A match store that counts how often it is read."""

    game, reads = load_game(KA), 0

    def add(self):
        seats = (Holder(player="a"), Holder(player="b"))
        terms = Terms(id=keys.new_match_id(1), game=KA, seats=seats, seed=str(len(self)))
        self[terms.id] = [referee.start_match(self.game, terms, 1)[1].stored]
        return terms.id

    def cache(self, most_weight):
        return MatchCache(SimpleNamespace(entries=self.entries, components=self.components), most_weight)

    def entries(self, _game, match_id, after=0):
        self.reads += 1
        return self[match_id][after:]

    def components(self, game, _hash):
        return game.components

    def look(self, cache, match_id):
        with cache.holding(self.game, match_id) as cached:
            return cached.match()


def test_the_cache_stays_within_its_size_and_drops_the_oldest():
    logs = Logs()
    cache, ids = logs.cache(1000), [logs.add() for _ in range(600)]
    for match_id in ids:
        logs.look(cache, match_id)
        assert cache.weight <= 1000
    assert 5 * 1000 // BASE_WEIGHT < len(cache) < 600
    logs.look(cache, ids[-100])
    assert logs.reads == 600
    logs.look(cache, ids[0])
    assert logs.reads == 601


def test_matches_compressed_long_ago_push_no_busy_one_out():
    logs = Logs()
    cache, dormant, busy = (
        logs.cache(BASE_WEIGHT * MOST_SHORT_STAYS + 8000),
        [logs.add() for _ in range(1500)],
        logs.add(),
    )
    for match_id in dormant:
        logs.look(cache, match_id)
    awake = logs.look(cache, busy)
    for match_id in dormant[:1000]:
        logs.look(cache, match_id)
    assert (logs.look(cache, busy) is awake, logs.reads) == (True, 1501)


def test_a_change_that_is_not_yet_stored_is_never_packed():
    logs = Logs()
    cache, changing, other = logs.cache(ROOM_FOR_ONE), logs.add(), logs.add()
    logs.look(cache, changing)
    with cache.holding(logs.game, changing) as cached:
        cached.match().version = 2
        logs.look(cache, other)
    assert logs.look(cache, changing).version == 1


def test_after_an_outage_a_compressed_match_is_checked_against_its_log():
    logs = Logs()
    cache, compressed, other = logs.cache(ROOM_FOR_ONE), logs.add(), logs.add()
    logs.look(cache, compressed)
    logs.look(cache, other)
    logs[compressed] = logs[other]
    cache.mark_all_stale()
    assert logs.look(cache, compressed).terms.seed == "1"


def test_asking_for_matches_that_do_not_exist_leaves_nothing_in_the_cache():
    def not_archived(*_):
        raise no_such_match()

    cache = MatchCache(SimpleNamespace(entries=lambda *_: [], archived=not_archived), 1000)
    for _ in range(3):
        with pytest.raises(NotFound), cache.holding(Logs.game, keys.new_match_id(1)) as cached:
            cached.match()
    assert (len(cache), cache.weight) == (0, 0)
