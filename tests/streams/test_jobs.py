import pytest

from meadhall.streams import heartbeat, jobs, lag, shared_clock
from meadhall.streams.heartbeat import Heartbeat
from meadhall.streams.jobs import Job

TAG = "{game:0}"
JOB = Job(TAG, jobs.BOT, "match")


@pytest.fixture
def at(monkeypatch):
    def set_time(now):
        monkeypatch.setattr(jobs, "now_ms", lambda: now)
        monkeypatch.setattr(shared_clock, "now_ms", lambda store: now)

    set_time(1000)
    return set_time


def claim(store):
    return jobs.claim(store, TAG, jobs.MATCH_KINDS)


def test_a_job_is_handed_out_when_due_and_again_when_its_lease_ends(store, at):
    JOB.schedule(store, 5000)
    assert claim(store) == ([], 5000)
    at(5000)
    assert (claim(store)[0], claim(store)[0]) == ([JOB], [])
    at(5000 + jobs.LEASE_MS)
    [again] = claim(store)[0]
    again.finish(store)
    at(10**6)
    assert (claim(store), JOB.is_open(store)) == (([], None), False)


def test_a_job_made_due_while_it_runs_is_run_again_afterwards(store, at):
    JOB.schedule(store, 1000)
    [running] = claim(store)[0]
    JOB.schedule(store, 1000)
    assert claim(store)[0] == []
    running.finish(store, again_at=99_000)
    assert claim(store)[0] == [JOB]


def test_a_late_copy_of_a_finished_task_cannot_close_the_next_one(store, at):
    JOB.schedule(store, 1000)
    [first] = claim(store)[0]
    first.finish(store, again_at=1000)
    [second] = claim(store)[0]
    first.finish(store)
    assert (first.is_still_claimed(store), second.is_still_claimed(store), JOB.is_open(store)) == (False, True, True)


def test_only_so_many_are_out_at_once(store, at):
    for number in range(jobs.MOST_HANDED_OUT + 5):
        Job(TAG, jobs.BOT, str(number)).schedule(store, number)
    out = claim(store)[0]
    assert (len(out), claim(store)[0]) == (jobs.MOST_HANDED_OUT, [])
    out[0].finish(store)
    assert [job.subject for job in claim(store)[0]] == [str(jobs.MOST_HANDED_OUT)]


@pytest.mark.parametrize("kind", jobs.MATCH_KINDS)
def test_a_job_is_overdue_from_when_it_fell_due_until_a_worker_begins_it(store, at, kind):
    Job(TAG, kind, "match").schedule(store, 400)
    assert lag.job_counts(store, TAG, kind, 1000) == (1, 1, 0, 400)
    claim(store)
    assert lag.job_counts(store, TAG, kind, 1000) == (0, 1, 0, 400)
    at(60_000)
    [again] = claim(store)[0]
    assert lag.job_counts(store, TAG, kind, 60_000) == (0, 1, 0, 400)
    assert again.begin(store)
    assert lag.job_counts(store, TAG, kind, 60_000) == (0, 0, 1, 60_000)
    assert lag.job_counts(store, TAG, kind, 120_000) == (0, 1, 0, 400)  # its worker died
    again.finish(store)
    assert (again.begin(store), lag.job_counts(store, TAG, kind, 120_000)) == (False, (0, 0, 0, 120_000))


def test_a_silence_is_an_outage_and_a_steady_beat_is_none(store, at):
    known = Heartbeat()
    for now in (1000, 1500, 2000, 9000, 9500):
        at(now)
        known = heartbeat.beat(store, TAG, known)
    assert known.outages == heartbeat.beat(store, TAG, Heartbeat()).outages == ((2000, 9000),)
    assert [known.lost_between(start, 9500) for start in (1000, 8000, 9000)] == [7000, 1000, 0]


def test_frozen_time_is_lost_once_even_across_an_outage(store, at):
    heartbeat.beat(store, TAG, Heartbeat())
    heartbeat.freeze(store, TAG)
    at(50_000)
    assert heartbeat.beat(store, TAG, Heartbeat()).lost_between(0, 50_000) == 49_000
    heartbeat.resume(store, TAG)
    at(50_400)
    assert heartbeat.beat(store, TAG, Heartbeat()).lost_between(0, 50_400) == 49_000
