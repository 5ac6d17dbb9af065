"""`make up` takes the last release, with its own code and files, to this checkout while people play."""

import os
import shutil
from pathlib import Path

import psutil
import pytest

from meadhall.streams import keys
from tests.deploy.rig.engine import Engine
from tests.deploy.upgrades.checkout import RULES, check_out, last_release, run_only, set_variable, succeeds
from tests.deploy.upgrades.players import Player, Players
from tests.support.people import KA, ok, played_by, start_match
from tests.support.transports import SocketPerson
from tests.support.waiting import eventually

NEEDED = [RULES, "site", "matchmaking", "stats", "worker-timers", "worker-bots", "worker-tallies"]


@pytest.fixture
def engine(tmp_path):
    with Engine(tmp_path / "checkout", games=[KA], rate_limits="off") as engine:
        shutil.rmtree(engine.folder / "deploy")
        check_out(engine, last_release(tmp_path / "release"))
        run_only(engine, *NEEDED, "postgres")
        succeeds(engine.make("up"))
        yield engine.wait_until_ready()


def play_at_each_in_turn(player, replicas):
    match_url = start_match([player.person, "bot:random"])
    for replica in replicas * 4:
        person = player.person.at(replica.container.url)
        player.move(person, match_url, person.next_turn(match_url))
    ok(player.person.post(f"{match_url}/resign"))


def runs_code_of(one, folder):
    """Python leaves bytecode beside the source that it has imported."""
    path = psutil.Process(one.container.process.popen.pid).environ()["PYTHONPATH"].split(os.pathsep)
    return str(folder / "services") in path and any(Path(folder, "services/meadhall_rules").glob("__pycache__/*"))


@pytest.mark.timeout(900)
def test_no_move_is_refused_or_lost(engine, tmp_path):
    (old_rules,), untouched = engine.running(RULES), engine.running("redis", "broker", "postgres", "nginx")
    last_image, between = engine.tags["meadhall:local"], Player(engine, seed=9)
    assert runs_code_of(old_rules, tmp_path / "release")

    def play_side_by_side(arguments):
        if arguments[0] == "stop" and old_rules.id in arguments:
            assert len(engine.running(*NEEDED)) == 2 * len(NEEDED)
            play_at_each_in_turn(between, engine.running(RULES))
            players.wait_for_the_bots()

    with Players(engine, 3) as players:
        players.wait_for_the_bots()
        check_out(engine)
        set_variable(engine, "REDIS_MEMORY", "1gb")
        engine.before = play_side_by_side
        said = succeeds(engine.make("up"))
        players.wait_for_the_bots()

    # The last release has no sockets. They work now, through the nginx that it started.
    with Players(engine, 1, [SocketPerson]) as newcomers:
        newcomers.wait_for_the_bots()

    assert between.moves
    assert [one.image for one in engine.running(*NEEDED)] == [engine.tags["meadhall:local"]] * len(NEEDED)
    assert engine.tags["meadhall:previous"] == last_image != engine.tags["meadhall:local"]
    assert engine.running("redis", "broker", "postgres", "nginx") == untouched
    assert "Reloaded nginx." in said
    assert "make up RESTART=stores" in said
    assert engine.one("redis").run("redis-cli", "config", "get", "maxmemory").stdout.split()[1] == b"1073741824"
    for player in [between, *players.all, *newcomers.all]:
        player.check_records()
        eventually(lambda player=player: archived(player) == len(player.moves))
    assert engine.one("redis").run("redis-cli", "keys", keys.PARKED).stdout.strip() == b""

    # The way back, with this release's compose files.
    with Players(engine, 1) as players:
        succeeds(engine.make("rollback"))
        players.wait_for_the_bots()
    players.all[0].check_records()
    assert [one.image for one in engine.running(*NEEDED)] == [last_image] * len(NEEDED)


def archived(player):
    return played_by(player.person, KA)
