"""The compose file with its override for three Redis masters."""

import pytest

from tests.deploy.chaos import bad_luck
from tests.deploy.end_to_end import EndToEnd
from tests.deploy.rig.deployment import Deployment
from tests.support.people import KA, ok, problem, start_match
from tests.support.stack import meadhall
from tests.support.waiting import eventually

ALONE = {"MEADHALL_METRICS_PORT": "", "PYTHONWARNINGS": "ignore"}  # Celery warns about root
MASTERS = ("redis", "redis-2", "redis-3")


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("cluster"), ["cluster"]) as deployment:
        yield deployment.up(rules_king_and_assassins=2)


class TestOnACluster(EndToEnd):
    def test_forming_it_again_changes_nothing(self, deployment):
        ada = deployment.person("Ada")
        deployment.run_to_its_end("redis-cluster-setup")
        assert ok(ada.get("/v1/me"))["name"] == "Ada"

    def test_each_master_holds_data(self, deployment):
        for name in MASTERS:
            assert int(deployment.one(name).run("redis-cli", "dbsize").stdout) > 0

    def test_a_master_that_dies_stops_only_its_own_matches_and_loses_none(self, deployment):
        cluster, ada, bo = deployment.store.redis, deployment.person("Ada"), deployment.person("Bo")
        by_master = {}
        while len(by_master) < 2:
            match_url = start_match([ada, bo])
            by_master[cluster.get_node_from_key(f"{{{KA}:{match_url.rpartition('/m')[2][0]}}}").host] = match_url
        lobby = cluster.get_node_from_key("{lobby}").host
        doomed = next(one for one in map(deployment.one, MASTERS) if one.address in by_master.keys() - {lobby})
        stopped, spared = by_master.pop(doomed.address), by_master.popitem()[1]
        doomed.kill()
        try:
            problem(ada.post(f"{stopped}/resign"), 503, "store_away")
            assert ok(ada.post(f"{spared}/resign"))["status"] == "finished"
        finally:
            doomed.start().wait_until_healthy()
        eventually(lambda: ada.post(f"{stopped}/resign").ok)
        assert bo.match(stopped)["result"]["ranks"] == [2, 1]

    def test_a_master_that_is_away_stops_no_heartbeat_of_another(self, deployment):
        bad_luck.cluster_master_is_away(deployment)

    @pytest.mark.parametrize("database", [0, 1])
    def test_the_cluster_is_refused_as_the_broker_in_one_line(self, deployment, database):
        url = f"redis://:{{password}}@{deployment.one('redis').address}/{database}"
        ended = meadhall("work", "bots", environment=deployment.settings | {"MEADHALL_BROKER_URL": url} | ALONE)
        (line,) = ended.stderr.splitlines()
        assert (ended.returncode, "MEADHALL_BROKER_URL leads to a Redis Cluster" in line) == (1, True)
