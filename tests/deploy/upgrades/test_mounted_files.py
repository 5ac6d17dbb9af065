"""`make up` applies changed files to nginx, the stores, Prometheus and Grafana."""

import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from meadhall_gateway.serve import programs
from tests.deploy.rig.engine import Engine
from tests.deploy.upgrades.checkout import check_out, refusal, replace_in, run_only, set_variable, succeeds
from tests.support.waiting import eventually

pytestmark = pytest.mark.timeout(600)


@pytest.fixture
def checkout(tmp_path):
    """Without any of meadhall's own services."""
    with ExitStack() as engines:

        def make(*overrides, **variables):
            engine = engines.enter_context(Engine(tmp_path / "checkout", overrides, variables=variables))
            check_out(engine)
            run_only(engine)
            return engine

        yield make


def setting(engine, store, name):
    return engine.one(store).run("redis-cli", "config", "get", name, text=True).stdout.split()[1]


def test_nginx_is_tested_and_reloaded_without_dropping_a_request(checkout):
    engine, stopping = checkout(), threading.Event()
    succeeds(engine.make("up"))
    containers, file = engine.running(), engine.folder / "deploy/nginx/problems.conf"

    def keep_asking():
        with requests.Session() as session:
            while not stopping.is_set():
                assert session.post(f"{engine.url}/internal").status_code == 404

    with ThreadPoolExecutor(4) as pool:
        asking = [pool.submit(keep_asking) for _ in range(4)]
        try:
            replace_in(file, "error_page 404", "eror_page 404")
            assert 'unknown directive "eror_page"' in refusal(engine.make("up"))
            replace_in(file, "eror_page 404", "error_page 404")
            replace_in(file, "There is nothing at this path.", "Nothing here.")
            assert "Reloaded nginx." in succeeds(engine.make("up"))
            eventually(lambda: "Nothing here." in requests.get(f"{engine.url}/internal").text)
        finally:
            stopping.set()
    assert [one.exception() for one in asking] == [None] * 4
    assert engine.running() == containers

    set_variable(engine, "PORT", 8123)
    succeeds(engine.make("up"))
    assert engine.one("nginx").service["ports"][0]["published"] == "8123"


def test_tls_is_reloaded_and_a_replaced_single_file_waits_for_a_restart(checkout, tmp_path):
    make = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test"
    (certificates := tmp_path / "tls").mkdir()
    subprocess.run([programs.bin_folder("nginx") / "openssl", *make.split()], cwd=certificates, check=True)
    engine = checkout("tls", TLS_FOLDER=certificates)
    succeeds(engine.make("up"))

    def headers():
        url = engine.url.replace("http", "https") + "/v1/games"
        with pytest.warns(match="Unverified"):
            return requests.get(url, verify=False).headers

    replace_in(engine.folder / "deploy/nginx/tls.conf", "http2 on;", "http2 on; server_tokens on;")
    succeeds(engine.make("up"))
    eventually(lambda: headers()["Server"] != "nginx")

    replace_in(engine.folder / "deploy/nginx/listen-tls.conf", "tls.conf;", "tls.conf; keepalive_timeout 60 60;")
    assert "make up RESTART=nginx" in succeeds(engine.make("up"))
    assert "pending" not in succeeds(engine.make("up", "RESTART=nginx"))
    assert headers()["Keep-Alive"] == "timeout=60"


def test_stores_take_what_they_can_while_running_and_restart_in_turn_when_asked(checkout):
    engine = checkout("replica")
    succeeds(engine.make("up"))
    containers, (broker,) = engine.running(), engine.running("broker")
    assert engine.one("redis").run("redis-cli", "set", "kept", "1").stdout == b"OK\n"

    set_variable(engine, "REDIS_MEMORY", "plenty")
    assert "maxmemory plenty" in refusal(engine.make("up", "RESTART=stores"))
    set_variable(engine, "REDIS_MEMORY", "1gb")
    replace_in(engine.folder / "deploy/redis/durable.conf", "dir /data", "dir /data\nslowlog-max-len 77\ndatabases 3")
    assert "make up RESTART=stores" in succeeds(engine.make("up"))
    assert engine.running() == containers
    assert [setting(engine, "redis", name) for name in ("maxmemory", "slowlog-max-len")] == ["1073741824", "77"]

    def is_in_step(arguments):
        if "--force-recreate" in arguments:
            assert b"master_link_status:up" in engine.one("redis-replica").run("redis-cli", "info").stdout

    engine.before = is_in_step
    said = succeeds(engine.make("up", "RESTART=stores"))
    assert [line for line in said.splitlines() if "estart" in line] == [
        "Restarting redis-replica.",
        "Restarting redis.",
    ]
    assert (setting(engine, "redis", "databases"), engine.running("broker")) == ("3", [broker])
    assert engine.one("redis").run("redis-cli", "get", "kept").stdout == b"1\n"

    set_variable(engine, "REDIS_PASSWORD", "another")
    assert succeeds(engine.make("up")).count("Restarting") == 3
    assert succeeds(engine.make("up")) == "meadhall is up.\n"

    set_variable(engine, "COMPOSE_FILE", "docker-compose.yml:docker-compose.cluster.yml:docker-compose.override.yml")
    assert "docker compose down" in refusal(engine.make("up"))


def test_a_cluster_is_formed_once(checkout):
    engine = checkout("cluster")
    for _ in range(2):
        succeeds(engine.make("up"))
        assert b"cluster_slots_assigned:16384" in engine.one("redis").run("redis-cli", "cluster", "info").stdout


def test_prometheus_is_reloaded_and_grafana_restarted(checkout):
    engine = checkout(COMPOSE_PROFILES="monitoring")
    # Without its targets, whose names it would ask this machine's DNS for.
    (engine.folder / "deploy/prometheus/prometheus.yml").write_text("rule_files: [alerts.yml]\n")
    succeeds(engine.make("up"))
    prometheus, grafana = engine.running("prometheus"), engine.running("grafana")
    alerts = engine.folder / "deploy/prometheus/alerts.yml"

    replace_in(alerts, "groups:", "grups:")
    assert "grups" in refusal(engine.make("up"))
    replace_in(alerts, "grups:", "groups:")
    replace_in(alerts, "name: meadhall", "name: renamed")
    succeeds(engine.make("up"))
    eventually(lambda: "renamed" in requests.get(f"{engine.one('prometheus').url}/api/v1/rules").text)
    assert (engine.running("prometheus"), engine.running("grafana")) == (prometheus, grafana)

    replace_in(engine.folder / "deploy/grafana/dashboards/meadhall.json", "{", "{ ")
    succeeds(engine.make("up"))
    assert engine.running("grafana") not in ([], grafana)


def test_sentinels_and_their_nodes_take_a_new_password_in_turn(checkout):
    engine = checkout("sentinel")
    succeeds(engine.make("up"))

    def ask_sentinel(*command):
        return engine.one("sentinel").run("redis-cli", "-p", "26379", "sentinel", *command, text=True).stdout

    def ask_master(*command):
        address = ask_sentinel("get-master-addr-by-name", "store").split()[0]
        return next(one for one in engine.containers if one.address == address).run("redis-cli", *command).stdout

    eventually(lambda: ask_master("set", "kept", "1") == b"OK\n")
    set_variable(engine, "REDIS_PASSWORD", "'an/other #1'")
    assert succeeds(engine.make("up")).count("Restarting") == 8
    eventually(lambda: ask_master("incr", "kept") == b"2\n")
    eventually(lambda: ask_sentinel("ckquorum", "store").startswith("OK 3"))
