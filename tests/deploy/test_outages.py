"""One thing at a time goes wrong, and the operator puts it right."""

import json
import socket
import time
from contextlib import contextmanager
from functools import partial

import pytest

from meadhall.streams import dead_letters, heartbeat, jobs, keys
from tests.deploy.rig import replication
from tests.matchmaking.helpers import at_once
from tests.support.people import KA, ok, play_a_round, playable, played_by, problem, start_match, url_of
from tests.support.transports import TRANSPORTS
from tests.support.waiting import eventually

OUTAGE_S = 2


@pytest.fixture(scope="module")
def deployment(small_deployment):
    return small_deployment("replica", log_level="debug")


@pytest.fixture
def ada(deployment):
    return deployment.person("Ada")


@contextmanager
def without(deployment, name, how="kill"):
    container = deployment.one(name)
    getattr(container, how)()
    try:
        yield
    finally:
        container.resume()
        container.start().wait_until_healthy()
        deployment.wait_until_ready()
        eventually(lambda: deployment.person().post("/v1/players", {"name": "Bo"}).ok)


@contextmanager
def full(deployment):
    redis = deployment.store.redis
    limit = redis.config_get("maxmemory")["maxmemory"]
    redis.config_set("maxmemory", 1)
    try:
        yield
    finally:
        redis.config_set("maxmemory", limit)


def my_turn(person, **terms):
    match_url = start_match([person, "bot:random"], **terms)
    return match_url, person.next_turn(match_url)


def a_move_over_each_transport(person):
    """Matches, each with a call that sends its next move. One outage then serves for both. The socket is open."""

    def prepare(mover):
        try:
            match = mover.act(my_turn(mover)[1], "step")
        except AssertionError as refusal:  # a service may still be finding Redis again, after the last test's outage
            if "store_away" not in str(refusal):
                raise
            return None
        return match, partial(mover.answer, match, playable(match)[0])

    return [eventually(partial(prepare, person.at(person.url, transport))) for transport in TRANSPORTS.values()]


def place_of(match_url):
    match_id = match_url.rpartition("/")[2]
    return keys.match_tag(KA, match_id), match_id


def logged_for(deployment, name, request_id):
    return {line.get("event") for line in deployment.one(name).log_lines() if line.get("request_id") == request_id}


def test_a_request_id_follows_a_move_into_its_tasks(deployment, ada):
    match_url, match = my_turn(ada)
    while match["status"] == "running" and not any(action["type"] == "end_turn" for action in match["actions"]):
        ada.act(match)
        match = ada.next_turn(match_url)
    body = {"decision": match["decision"], "action": {"type": "end_turn"}}
    assert ada.post(f"{match_url}/actions", body, {"X-Request-Id": "my-move"}).headers["X-Request-Id"] == "my-move"
    ada.next_turn(match_url)
    given = ada.post(f"{match_url}/resign").headers["X-Request-Id"]

    assert eventually(lambda: logged_for(deployment, "nginx", "my-move"))
    assert logged_for(deployment, "worker-bots", "my-move") == {"job began"}
    assert "match ended" in logged_for(deployment, f"rules-{KA}", given)
    assert eventually(lambda: "match tallied" in logged_for(deployment, "worker-tallies", given))


def test_play_goes_on_without_postgresql(deployment):
    with without(deployment, "postgres"):
        ada = deployment.person("Ada")
        match_url = start_match([ada, "bot:random"], rated=True)
        play_a_round(ada, match_url)
        ok(ada.post(f"{match_url}/resign"))
        ok(ada.get(f"{match_url}/record"))
        problem(ada.get(f"/v1/stats/players/{ada.id}"), 503)
        ok(ada.get("/readyz"))
        status = deployment.admin("status", "--json")
        assert (status.returncode, json.loads(status.stdout)["stores"]["archive"]) == (1, False)
    assert eventually(lambda: played_by(ada, KA)) == 1


@pytest.mark.parametrize("how", ["kill", "pause", "full"])
def test_callers_get_503_while_redis_is_down_or_full_and_lose_nothing(deployment, ada, how):
    moves, register = a_move_over_each_transport(ada), partial(deployment.person().post, "/v1/players", {"name": "Bo"})
    with full(deployment) if how == "full" else without(deployment, "redis", how):
        for reply in at_once([register, *(send for _, send in moves)]):
            problem(reply, 503, "store_away")
            assert reply.headers["Retry-After"] == "1"
        problem(ada.get("/readyz"), 503)
        status = deployment.admin("status")
        assert (status.returncode, f"Fault of {'writes' if how == 'full' else 'redis'}: " in status.stdout) == (1, True)
    for match, send in moves:
        eventually(lambda send=send: send().ok)
        match_url, decision = url_of(match), match["decision"]
        ok(ada.post(f"{match_url}/resign"))
        commands = [entry["command"] for entry in ok(ada.get(f"{match_url}/record"))["entries"]]
        assert [command.get("decision") for command in commands].count(decision) == 1


def test_a_move_is_acknowledged_only_once_the_replica_has_it(deployment, ada):
    moves, replica = a_move_over_each_transport(ada), deployment.one("redis-replica")
    with without(deployment, "redis-replica", "pause"):
        for _ in range(2):  # the master has them the second time, which is not enough for a repeat either
            for reply in at_once([send for _, send in moves]):
                problem(reply, 503)
        problem(ada.get("/readyz"), 503)
    for match, send in moves:
        eventually(lambda send=send: send().ok)
        on_its_disk = b"".join(file.read_bytes() for file in replica.paths["/data"].glob("appendonlydir/*.aof"))
        assert f"{match['version'] + 1}-0".encode() in on_its_disk.partition(match["id"].encode())[2]
        assert json.dumps(match["decision"]).encode() in on_its_disk


@pytest.mark.parametrize("outage", ["nginx", "redis-replica", "full"])
def test_the_time_of_an_outage_is_given_back(deployment, ada, outage):
    match_url, _ = my_turn(ada, clock={"per_decision_s": 120})
    with full(deployment) if outage == "full" else without(deployment, outage):
        time.sleep(OUTAGE_S)
    eventually(lambda: ada.post(f"{match_url}/resign").ok)
    commands = [entry["command"] for entry in ok(ada.get(f"{match_url}/record"))["entries"]]
    assert sum(command.get("ms", 0) for command in commands) >= heartbeat.GAP_MS


def test_frozen_clocks_run_out_only_after_they_are_resumed(deployment, ada):
    assert deployment.admin("freeze").returncode == 0
    try:
        time.sleep(heartbeat.GAP_MS / 1000)  # by when the rules service knows
        match_url, _ = my_turn(ada, clock={"per_decision_s": 1})
        time.sleep(OUTAGE_S)
        assert [ada.match(match_url)[field] for field in ("status", "clocks_frozen")] == ["running", True]
    finally:
        assert deployment.admin("resume").returncode == 0
    *_, (_, last) = ada.stream(f"{match_url}/events")
    assert last["match"]["result"]["reason"] == "aborted"


def test_losing_the_broker_loses_no_work(deployment, ada):
    with without(deployment, "broker"):
        match_url = start_match([ada, "bot:random"])
        ok(ada.post(f"{match_url}/resign"))
    assert eventually(lambda: played_by(ada, KA)) == 1


def test_a_match_that_cannot_be_replayed_harms_no_other_and_can_be_called_off(deployment, ada):
    (broken_url, broken), (sound_url, _) = my_turn(ada), my_turn(ada)
    store, (tag, match_id) = deployment.store, place_of(broken_url)
    entry = {"entry": '{"format": 1, "rules": 1, "events": "nonsense"}', "request": ""}
    store.redis.xadd(keys.match_log(tag, match_id), entry, id=f"{broken['version'] + 1}-0")
    jobs.Job(tag, jobs.TIMER, match_id).schedule(store, 0)
    problem(ada.get(broken_url), 500, "match_unreadable")
    play_a_round(ada, sound_url)
    ok(ada.post(f"{sound_url}/resign"))

    assert (
        deployment.admin("call-off", match_id).stdout == f"{broken_url} is over, at version {broken['version'] + 2}.\n"
    )
    problem(ada.get(broken_url), 410, "match_called_off")
    jobs.Job(tag, jobs.TIMER, match_id).schedule(store, 0)  # rather than wait for its next attempt
    eventually(lambda: not ok(ada.get("/v1/me/matches"))["items"])
    eventually(lambda: not any(jobs.Job(tag, kind, match_id).is_open(store) for kind in jobs.MATCH_KINDS))


def test_the_operator_ends_a_running_match_but_no_other(deployment, ada):
    (running, _), (finished, _) = my_turn(ada), my_turn(ada)
    ok(ada.post(f"{finished}/resign"))
    assert deployment.admin("call-off", f"https://example.com{running}").returncode == 0
    assert ada.match(running)["result"]["reason"] == "aborted"
    for match, refusal in [(finished, "The match has ended."), ("m0-nonsense", "No match 'm0-nonsense' is running.")]:
        assert deployment.admin("call-off", match).stderr == f"Error: {refusal}\n"


def test_a_parked_entry_is_shown_retried_and_discarded(deployment, ada):
    store = deployment.store
    store.redis.xadd(keys.RATINGS, {"message": "\x1b[2Jnot JSON"})
    (bad,) = eventually(lambda: dead_letters.parked(store))
    assert "\\x1b[2Jnot JSON" in deployment.admin("parked", bad.id).stdout
    change = {"type": "rating_changed", "player": ada.id, "game": KA, "match": "m0-a", "at": 1, "rated_matches": 1}
    sound = json.dumps(change | {"before": None, "rating": 1600, "provisional": True}).encode()
    dead_letters.park(store, keys.RATINGS, "matchmaking", sound, "a fault since mended")
    assert "a fault since mended" in deployment.admin("parked").stdout

    assert deployment.admin("retry", "--all").returncode == 0
    assert next(ada.stream("/v1/me/events"))[1]["rating"] == 1600
    (again,) = eventually(lambda: dead_letters.parked(store))
    assert deployment.admin("discard", again.id, bad.id).returncode == 1
    assert dead_letters.parked(store) == [again]
    assert deployment.admin("discard", again.id).returncode == 0
    assert dead_letters.parked(store) == []


def test_lag_shows_what_waits(deployment, ada):
    match_url, _ = my_turn(ada)
    with without(deployment, "stats", "pause"):
        request_id = ada.post(f"{match_url}/resign").headers["X-Request-Id"]
        eventually(lambda: "match tallied" in logged_for(deployment, "worker-tallies", request_id))
        groups = json.loads(deployment.admin("lag", "--json").stdout)["groups"]
    (tallied,) = [group for group in groups if group["stream"] == "tallied"]
    assert (tallied["group"], tallied["entries"], tallied["oldest_s"] > 0) == ("stats", 1, True)


def test_a_request_that_nginx_cuts_short_is_logged_as_json(deployment, ada):
    (match_url, match), nginx = my_turn(ada), deployment.one("nginx")
    with socket.create_connection((nginx.address, nginx.port)) as connection:
        poll = f"GET {match_url}?after={match['version']}&wait=60 HTTP/1.1\r\nHost: x\r\nX-Request-Id: cut\r\n\r\n"
        connection.sendall(poll.encode())
        time.sleep(0.5)
        with without(deployment, "nginx", "stop"):
            assert [line["status"] for line in nginx.log_lines() if line["request_id"] == "cut"] == [0]


def test_a_replica_takes_no_connection_until_it_can_answer(deployment):
    site = deployment.create("site").start()

    def is_loading_and_refuses():
        with socket.socket() as probe:
            return len(site.process.family()) > 1 and probe.connect_ex((site.address, site.port)) != 0

    eventually(is_loading_and_refuses, every=0.01)
    site.wait_until_healthy()


def test_nginx_finds_a_new_replica_which_has_a_new_signing_key(deployment, ada):
    old = deployment.one(f"rules-{KA}")
    (match_url, _), ticket = my_turn(ada), ok(ada.post("/v1/stream-tickets"), 201)["ticket"]
    new = deployment.create(old.name)
    new.process.environment["MEADHALL_SECRET_KEYS"] = f"{'n' * 32},{deployment.settings['MEADHALL_SECRET_KEYS']}"
    new.start().wait_until_healthy()
    assert old.stop() == 0
    eventually(lambda: ada.get(match_url).ok)
    assert next(deployment.person().stream(f"{match_url}/events", ticket=ticket, after=0))
    play_a_round(ada, match_url)


def test_a_master_that_has_lost_its_disk_takes_the_replicas_data(deployment, ada):
    match_url, match = my_turn(ada)
    moved = ada.act(match)
    with without(deployment, "redis", "lose_its_disk"):
        pass
    assert ada.match(match_url)["version"] >= moved["version"]
    assert replication.master(deployment).name == "redis"


def test_an_empty_master_waits_for_a_replica_that_is_down(deployment, ada):
    master, replica = replication.nodes(deployment)
    with without(deployment, "redis-replica"):
        master.lose_its_disk()
        master.start()
        time.sleep(OUTAGE_S)
        assert (master.is_running, master.is_healthy()) == (True, False)
    assert replica.client().exists(keys.identity(ada.id))
    assert ok(ada.get("/v1/me"))["name"] == "Ada"
