from contextlib import ExitStack

import pytest

from tests.deploy.rig.deployment import Deployment
from tests.support.people import KA

pytest.register_assert_rewrite("tests.deploy.end_to_end", "tests.deploy.chaos.bad_luck")


@pytest.fixture(scope="module")
def small_deployment(tmp_path_factory):
    """Starts a deployment of one game, without the workers that play does not need. It lasts until the module ends."""
    with ExitStack() as started:

        def start(*overrides, scale=None, **options):
            deployment = Deployment(tmp_path_factory.mktemp("small"), overrides, games=[KA], **options)
            return started.enter_context(deployment).up(worker_reviews=0, worker_webhooks=0, **(scale or {}))

        yield start
