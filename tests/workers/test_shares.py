from collections import Counter

import pytest

from meadhall import webhooks
from meadhall.moments import now_ms
from meadhall.streams import jobs, keys, lag
from meadhall.streams.jobs import BOTS_ALONE, Job
from meadhall_workers import lines, shares
from meadhall_workers.shares import BOT_TURNS_A_WORKER, DELIVERIES_A_WORKER, Shares
from tests.matchmaking.helpers import WEBHOOK_SECRETS
from tests.support.people import KA
from tests.support.waiting import eventually

TAGS = [keys.partition_tag(KA, number) for number in range(4)]
HALF = BOT_TURNS_A_WORKER // 2


def make_due(store, party, count, due=None):
    """Bot turns, as the rules service leaves them, over all partitions."""
    made = [Job(TAGS[number % len(TAGS)], jobs.BOT, f"{party}-{number}") for number in range(count)]
    for number, job in enumerate(made):
        store.redis.hset(jobs.parties_key(job.tag), job.subject, party)
        job.schedule(store, due or now_ms() - count + number)
    return made


def settle(store, sharing, tags=TAGS):
    """Sweeps until nothing more can go. Gives what was handed out."""
    handed, to_look = [], list(tags)
    while to_look:
        chosen = sharing.chosen_in(tag := to_look.pop(0))
        claimed, found, next_due = lines.advance(store, tag, sharing.kind, chosen)
        again = {tag} if next_due and next_due <= now_ms() else set()
        to_look += sorted((sharing.update(tag, found, chosen) | again) - set(to_look))
        handed += claimed
    return handed


def parties(handed):
    return Counter(jobs.party_of(job.claim) for job in handed)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stands still, so that no lease ends unless a test says so."""
    clock = {"now": now_ms() + 60_000}
    for module in (jobs, lines):
        monkeypatch.setattr(module, "now_ms", lambda: clock["now"])
    monkeypatch.setitem(globals(), "now_ms", lambda: clock["now"])
    return clock


@pytest.mark.parametrize("hog", [BOTS_ALONE, "p-guest"])
def test_a_hundred_tables_leave_room_for_a_person_who_comes_later(store, hog):
    sharing = Shares(jobs.BOT)
    make_due(store, hog, 100)
    assert parties(settle(store, sharing)) == {hog: HALF}
    assert make_due(store, "p-ada", 1) == settle(store, sharing)


def test_people_come_before_bots_alone_which_still_move(store):
    sharing = Shares(jobs.BOT)
    make_due(store, BOTS_ALONE, 100, due=1)
    out = settle(store, sharing)
    make_due(store, "p-guest", 100)
    later = []
    for _ in range(60):
        out.pop(0).finish(store)
        later += (new := settle(store, sharing))
        out += new
    assert parties(out) == {"p-guest": HALF, BOTS_ALONE: 1}
    assert parties(later)[BOTS_ALONE] > 1


def test_when_all_is_taken_the_next_room_goes_to_whoever_has_none(store):
    sharing = Shares(jobs.BOT)
    make_due(store, "p-guest", 100)
    out = settle(store, sharing)
    for number in range(HALF):
        make_due(store, f"p-{number}", 1)
    assert len(settle(store, sharing)) == HALF
    ada = make_due(store, "p-ada", 1)
    assert settle(store, sharing) == []
    out[0].finish(store)
    assert settle(store, sharing) == ada


def test_a_second_sweeper_hands_out_nothing_twice_and_little_more(store):
    make_due(store, "p-guest", 100)
    first, second = Shares(jobs.BOT), Shares(jobs.BOT)
    for tag in TAGS:
        second.update(tag, lines.advance(store, tag, jobs.BOT)[1], [])
    handed = settle(store, first) + settle(store, second)
    assert HALF <= len(set(handed)) == len(handed) < HALF + len(TAGS)


def test_a_job_in_line_keeps_its_place_and_is_overdue_since_it_fell_due(store, clock):
    sharing, fell_due = Shares(jobs.BOT), clock["now"] - 100
    waiting = make_due(store, "p-guest", 100)
    for job in settle(store, sharing):
        job.begin(store)
        job.renew(store, 10**6)
        waiting.remove(job)
    clock["now"] += 50_000
    settle(store, sharing)
    waiting[0].schedule(store, clock["now"] + 400)  # as when the bot merely may act, and the match moves on
    assert settle(store, sharing) == []
    counts = [lag.job_counts(store, tag, jobs.BOT, clock["now"]) for tag in TAGS]
    assert sum(one.overdue for one in counts) == 100 - HALF
    assert min(one.since for one in counts) == fell_due + int(waiting[0].subject.rpartition("-")[2])


def test_the_first_releases_sweeper_finds_the_jobs_in_line_and_its_work_is_not_done_twice(store, clock):
    sharing = Shares(jobs.BOT)
    made = make_due(store, "p-guest", 40)
    settle(store, sharing)
    clock["now"] += jobs.LEASE_MS + 1
    taken = [job for tag in TAGS for job in jobs.claim(store, tag, (jobs.BOT,))[0]]
    assert set(taken) == set(made)
    for job in taken:
        job.finish(store, again_at=clock["now"] + 30_000)
    assert settle(store, sharing) == []
    assert store.redis.keys("*:line*") == []


def test_a_job_whose_lease_ends_is_handed_out_again_under_its_claim(store, clock):
    sharing = Shares(jobs.BOT)
    make_due(store, "p-ada", 1)
    [first] = settle(store, sharing)
    clock["now"] += jobs.LEASE_MS
    assert [job.claim for job in settle(store, sharing)] == [first.claim]


def send_webhooks(store, url, count):
    settings = webhooks.WebhookSettings(webhook_urls=(url,), webhook_secrets=WEBHOOK_SECRETS)
    sending = store.redis.pipeline()
    for _ in range(count):
        for command in webhooks.commands_to_send(settings, {"endpoint": "0"}, now_ms()):
            sending.execute_command(*command)
    sending.execute()


def test_a_urls_backlog_hides_no_other_urls_delivery(store, clock):
    send_webhooks(store, "http://127.0.0.1/hangs", 3 * lines.AT_A_TIME)
    clock["now"] += 1
    send_webhooks(store, "http://127.0.0.1/answers", 2)
    assert sorted(parties(settle(store, Shares(jobs.WEBHOOK), [keys.LOBBY])).values()) == [2, DELIVERIES_A_WORKER]


@pytest.mark.parametrize(("kind", "each"), [(jobs.BOT, HALF), (jobs.WEBHOOK, DELIVERIES_A_WORKER)])
def test_the_room_grows_with_the_workers(store, background, kind, each):
    make_due(store, "p-guest", 100)
    send_webhooks(store, "http://127.0.0.1/hangs", 100)
    sharing = Shares(kind)
    for _ in range(3):
        shares.enlist(store, background, kind)
    eventually(lambda: sharing.count_workers(store) or sharing.workers == 3)
    assert len(settle(store, sharing, [*TAGS, keys.LOBBY])) == 3 * each
