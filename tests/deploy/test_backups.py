"""docs/operations/backups.md, followed line by line; and what happens to a Redis that keeps no log."""

import pytest

from meadhall.streams import jobs, keys, lag
from tests.deploy.chaos import checks
from tests.deploy.chaos.faults import Fault
from tests.deploy.chaos.run import run_chaos
from tests.deploy.rig.manual import follow
from tests.support.people import KA, ok, play_a_round, played_by, problem, start_match
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def deployment(small_deployment):
    return small_deployment()


def win(winner, loser):
    match_url = start_match([winner, loser], rated=True)
    ok(loser.post(f"{match_url}/resign"))
    return match_url


def standing(person):
    return ok(person.get(f"/v1/stats/players/{person.id}"))["games"][KA]


def is_in_redis(deployment, match_url):
    match_id = match_url.rpartition("/")[2]
    return deployment.store.redis.exists(keys.match_log(keys.match_tag(KA, match_id), match_id))


def test_an_older_sql_backup_loses_no_match_that_redis_holds(deployment, tmp_path):
    ada, bo = deployment.person("Ada"), deployment.person("Bo")
    before = win(ada, bo)
    eventually(lambda: played_by(ada, KA) == 1)
    follow(deployment, "operations/backups.md", "Saving", tmp_path)
    after = win(bo, ada)
    assert bo.delete("/v1/me").status_code == 204
    eventually(lambda: played_by(ada, KA) == 2)
    expected, record = standing(ada), ada.get(f"{after}/record").content
    # A tally that is stored but not yet acknowledged would be delivered again, to the restored database.
    tallied = keys.tallied(keys.match_tag(KA, after.rpartition("/")[2]))
    eventually(lambda: not lag.unhandled(deployment.store, tallied, "stats").entries)

    printed = follow(deployment, "operations/backups.md", "Restoring the SQL database", tmp_path)
    assert "Finished matches in Redis: 2. Missing from the archive, and now being sent to it: 1." in printed
    deployment.wait_until_ready()
    eventually(lambda: played_by(ada, KA) == 2)
    assert standing(ada) == expected
    eventually(lambda: "Bo" not in ada.get("/v1/stats/matches", format="csv").text)

    assert deployment.admin("retire", "--older-than", "1").stdout.startswith("Retiring now: 0.")
    assert deployment.admin("retire", "--older-than", "0").stdout.startswith("Retiring now: 2.")
    eventually(lambda: not is_in_redis(deployment, before) and not is_in_redis(deployment, after))
    assert ada.get(f"{after}/record").content == record


def test_both_stores_come_back_as_they_were_saved(deployment, tmp_path):
    ada, bo = deployment.person("Ada"), deployment.person("Bo")
    win(ada, bo)
    eventually(lambda: played_by(ada, KA) == 1)
    running = start_match([ada, "bot:random"])
    saved = ada.next_turn(running)
    follow(deployment, "operations/backups.md", "Saving", tmp_path)
    ok(ada.post(f"{running}/resign"))
    latecomer = deployment.person("Cy")

    follow(deployment, "operations/backups.md", "Restoring both", tmp_path)
    deployment.wait_until_ready()
    problem(latecomer.get("/v1/me"), 401)
    assert [ada.match(running)[field] for field in ("view", "decision")] == [saved["view"], saved["decision"]]
    play_a_round(ada, running)
    ok(ada.post(f"{running}/resign"))
    eventually(lambda: played_by(ada, KA) == 2)


def test_a_damaged_snapshot_replaces_nothing(deployment):
    redis = deployment.one("redis")
    snapshot, files = redis.run("redis-cli", "--rdb", "-").stdout, set(redis.paths["/data"].iterdir())
    for damaged in (b"", snapshot[: len(snapshot) // 2]):
        refusal = redis.run("sh", "/etc/meadhall/redis/restore.sh", input=damaged)
        assert (refusal.returncode, set(redis.paths["/data"].iterdir())) == (1, files)


def test_a_second_ending_after_restoring_redis_alone_is_kept_and_retried_no_more(deployment):
    ada, bo, redis = deployment.person("Ada"), deployment.person("Bo"), deployment.store.redis
    match_id = (match_url := start_match([ada, bo])).rpartition("/")[2]
    tag, rules = keys.match_tag(KA, match_id), deployment.one(f"rules-{KA}")
    saved = redis.dump(keys.match_log(tag, match_id))
    ok(ada.post(f"{match_url}/resign"))
    eventually(lambda: played_by(ada, KA))
    rules.kill()
    redis.restore(keys.match_log(tag, match_id), 0, saved, replace=True)
    rules.start()
    eventually(lambda: bo.post(f"{match_url}/resign").ok)
    retirement = jobs.Job(tag, jobs.RETIRE, match_id)
    eventually(lambda: not jobs.Job(tag, jobs.TALLY, match_id).is_open(deployment.store))
    retirement.schedule(deployment.store, 0)
    eventually(lambda: not retirement.is_open(deployment.store), timeout=20)
    assert is_in_redis(deployment, match_url)
    assert standing(bo)["wins"] == 1


def test_the_chaos_run_notices_a_redis_without_appendonly(deployment):
    redis = deployment.one("redis")
    redis.process.command += ["--appendonly", "no"]
    redis.kill()
    redis.start().wait_until_healthy()
    deployment.wait_until_ready()
    kill = Fault("kill", "redis", None, down_s=0, after_s=0)
    findings, _ = run_chaos(deployment, seed=1, count=1, patience_s=3, planned=[kill])
    assert findings.broken[checks.LOST]
