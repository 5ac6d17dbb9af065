import pytest

from tests.gateway.serve.small_disk import SmallDisk
from tests.support.people import KA, Person, offered, ok, problem, start_match
from tests.support.stack import MEADHALL, Stack, answers, is_alive
from tests.support.waiting import eventually


@pytest.fixture
def disk(tmp_path):
    small = SmallDisk(tmp_path / "disk")
    yield small
    small.close()


@pytest.fixture
def server(disk, tmp_path):
    """Not started yet. Its temporary files are on the small disk too."""
    stack = Stack(disk.mount, [*disk.enter, *MEADHALL], games=KA)
    stack.log, stack.data = tmp_path / "serve.log", disk.path / "data"
    stack.environment["TMPDIR"] = str(disk.mount)
    yield stack
    stack.close()


def lines_of(stack):
    return stack.log.read_text().splitlines()


def fill_until_redis_ends(disk, server):
    redis = server.child("redis-server")
    eventually(lambda: disk.fill() or not is_alive(redis))


def test_it_waits_out_a_disk_that_is_full_at_its_first_start_or_fills_in_play(disk, server):
    disk.fill()
    server.start(wait=False)
    eventually(lambda: lines_of(server))
    problem(Person(server.url).post("/v1/players", {"name": "Ada"}), 503, "store_away")
    assert ["is full" in line for line in lines_of(server)] == [True]
    disk.make_room()
    server.wait_until_ready()

    ada, bo = Person(server.url, "Ada"), Person(server.url, "Bo")
    url = start_match([ada, bo])
    bo.act(bo.match(url))
    acknowledged, said = ada.act(ada.match(url), "step"), len(lines_of(server))
    fill_until_redis_ends(disk, server)
    problem(ada.answer(acknowledged, offered(acknowledged, "end_turn")), 503, "store_away")
    assert ada.get("/").ok
    web = server.child("run all")
    family = [web, *web.children()]
    web.kill()
    eventually(lambda: not any(map(is_alive, family)))
    problem(ada.at(server.url).get(url), 503, "store_away")
    assert ["is full" in line for line in lines_of(server)[said:]] == [True]

    disk.make_room()
    eventually(lambda: answers(f"{server.url}/readyz"), timeout=90)
    ada = ada.at(server.url)
    assert ada.match(url)["view"] == acknowledged["view"]
    ok(ada.answer(acknowledged, offered(acknowledged, "end_turn")))
    assert server.log.read_text().count("has room again") == 2
    assert "Traceback" not in server.log.read_text()


def test_its_log_may_be_on_the_full_disk_and_the_statistics_catch_up(disk, server):
    server.log = disk.path / "serve.log"
    server.environment["MEADHALL_LOG_LEVEL"] = "debug"  # so that every request writes to it
    ada = Person(server.start().url, "Ada")
    url = start_match([ada, "bot:easy"])
    ada.next_turn(url)
    ok(ada.post(f"{url}/resign"))
    fill_until_redis_ends(disk, server)
    for _ in range(50):
        problem(ada.post("/v1/players", {"name": "Bo"}), 503)
    disk.make_room()
    eventually(lambda: answers(f"{server.url}/readyz"), timeout=90)
    eventually(lambda: ada.get(f"/v1/stats/players/{ada.id}").json().get("games"), timeout=90)
    assert ada.next_turn(start_match([ada, "bot:easy"]))["version"] == 2
    disk.fill()
    assert server.stop() == 0


def test_a_limit_on_files_counts_as_full_and_it_can_be_stopped_while_it_waits(tmp_path):
    """The free space does not show this, as it does not show a quota."""
    stack = Stack(tmp_path, ["sh", "-c", 'ulimit -S -f 8; exec "$@"', "sh", *MEADHALL])
    stack.environment["PYTHONDONTWRITEBYTECODE"] = "1"
    try:
        stack.start(wait=False)
        eventually(lambda: lines_of(stack))
        problem(Person(stack.url).get("/readyz"), 503)
        assert (stack.stop(), ["is full" in line for line in lines_of(stack)]) == (0, [True])
    finally:
        stack.close()
