"""`make up` on a deployment of one rules service, matchmaking and `site`."""

import os
import signal

import pytest

from tests.deploy.rig.compose import ROOT
from tests.deploy.rig.engine import Engine
from tests.deploy.upgrades.checkout import RULES, build_from, check_out, refusal, run_only, set_variable, succeeds
from tests.deploy.upgrades.players import Players
from tests.support.people import KA, ok
from tests.support.stack import answers
from tests.support.transports import TRANSPORTS
from tests.support.waiting import eventually

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with Engine(tmp_path_factory.mktemp("checkout"), games=[KA]) as engine:
        check_out(engine)
        run_only(engine, "matchmaking")
        assert "no meadhall:previous" in refusal(engine.make("rollback"))
        succeeds(engine.make("up"))
        assert list(engine.tags) == ["meadhall:local"]
        yield engine


@pytest.fixture
def engine(started):
    """Up to date with its checkout, whatever the last test has left."""
    started.before = lambda arguments: None
    (started.folder / "settings.env").write_text(f"MEADHALL_GAMES={KA}\n")
    build_from(started, ROOT)
    run_only(started, "matchmaking")
    set_variable(started, "REPLICAS", 1)
    succeeds(started.make("up"))
    return started


def change_the_source(engine):
    with (engine.folder / "README.md").open("a") as file:
        file.write("More.\n")


def test_a_second_run_changes_nothing_and_keeps_the_previous_image(engine):
    first = engine.tags["meadhall:local"]
    change_the_source(engine)
    succeeds(engine.make("up"))
    containers, tags = engine.running(), dict(engine.tags)
    assert tags == {"meadhall:previous": first, "meadhall:local": engine.running("matchmaking")[0].image}
    assert succeeds(engine.make("up")) == "meadhall is up.\n"
    assert (engine.running(), engine.tags) == (containers, tags)

    for _ in range(2):
        succeeds(engine.make("rollback"))
        assert [one.image for one in engine.running("matchmaking")] == [first]


def test_new_containers_that_fail_are_removed_and_the_old_serve_on(engine):
    containers, tags = engine.running(), dict(engine.tags)
    change_the_source(engine)
    (engine.folder / "settings.env").write_text("MEADHALL_PARTITIONS=many\n")
    assert "MEADHALL_PARTITIONS is wrong" in refusal(engine.make("up"))
    assert ([*engine.known.values()], engine.tags) == (containers, tags)
    assert engine.person("Ada").id


def test_new_containers_that_cannot_reach_redis_do_not_replace_ready_ones(engine):
    needed = [RULES, "site", "matchmaking", "worker-timers", "worker-bots", "worker-tallies"]
    run_only(engine, *needed)
    succeeds(engine.make("up"))
    eventually(lambda: answers(f"{engine.url}/readyz"))
    containers = engine.running()
    run_only(engine, *needed, site={"environment": {"MEADHALL_REDIS_PASSWORD": "not the one"}})
    assert "meadhall-site-2 " in refusal(engine.make("up"))
    assert engine.running() == containers


def test_play_goes_on_over_both_transports_while_the_services_are_replaced(engine):
    run_only(engine, RULES, "site", "matchmaking", "worker-timers", "worker-bots", "worker-tallies")
    succeeds(engine.make("up"))
    eventually(lambda: answers(f"{engine.url}/readyz"))
    with Players(engine, 4, list(TRANSPORTS.values())) as players:
        players.wait_for_the_bots()
        change_the_source(engine)
        succeeds(engine.make("up"))
        players.wait_for_the_bots()
    for player in players.all:
        player.check_records()
    assert any(player.person.sockets_lost for player in players.all[1::2]), "no socket was at a service that left"


@pytest.mark.parametrize(("at", "with_signal"), [("inspect", signal.SIGINT), ("rm", signal.SIGKILL)])
def test_an_interrupted_run_is_finished_by_the_next(engine, at, with_signal):
    first = engine.tags["meadhall:local"]

    def interrupt(arguments):
        if arguments[0] == at and len(engine.known) > before:
            engine.before = lambda arguments: None
            os.killpg(making.pid, with_signal)

    change_the_source(engine)
    before, engine.before = len(engine.known), interrupt
    making = engine.begin("up")
    assert "Traceback" not in making.communicate()[1]
    assert making.returncode != 0
    new = engine.running("matchmaking")[-1]
    succeeds(engine.make("up"))
    assert engine.running("matchmaking") == [new]
    assert engine.tags == {"meadhall:previous": first, "meadhall:local": new.image}


def test_replicas_start_and_stop_one_at_a_time(engine):
    counts = [1]

    def count(_):
        if (now := len(engine.running("matchmaking"))) != counts[-1]:
            counts.append(now)

    engine.before = count
    set_variable(engine, "REPLICAS", 2)
    succeeds(engine.make("up"))
    change_the_source(engine)
    succeeds(engine.make("up"))
    assert counts == [1, 2, 3, 4, 3, 2]


def test_a_changed_component_file_rolls_the_services(engine):
    (folder := engine.folder / "components").mkdir()
    (edits := folder / f"{KA}.toml").write_text("# nothing yet\n")
    mounted = {"volumes": ["./components:/components"], "environment": {"MEADHALL_COMPONENTS_DIR": "/components"}}
    run_only(engine, "matchmaking", matchmaking=mounted)
    succeeds(engine.make("up"))
    containers = engine.running("matchmaking")
    succeeds(engine.make("up"))
    assert engine.running("matchmaking") == containers
    edits.write_text("# something\n")
    succeeds(engine.make("up"))
    (replaced,) = engine.running("matchmaking")
    assert replaced not in containers


def test_a_new_password_reaches_everything_whole_and_the_old_one_ends(engine):
    ada, redis, password = engine.person("Ada"), engine.running("redis")[0], "--a/b #c%41@d:e \"f\" 'g' $h"
    old = redis.container.service["environment"]["REDISCLI_AUTH"]

    def is_served_until_the_restart(arguments):
        if arguments[0] == "stop":
            for one in engine.running("matchmaking"):
                ok(ada.at(one.container.url).get("/v1/me/matches"))

    engine.before = is_served_until_the_restart
    set_variable(engine, "REDIS_PASSWORD", "'" + password.replace("'", "\\'") + "'")
    assert "pending" not in succeeds(engine.make("up"))
    eventually(lambda: ada.get("/v1/me/matches").ok)
    for store in map(engine.one, ("redis", "broker")):
        assert store.run("redis-cli", "auth", password).stdout == b"OK\n"
        assert b"WRONGPASS" in store.run("redis-cli", "auth", old).stdout
