"""People play, the schedule backs up to S3, and everything else is thrown away."""

import shutil
import time

import pytest
import requests

from meadhall_stats.storage.migrate import migrate
from tests.deploy.rig.deployment import Deployment
from tests.deploy.rig.manual import follow, run_once
from tests.gateway.backups.stores import destination_of, whole_backups
from tests.support.people import KA, Person, ok, play_a_round, played_by, start_match
from tests.support.stack import MEADHALL, Process, Stack, as_environment, meadhall
from tests.support.waiting import eventually

LOGIN = {"username": "ada", "password": "correct horse"}


class Evening:
    """An account, a rated match that is archived, and one that still runs."""

    def __init__(self, url):
        self.ada, bo = Person(url, "Ada"), Person(url, "Bo")
        ok(self.ada.request("PUT", "/v1/me/password", json=LOGIN))
        self.finished = start_match([self.ada, bo], rated=True)
        ok(bo.post(f"{self.finished}/resign"))
        eventually(lambda: played_by(self.ada, KA) == 1)
        self.running = start_match([self.ada, "bot:random"])
        play_a_round(self.ada, self.running)
        self.seen, self.ended_at = self._seen_by(self.ada), time.time()

    def _seen_by(self, ada):
        match = ada.match(self.running)
        statistics = ok(ada.get(f"/v1/stats/players/{ada.id}"))
        return match["view"], match["decision"], statistics, ada.get(f"{self.finished}/record").content

    def wait_until_saved(self, place):
        destination = destination_of(place)
        eventually(lambda: any(one.started_at > self.ended_at for one in whole_backups(destination)), 90, 0.5)

    def goes_on_at(self, url):
        ada = self.ada.at(url)
        assert self._seen_by(ada) == self.seen
        ok(Person(url).post("/v1/tokens", LOGIN), 201)
        play_a_round(ada, self.running)
        ok(ada.post(f"{self.running}/resign"))
        eventually(lambda: played_by(ada, KA) == 2)


def machine(folder, place, *overrides):
    """With the keys in .env and the rest in settings.env, as the manual has it."""
    keys = {name.upper(): value for name, value in place.items() if name.endswith("_key")}
    settings = {name: value for name, value in place.items() if not name.endswith("_key")}
    settings["backup_interval_s"] = 4
    deployment = Deployment(folder, overrides, games=[KA], variables={"COMPOSE_PROFILES": "backup", **keys}, **settings)
    for unneeded in ("worker-reviews", "worker-webhooks"):
        del deployment.services[unneeded]
    return deployment


def test_a_deployment_is_restored_on_a_new_machine(s3, tmp_path):
    place = s3.new_place()
    with machine(tmp_path / "old", place) as old:
        evening = Evening(old.up().url)
        evening.wait_until_saved(place)
        assert "meadhall_backup_interval_seconds 4.0" in requests.get(f"{old.one('backup').url}/metrics").text
        assert [name for name, one in old.services.items() if s3.secret_key in str(one)] == ["backup"]
    shutil.rmtree(old.folder)

    with machine(tmp_path / "new", place) as new:
        follow(new, "operations/backups.md", "Restoring on a new machine", tmp_path)
        evening.goes_on_at(new.url)


def start_redis(deployment):
    """Returns the nodes that hold data, once they take writes."""
    lasting = [name for name, one in deployment.services.items() if one["restart"] != "no"]
    started = [deployment.create(name) for name in lasting if name.startswith(("redis", "sentinel"))]
    for server in [server.start() for server in started]:
        server.wait_until_healthy()
    nodes = [server for server in started if server.name.startswith("redis")]
    if "redis-cluster-setup" in deployment.services:
        deployment.run_to_its_end("redis-cluster-setup")
        eventually(lambda: all(b"state:ok" in node.run("redis-cli", "cluster", "info").stdout for node in nodes))
    else:
        eventually(lambda: deployment.store.redis.info("replication").get("min_slaves_good_slaves"))
    return nodes


def keys_of(node):
    return set(node.run("redis-cli", "keys", "key-*").stdout.split())


@pytest.mark.parametrize(("override", "misfit"), [("cluster", b"of 3 masters"), ("sentinel", b"of one Redis")])
def test_each_redis_gets_its_own_keys_back(s3, tmp_path, override, misfit):
    place, keys = s3.new_place(), [f"key-{number}" for number in range(30)]
    with machine(tmp_path / "old", place, override) as old:
        migrate(old.create("postgres").start().process.url_of("meadhall"))
        nodes, redis = start_redis(old), old.store.redis
        for key in keys:
            redis.set(key, key)
        held = keys_of(nodes[0])
        assert run_once(old, "backup", ["meadhall", "backup", "create"]).returncode == 0

    with machine(tmp_path / "new", place, override) as new:
        assert misfit in run_once(new, "restore", ["--master=127.0.0.1"]).stderr
        restored = run_once(new, "restore", [])
        assert restored.returncode == 0, restored.stderr
        snapshots = [file.read_bytes() for file in new.folder.glob("volumes/redis*/appendonlydir/*.rdb")]
        assert (len(snapshots), len(set(snapshots))) == (3, 3 if override == "cluster" else 1)
        assert keys_of(start_redis(new)[0]) == held
        redis = new.store.redis
        assert [redis.get(key).decode() for key in keys] == keys
        assert b"Redis is running" in run_once(new, "restore", ["--replace"]).stderr


def test_serve_is_backed_up_while_it_runs(s3, tmp_path):
    place = s3.new_place()
    environment = as_environment(place | {"backup_interval_s": 1})
    (tmp_path / "new").mkdir()
    old, new = Stack(tmp_path, games=KA), Stack(tmp_path / "new", games=KA)
    schedule = Process([*MEADHALL, "backup", "schedule", "--data", old.data], tmp_path / "backup.log", environment)

    def backup(verb, stack, *more):
        return meadhall("backup", verb, "--data", stack.data, *more, environment=environment)

    try:
        evening = Evening(old.start().url)
        schedule.start()
        evening.wait_until_saved(place)
        schedule.kill()
        assert "is already being served" in backup("restore", old, "--replace").stderr
        old.close()
        assert "Start `meadhall serve`" in backup("create", old).stderr
        assert "add --replace" in backup("restore", old).stderr
        files = {name: (old.data / name).read_text() for name in ("secret.key", "folder.json")}
        shutil.rmtree(old.data)

        assert "Restored SQL and Redis" in backup("restore", new).stdout
        assert {name: (new.data / name).read_text() for name in files} == files
        assert [path for path in new.data.rglob("*") if path.is_file() and path.stat().st_mode & 0o077] == []
        evening.goes_on_at(new.start().url)
    finally:
        schedule.kill()
        old.close()
        new.close()
