"""The Sentinel override: a master is lost, and nobody gives a command. `make chaos` says how long that takes."""

import json
import time
from contextlib import suppress

import pytest
import redis
import requests

from tests.deploy.chaos import bad_luck
from tests.deploy.rig import replication
from tests.support.people import KA, ok, play_a_round, playable, problem, start_match
from tests.support.waiting import eventually

CLOCK_S = 120


@pytest.fixture(scope="module")
def deployment(small_deployment):
    return small_deployment("sentinel", own_wall_clock=True, variables={"REDIS_PASSWORD": "'a/b#c%41 d@e:\"f'"})


def until_it_takes_writes(deployment):
    eventually(lambda: deployment.person().post("/v1/players", {"name": "Bo"}).ok, 90)
    deployment.wait_until_ready()


def has_replicas(node):
    with suppress(redis.ConnectionError):  # a Sentinel drops the clients of a node whose role it changes
        return node.client().info("replication")["connected_slaves"]
    return True


def test_a_master_is_lost_with_its_disk_and_comes_back_empty(deployment):
    old, ada = replication.master(deployment), deployment.person("Ada")
    match_url = start_match([ada, "bot:random"], clock={"per_decision_s": CLOCK_S})
    moved = ada.act(ada.next_turn(match_url))
    table = ok(ada.post("/v1/tables", {"game": KA, "seats": ["me", "open"]}), 201)
    newcomer = deployment.person("Cy")
    old.lose_its_disk()
    lost_at = time.monotonic()
    old.start()  # at once, as Docker would: before the Sentinels have noticed
    eventually(lambda: ada.post("/v1/tables", {"game": KA, "seats": ["me", "open"]}).ok, 90)
    outage_ms = (time.monotonic() - lost_at) * 1000

    assert replication.master(deployment) is not old
    assert ok(newcomer.get("/v1/me"))["name"] == "Cy"
    assert ok(ada.get(f"/v1/tables/{table['id']}"))["status"] == "open"
    assert old.client().exists(f"{{lobby}}:identity:{newcomer.id}")
    play_a_round(ada, match_url)
    ok(ada.post(f"{match_url}/resign"))
    entries = ok(ada.get(f"{match_url}/record"))["entries"]
    assert entries[moved["version"] - 1]["command"]["type"] == "act"
    assert sum(entry["command"].get("ms", 0) for entry in entries) >= 0.8 * outage_ms


def test_bots_play_on_when_the_brokers_master_falls_silent(deployment):
    old, ada = replication.master(deployment, "broker"), deployment.person("Ada")
    match_url = start_match([ada, "bot:random"])
    old.pause()
    try:
        play_a_round(ada, match_url)
    finally:
        old.resume()
    assert replication.master(deployment, "broker") is not old


def test_nothing_acknowledged_is_lost_when_a_living_master_is_replaced(deployment):
    """For a moment there are two masters then, and the old one still has a replica."""
    old, players = replication.master(deployment), []
    deployment.one("sentinel").client().execute_command("SENTINEL", "FAILOVER", "store")
    with requests.Session() as session:
        while has_replicas(old) or len(players) < 5:
            reply = session.post(f"{deployment.url}/v1/players", json={"name": "Bo"}, timeout=30)
            assert reply.status_code in (201, 503)
            players += [reply.json()["id"]] if reply.ok else []
    new = replication.master(deployment)
    assert new is not old
    assert [player for player in players if not new.client().exists(f"{{lobby}}:identity:{player}")] == []


def test_without_replicas_neither_a_move_nor_an_account_is_acknowledged(deployment):
    master, ada = replication.master(deployment), deployment.person("Ada")
    match = ada.next_turn(start_match([ada, "bot:random"]))
    replicas = [node for node in replication.nodes(deployment) if node is not master]
    for replica in replicas:
        replica.pause()
    try:
        problem(deployment.person().post("/v1/players", {"name": "Bo"}), 503)
        problem(ada.answer(match, playable(match)[0]), 503)
    finally:
        for replica in replicas:
            replica.resume()
    until_it_takes_writes(deployment)


def test_play_goes_on_without_the_sentinels_and_the_operator_sees_it(deployment):
    assert f"{replication.master(deployment).address}:6379" in deployment.admin("status").stdout
    ada, gone = deployment.person("Ada"), replication.nodes(deployment, "sentinel")[:2]
    match_url = start_match([ada, "bot:random"])
    for sentinel in gone:
        assert sentinel.stop() == 0
        sentinel.lose_its_disk()
    try:
        play_a_round(ada, match_url)
        assert json.loads(deployment.admin("status", "--json").stdout)["sentinels"] == {"up": 1, "configured": 3}
    finally:
        for sentinel in gone:
            sentinel.start()
    replication.master(deployment)


def test_a_master_is_replaced_after_the_wall_clock_has_stepped_back(deployment):
    deployment.wall_clock.step(-600)
    sentinels = replication.nodes(deployment, "sentinel")
    eventually(lambda: all("starts again" in one.process.log.read_text() for one in sentinels))
    time.sleep(3)
    for sentinel in sentinels:
        sentinel.wait_until_healthy()
    bad_luck.master_loses_its_disk(deployment)


def test_everything_stops_and_starts_again_without_the_masters_disk(deployment):
    master, ada = replication.master(deployment), deployment.person("Ada")
    stores = replication.nodes(deployment, ("redis", "sentinel", "broker"))
    for node in stores:
        node.kill()
    master.lose_its_disk()
    for node in stores:
        node.start()
    until_it_takes_writes(deployment)
    assert ok(ada.get("/v1/me"))["name"] == "Ada"
