"""Rare faults. Each strikes a healthy deployment, checks what must hold, and mends it. Some return the seconds lost."""

import ctypes
import os
import resource
import time
from contextlib import contextmanager

import psutil

from meadhall.streams import keys
from tests.deploy.rig import replication
from tests.support.people import KA, ok, play_a_round, playable, start_match
from tests.support.waiting import eventually

PATIENCE_S = 90
LONG_CLOCK = {"per_decision_s": 300}
_PIDFD_GETFD = 438


def possible_in(deployment):
    if KA not in deployment.games:
        return []
    possible = [wall_clock_steps_back, account_is_deleted_as_its_match_starts, disk_fills, power_fails]
    if len(deployment.all(f"rules-{KA}")) > 1:
        possible += [rules_host_vanishes, rules_host_vanishes_and_another_takes_its_address]
    if deployment.all("sentinel"):
        possible += [master_loses_its_disk, broker_is_lost]
    if deployment.store.is_cluster:
        possible.append(cluster_master_is_away)
    return possible


def master_loses_its_disk(deployment):
    return _lose_the_master(deployment, is_replaced=True)


def master_is_gone_for_good(deployment):
    return _lose_the_master(deployment, is_replaced=False)


def _lose_the_master(deployment, is_replaced):
    master = replication.master_that_can_fail_over(deployment)
    with _nothing_is_lost(deployment) as move:
        master.lose_its_disk()
        lost_at = time.monotonic()
        master.start() if is_replaced else deployment.containers.remove(master)
        move()
        return time.monotonic() - lost_at


def broker_is_lost(deployment):
    broker, ada = replication.master_that_can_fail_over(deployment, "broker"), deployment.person("Ada")
    match_url = start_match([ada, "bot:random"], clock=LONG_CLOCK)
    ada.next_turn(match_url)
    broker.pause()  # its sockets stay open, as those of a host that is gone
    lost_at = time.monotonic()
    try:
        play_a_round(ada, match_url)
        return time.monotonic() - lost_at
    finally:
        broker.kill()
        broker.start().wait_until_healthy()
        ada.post(f"{match_url}/resign")


def disk_fills(deployment):
    """Redis exits when it cannot write, and Docker starts it again."""
    master = _holder_of_the_lobby(deployment)
    with _nothing_is_lost(deployment) as move:
        room = _newest_file(master).stat().st_size + 1000
        resource.prlimit(master.process.popen.pid, resource.RLIMIT_FSIZE, (room, room))
        master.process.popen.wait(PATIENCE_S)
        master.start().wait_until_healthy()
        move()


def power_fails(deployment):
    """Every node's file has grown by a block that never reached the disk."""
    nodes = replication.nodes(deployment)
    with _nothing_is_lost(deployment) as move:
        for node in nodes:
            node.kill()
        for node in nodes:
            with _newest_file(node).open("ab") as file:
                file.write(b"*3\r\n$3\r\nSET\r\n$9\r\nhalf".ljust(4096, b"\0"))
            node.start()
        for node in nodes:
            node.wait_until_healthy()
        move()


def wall_clock_steps_back(deployment):
    ada, bo, nginx = deployment.person("Ada"), deployment.person("Bo"), deployment.one("nginx")
    against_a_bot = start_match([ada, "bot:random"], clock=LONG_CLOCK)
    rated = start_match([ada, bo], clock={"per_decision_s": 8}, rated=True)
    deployment.wall_clock.step(-600)
    time.sleep(2)
    nginx.kill()
    time.sleep(7)
    nginx.start().wait_until_healthy()
    assert ada.match(rated)["status"] == "running", "lost on time to an outage"
    play_a_round(ada, against_a_bot)
    ok(ada.post(f"{against_a_bot}/resign"))
    eventually(lambda: ok(ada.get("/v1/me/matches", status="running"))["items"] == [], PATIENCE_S, 0.3)


def rules_host_vanishes(deployment):
    return _lose_a_rules_host(deployment, is_replaced=False)


def rules_host_vanishes_and_another_takes_its_address(deployment):
    return _lose_a_rules_host(deployment, is_replaced=True)


def _lose_a_rules_host(deployment, is_replaced):
    ada, bo, lost = deployment.person("Ada"), deployment.person("Bo"), deployment.one(f"rules-{KA}")
    match_url = start_match([ada, bo], clock=LONG_CLOCK)
    ada = ada.at(deployment.all(lost.name)[1].url)
    with _its_connections_held_open(lost):
        lost.kill()
        lost_at = time.monotonic()
        try:
            eventually(lambda: ada.match(match_url)["clocks_frozen"], every=0.2)
            if is_replaced:
                lost.start()
            eventually(lambda: not ada.match(match_url)["clocks_frozen"], PATIENCE_S, 0.2)
            return time.monotonic() - lost_at
        finally:
            lost.start().wait_until_healthy()
            ada.post(f"{match_url}/resign")


def cluster_master_is_away(deployment):
    """Clocks on the others run on: no outage is noted there."""
    store, tags = deployment.store, deployment.store.tags([KA])
    hosts = {tag: store.redis.get_node_from_key(tag).host for tag in tags}
    away = next(node for node in replication.nodes(deployment) if node.address == hosts[tags[0]])
    healthy = {tag: store.node_of(tag) for tag in tags if hosts[tag] != away.address}
    assert healthy
    for fault in (away.kill, away.pause):
        fault()
        time.sleep(5)
        try:
            beats = {tag: node.hget(f"{tag}:pulse", "beat") for tag, node in healthy.items()}
            eventually(lambda: all(healthy[tag].hget(f"{tag}:pulse", "beat") > beats[tag] for tag in beats))  # noqa: B023
        finally:
            away.resume()
            away.start().wait_until_healthy()
    _until_writes_are_taken(deployment)


def account_is_deleted_as_its_match_starts(deployment):
    ada, bo = deployment.person("Ada"), deployment.person("Bo")
    table = ok(ada.post("/v1/tables", {"game": KA, "seats": ["me", "open"], "clock": LONG_CLOCK}), 201)
    ok(bo.post(f"/v1/tables/{table['id']}/join"))
    eventually(lambda: bo.delete("/v1/me").status_code in (204, 401))
    match_url = eventually(lambda: ok(ada.get(f"/v1/tables/{table['id']}"))["match_url"])
    assert eventually(lambda: ada.match(match_url)["result"], every=0.2)["reason"] in ("resignation", "aborted")


@contextmanager
def _nothing_is_lost(deployment):
    """Makes a match, an account and a table just before the fault. Gives a function that moves as soon as it can."""
    ada, bo = deployment.person("Ada"), deployment.person("Bo")
    match_url = start_match([ada, bo], clock=LONG_CLOCK)
    mover, match = next((one, match) for one in (ada, bo) if (match := one.match(match_url))["actions"])
    newcomer = deployment.person("Cy")
    table = ok(newcomer.post("/v1/tables", {"game": KA, "seats": ["me", "open"]}), 201)
    yield lambda: eventually(lambda: mover.answer(match, playable(match)[0]).ok, PATIENCE_S, 0.1)
    _until_writes_are_taken(deployment)
    for caller, path in ((newcomer, f"/v1/tables/{table['id']}/leave"), (ada, f"{match_url}/resign")):
        (reply,) = eventually(lambda: (reply := caller.post(path)).status_code != 503 and [reply])  # noqa: B023
        ok(reply)


def _until_writes_are_taken(deployment):
    eventually(lambda: deployment.person().post("/v1/players", {"name": "Bo"}).ok, PATIENCE_S)
    deployment.wait_until_ready()


def _holder_of_the_lobby(deployment):
    if not deployment.store.is_cluster:
        return replication.master(deployment)
    host = deployment.store.redis.get_node_from_key(keys.LOBBY).host
    return next(node for node in replication.nodes(deployment) if node.address == host)


def _newest_file(node):
    return max(node.working_folder.glob("appendonlydir/*.incr.aof"), key=lambda file: int(file.name.split(".")[2]))


@contextmanager
def _its_connections_held_open(container):
    """By copies of their descriptors, so that its peers hear nothing of its end."""
    held, system_call = [], ctypes.CDLL(None, use_errno=True).syscall
    for process in container.process.family():
        handle = os.pidfd_open(process.pid)
        connected = [one.fd for one in process.net_connections() if one.status == psutil.CONN_ESTABLISHED]
        held += [copy for fd in connected if (copy := system_call(_PIDFD_GETFD, handle, fd, 0)) >= 0]
        os.close(handle)
    assert held, os.strerror(ctypes.get_errno())
    try:
        yield
    finally:
        for copy in held:
            os.close(copy)
