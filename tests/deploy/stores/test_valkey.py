"""The end-to-end tests with Valkey in place of Redis, as store, broker and Sentinel."""

import pytest

from tests.deploy.chaos import bad_luck
from tests.deploy.end_to_end import EndToEnd
from tests.deploy.rig.deployment import Deployment


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("valkey"), ["sentinel"], redis_package="valkey-server") as deployment:
        assert deployment.up().store.redis.info("server")["server_name"] == "valkey"
        yield deployment


class TestOnValkey(EndToEnd):
    def test_a_replica_takes_over_from_a_master_that_is_gone_for_good(self, deployment):
        bad_luck.master_is_gone_for_good(deployment)
