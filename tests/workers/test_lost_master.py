"""A Redis Cluster in which one master hangs."""

import threading

import pytest
import redis

from meadhall.moments import now_ms
from meadhall.settings import Settings
from meadhall.streams import jobs, keys
from meadhall.streams.connection import urls
from meadhall.streams.jobs import Job
from meadhall.streams.store import Store
from meadhall_workers import sweeper
from meadhall_workers.context import Context, WorkerSettings
from meadhall_workers.runner import Runner
from tests.support.people import KA
from tests.support.stack import Redis, free_port
from tests.support.waiting import eventually

SLOTS = 16384


@pytest.fixture(scope="module")
def masters(tmp_path_factory):
    options = ["--cluster-enabled", "yes", "--cluster-require-full-coverage", "no", "--cluster-node-timeout", "600000"]
    buses = [free_port(), free_port()]
    servers = [Redis(tmp_path_factory.mktemp("master"), *options, "--cluster-port", str(bus)) for bus in buses]
    try:
        clients = [redis.Redis.from_url(server.start().url) for server in servers]
        for half, client in enumerate(clients):
            client.execute_command("CLUSTER", "ADDSLOTSRANGE", half * SLOTS // 2, (half + 1) * SLOTS // 2 - 1)
        clients[0].execute_command("CLUSTER", "MEET", "127.0.0.1", servers[1].port, buses[1])
        whole = {"cluster_state": "ok", "cluster_slots_assigned": str(SLOTS)}
        eventually(lambda: all(whole.items() <= client.execute_command("CLUSTER INFO").items() for client in clients))
        yield servers
    finally:
        for server in servers:
            server.kill()


@pytest.fixture
def cluster(masters, monkeypatch):
    """A store that never times out: whatever waits for the hung master fails the test, without a stopwatch.

    The master that is to hang is the one that the channel of wake-ups belongs to.
    """
    monkeypatch.setitem(urls.OPTIONS, "socket_timeout", 600)
    settings = Settings(
        secret_keys=("k" * 32,), redis_url=masters[0].url, redis_cluster=True, games=(KA,), partitions=8
    )
    store = Store(settings)
    store.redis.flushall()
    [doomed] = [one for one in masters if one.port == store.redis.get_node_from_key(keys.WAKE_CHANNEL).port]
    lost = [tag for tag in store.tags([KA]) if store.redis.get_node_from_key(tag).port == doomed.port]
    yield store, doomed, lost, [tag for tag in store.tags([KA]) if tag not in lost]
    doomed.signal_all("resume")


def test_the_other_masters_jobs_are_handed_out_as_they_fall_due(cluster, sweep, monkeypatch):
    store, doomed, lost, healthy = cluster
    monkeypatch.setattr(sweeper, "LOOK_EVERY_MS", 600_000)  # so only a wake-up can do it
    handed = sweep(store)
    eventually(lambda: all(one.pubsub_numsub(keys.WAKE_CHANNEL)[0][1] for one in store.masters().values()))
    doomed.signal_all("suspend")
    for tag in lost:
        store.node_of(healthy[0]).publish(keys.WAKE_CHANNEL, f"0 {tag}")
    made = {Job(tag, kind, "match") for tag in healthy for kind in (jobs.TIMER, jobs.BOT)}
    for job in made:
        job.schedule(store, now_ms())
    eventually(lambda: set(handed) == made)


def test_the_other_masters_leases_are_renewed(cluster, background):
    store, doomed, lost, healthy = cluster
    runner, begun = Runner(Context(store.settings, WorkerSettings())), []

    def work(_, job):
        begun.append(job)
        background.stopping.wait()

    for tag in (lost[0], healthy[0]):
        Job(tag, jobs.TALLY, "match").schedule(store, now_ms())
        [job], _ = jobs.claim(store, tag, (jobs.TALLY,))
        threading.Thread(target=runner.run, args=(work, job), daemon=True).start()
    eventually(lambda: len(begun) == 2)
    doomed.signal_all("suspend")
    background.repeat("renew leases", runner.renew_leases, 0.05)
    for _ in range(3):
        since = now_ms() + jobs.LEASE_MS
        eventually(lambda since=since: store.redis.zscore(jobs.handed_key(healthy[0], jobs.TALLY), "match") > since)
