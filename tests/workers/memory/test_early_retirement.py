import pytest

from meadhall.moments import now_ms
from meadhall.streams import jobs, keys
from meadhall_workers.memory import early_retirement
from meadhall_workers.tallies import MOST_UNARCHIVED
from tests.support.people import KA, Person, ok, played_by, problem, start_match
from tests.support.waiting import eventually

DAY_MS = 24 * 3600 * 1000
ENTRIES = 2000


@pytest.fixture
def limit(store):
    """Sets `maxmemory` so that Redis is so many bytes over its half."""

    def set_limit(excess):
        store.redis.config_set("maxmemory", 2 * (store.redis.info("memory")["used_memory"] - excess))

    yield set_limit
    store.redis.config_set("maxmemory", 0)


def keep_finished(store, count, entries=ENTRIES):
    """The oldest first, in turns in each partition."""
    kept = [(keys.partition_tag(KA, number % 4), f"m{number % 4}-{number}") for number in range(count)]
    sending = store.redis.pipeline(transaction=False)
    for number, (tag, match_id) in enumerate(kept):
        sending.zadd(jobs.due_key(tag, jobs.RETIRE), {match_id: now_ms() + DAY_MS + 1000 * number})
        for _ in range(entries):
            sending.xadd(keys.match_log(tag, match_id), {"entry": "x" * early_retirement.ENTRY_BYTES})
    sending.execute()
    return kept


def due_now(store, kept):
    return [one for one in kept if store.redis.zscore(jobs.due_key(one[0], jobs.RETIRE), one[1]) <= now_ms()]


def test_just_enough_of_the_oldest_leave_and_only_past_half(store, limit):
    kept, match_bytes = keep_finished(store, 12), ENTRIES * early_retirement.ENTRY_BYTES
    limit(-match_bytes)
    early_retirement.retire_early(store)
    assert due_now(store, kept) == []
    limit(int(5.5 * match_bytes))
    for _ in range(2):  # those under way count
        early_retirement.retire_early(store)
        assert due_now(store, kept) == kept[:6]


def test_no_more_are_asked_about_while_the_archive_takes_none(store, limit):
    kept = keep_finished(store, early_retirement.MOST_UNDER_WAY + 10, entries=1)
    limit(500_000)
    for _ in range(2):
        early_retirement.retire_early(store)
    assert due_now(store, kept) == kept[:-10]


def test_a_redis_that_is_full_frees_itself_even_if_its_processes_restart(new_stack):
    stack = new_stack()
    ada, redis = Person(stack.url, "Ada"), stack.store.redis
    match_url = start_match([ada, "bot:random"])
    ok(ada.post(f"{match_url}/resign"))
    eventually(lambda: played_by(ada, KA))
    children = [stack.child(word) for word in (" consume", "timers", "tallies")]
    for child in children:
        child.suspend()
    match_id = match_url.rpartition("/")[2]
    log = keys.match_log(keys.match_tag(KA, match_id), match_id)
    # Stands in for a long match: a field that nothing reads makes its last entry heavy.
    *earlier, (last_id, last) = redis.xrange(log)
    redis.delete(log)
    for entry_id, fields in [*earlier, (last_id, last | {b"weight": b"x" * 20_000_000})]:
        redis.xadd(log, fields, entry_id)
    redis.config_set("maxmemory", 19_000_000)
    problem(ada.get("/readyz"), 503)
    for child in children:
        child.kill()
    eventually(lambda: not redis.exists(log))
    eventually(lambda: ada.get("/readyz").ok)
    assert "Traceback" not in stack.log.read_text()
    stack.close()


def test_under_serve_only_archived_matches_leave_and_they_can_still_be_read(new_stack):
    stack = new_stack(partitions=1)
    ada, redis, consumer = Person(stack.url, "Ada"), stack.store.redis, stack.child(" consume")
    tag = keys.partition_tag(KA, 0)
    running, *finished = [start_match([ada, "bot:random"]) for _ in range(MOST_UNARCHIVED + 6)]

    def in_redis(match_urls):
        return redis.exists(*(keys.match_log(tag, url.rpartition("/")[2]) for url in match_urls))

    redis.setrange("ballast", 20_000_000, "x")
    redis.config_set("maxmemory", redis.info("memory")["used_memory"] * 3 // 2)
    consumer.suspend()
    for match_url in finished:
        ok(ada.post(f"{match_url}/resign"))
    eventually(lambda: redis.zcount(jobs.due_key(tag, jobs.RETIRE), 0, now_ms() + 60_000) >= MOST_UNARCHIVED)
    assert in_redis(finished) == len(finished)
    assert redis.xlen(keys.tallied(tag)) < len(finished)
    consumer.resume()
    eventually(lambda: not in_redis(finished))
    assert (in_redis([running]), played_by(ada, KA)) == (1, len(finished))
    assert {ada.match(match_url)["status"] for match_url in finished} == {"finished"}
    stack.close()
