import socket
import stat

import pytest

from tests.support.people import KA, Person, problem, start_match
from tests.support.stack import answers, free_port, is_alive, meadhall
from tests.support.transports import TRANSPORTS
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def own(new_stack):
    return new_stack(games=KA, host="0.0.0.0")


def one_line(run):
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1, run.stderr
    return run.stderr


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in one_line(meadhall("serve", "--port", port, "--data", tmp_path))


def test_a_folder_already_being_served_gets_one_line(stack):
    assert f"already being served at {stack.url}" in one_line(
        meadhall("serve", "--port", free_port(), "--data", stack.data)
    )


def test_a_file_for_a_folder_and_a_bad_setting_get_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use" in one_line(meadhall("serve", "--port", free_port(), "--data", tmp_path / "file"))
    bad = {"MEADHALL_PARTITIONS": "many"}
    assert "MEADHALL_PARTITIONS" in one_line(
        meadhall("serve", "--port", free_port(), "--data", tmp_path, environment=bad)
    )


def test_there_is_no_default_secret(stack, own, person):
    keys = [(server.data / "secret.key") for server in (stack, own)]
    assert keys[0].read_text() != keys[1].read_text()
    assert {stat.S_IMODE(key.stat().st_mode) for key in keys} == {0o600}
    problem(person("Ada").at(own.url).get("/v1/me"), 401)
    assert "MEADHALL_SECRET_KEYS must be set" in one_line(meadhall("run", "rules"))


def test_meadhall_host_does_not_open_it_to_the_network(own):
    assert {one.laddr.ip for one in own.family()[0].net_connections("tcp")} == {"127.0.0.1"}


def test_redis_keeps_every_write_and_evicts_nothing(own):
    config = own.store.redis.config_get("append*", "maxmemory-policy")
    assert (config["appendonly"], config["appendfsync"], config["maxmemory-policy"]) == ("yes", "always", "noeviction")


def test_killed_parts_are_started_again(own):
    ada = Person(own.url, "Ada")
    for part in [own.child(word) for word in ("redis-server", "work bots", "run all", "gateway consume")]:
        part.kill()
    eventually(lambda: own.log.read_text().count("starting it again") == 4 and answers(f"{own.url}/readyz"))
    ada = ada.at(own.url)
    assert ada.next_turn(start_match([ada, "bot:easy"]))["version"] == 2


def test_killing_the_supervisor_alone_leaves_nothing_in_the_way(own):
    ada = Person(own.url, "Ada")
    url, family = start_match([ada, "bot:easy"]), own.family()
    own.popen.kill()
    own.popen.wait()
    own.start()
    assert not any(map(is_alive, family))
    assert ada.next_turn(url)["version"] == 2


def test_sigterm_ends_streams_sockets_and_every_process(own):
    ada = Person(own.url, "Ada")
    paths, family = (f"{start_match([ada, 'bot:easy'])}/events", "/v1/me/events"), own.family()
    streams = [ada.at(own.url, transport).stream(path) for transport in TRANSPORTS.values() for path in paths]
    assert own.stop() == 0
    for stream in streams:
        assert len(list(stream)) <= 2  # it ends in good order, or reading it would raise
    assert not any(map(is_alive, family))
