"""Each rare fault of the chaos run that needs neither Sentinels nor a cluster. The checks are in the faults."""

import pytest

from tests.deploy.chaos import bad_luck
from tests.support.people import KA, ok, play_a_round, start_match
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def deployment(small_deployment):
    return small_deployment(own_wall_clock=True, scale={"rules_king_and_assassins": 2})


def test_the_wall_clock_steps_back(deployment):
    bad_luck.wall_clock_steps_back(deployment)
    warnings = [line for line in deployment.one("matchmaking").log_lines() if "wall clock" in line["event"]]
    assert [round(line["seconds"], -1) for line in warnings] == [600]


def test_processes_that_start_after_the_step_go_on_from_the_time_that_was_reached(deployment):
    ada = deployment.person("Ada")
    match_url = start_match([ada, "bot:random"])
    before = ada.get("/v1/me").headers["X-Server-Time"]
    ours = [one for one in deployment.containers if one.name.startswith(("rules-", "worker-", "matchmaking"))]
    for container in ours:
        container.kill()
    deployment.wall_clock.step(-600)
    for container in [container.start() for container in ours]:
        container.wait_until_healthy()
    eventually(lambda: ada.get(match_url).ok and ada.get("/v1/me").ok)
    play_a_round(ada, match_url)
    assert ada.post(f"{match_url}/resign").headers["X-Server-Time"] > before
    eventually(lambda: ok(ada.get("/v1/me/matches", status="finished"))["items"])


@pytest.mark.parametrize(
    "strike",
    [
        bad_luck.disk_fills,
        bad_luck.power_fails,
        bad_luck.account_is_deleted_as_its_match_starts,
        bad_luck.rules_host_vanishes,
    ],
    ids=lambda strike: strike.__name__,
)
def test_play_goes_on(deployment, strike):
    strike(deployment)
    ada = deployment.person("Ada")
    play_a_round(ada, start_match([ada, "bot:random"], KA))
