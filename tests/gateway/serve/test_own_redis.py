"""Its limit of memory, and its repair before each start."""

import sys
import time

import psutil
import pytest
import redis

from meadhall.settings import BadSetting
from meadhall_gateway.serve.data_folder import DataFolder
from meadhall_gateway.serve.memory_limit import MB, MemoryLimit, usable_memory
from meadhall_gateway.serve.own_redis import OwnRedis
from meadhall_gateway.serve.supervisor import Child, Supervisor
from tests.support.people import KA, Person, start_match
from tests.support.stack import answers, free_port, meadhall
from tests.support.waiting import eventually


@pytest.mark.parametrize(("text", "size"), [("512mb", 512 * MB), ("2GB", 2048 * MB), ("1g", 10**9), ("5000000", 5e6)])
def test_sizes_are_read_as_redis_reads_them(text, size):
    assert MemoryLimit.of(text) == (size, False)


@pytest.mark.parametrize("text", ["lots", "0", "512", "-1gb", "1.5gb", "1tb", "9" * 15 + "gb", "1gb\nport 1"])
def test_other_sizes_are_refused(text):
    with pytest.raises(BadSetting, match="MEADHALL_REDIS_MEMORY"):
        MemoryLimit.of(text)


def test_a_limit_for_another_redis_is_refused(tmp_path, bare_redis):
    both = {"MEADHALL_REDIS_MEMORY": "1gb", "MEADHALL_REDIS_URL": bare_redis.url}
    run = meadhall("serve", "--port", free_port(), "--data", tmp_path, environment=both)
    assert (run.returncode, ["MEADHALL_REDIS_MEMORY" in line for line in run.stderr.splitlines()]) == (1, [True])


@pytest.mark.parametrize(
    ("groups", "limits", "usable"),
    [
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": 64 * MB}, 64 * MB),
        ("0::/", {"memory.max": 64 * MB}, 64 * MB),
        ("5:cpu:/\n4:memory:/docker/a", {"memory/memory.limit_in_bytes": 64 * MB}, 64 * MB),
        ("4:memory:/", {"memory/memory.limit_in_bytes": 2**63 - 4096}, psutil.virtual_memory().total),
    ],
)
def test_a_cgroup_counts_if_it_has_less_than_the_machine(tmp_path, groups, limits, usable):
    files = {"proc/self/cgroup": groups} | {f"sys/fs/cgroup/{name}": limit for name, limit in limits.items()}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert usable_memory(tmp_path) == usable


def test_a_default_makes_way_for_a_larger_folder_and_a_setting_does_not(tmp_path, capfd):
    folder = DataFolder(tmp_path)
    folder.claim()

    def store(limit, size):
        own, supervisor = OwnRedis(folder, limit), Supervisor({}, lambda _: None)
        try:
            supervisor.start(own.child)
            eventually(own.tend)
            client = redis.Redis.from_url(own.url(0))
            client.rpush("list", bytes(size))
            return client.info()["maxmemory"]
        finally:
            supervisor.stop()

    assert store(MemoryLimit.of(""), 12 * MB) == usable_memory() // 4
    assert 18 * MB < store(MemoryLimit(8 * MB, is_default=True), 1) < 24 * MB
    with pytest.raises(redis.OutOfMemoryError):
        store(MemoryLimit.of("8mb"), 1)
    assert ["MEADHALL_REDIS_MEMORY" in line for line in capfd.readouterr().err.splitlines()] == [True, True]


def test_a_process_that_keeps_failing_waits_longer_each_time():
    supervisor, child = Supervisor({}, lambda _: None), Child("failing", [sys.executable, "-S", "-c", "1 / 0"])
    began, starts = time.monotonic(), set()
    supervisor.start(child)
    eventually(lambda: supervisor.restart_ended() or starts.add(child.started_at) or len(starts) == 3)
    supervisor.stop()
    assert max(starts) - began > 1 + 2


def test_a_torn_file_is_repaired_at_every_start_and_a_damaged_one_is_refused(new_stack):
    stack = new_stack(games=KA, redis_memory="64mb")
    ada = Person(stack.url, "Ada")
    url = start_match([ada, "bot:easy"])
    acknowledged = ada.next_turn(url)
    [file] = stack.data.glob("redis/appendonlydir/*.incr.aof")

    def end_redis_leaving(ending):
        server = stack.child("redis-server")
        server.suspend()
        eventually(lambda: server.status() == psutil.STATUS_STOPPED)
        with file.open("ab") as out:
            out.write(ending)
        server.kill()

    end_redis_leaving(bytes(4096))
    eventually(lambda: "unfinished write" in stack.log.read_text() and answers(f"{stack.url}/readyz"))
    assert stack.store.redis.info()["maxmemory"] == 64 * MB
    stack.kill()
    file.write_bytes(file.read_bytes() + bytes(4096))
    ada = ada.at(stack.start().url)
    assert ada.match(url)["view"] == acknowledged["view"]
    ada.act(acknowledged, "end_turn")
    assert len(list(stack.data.glob("redis/before-repair/*"))) == 2

    end_redis_leaving(bytes(4096) + b"*1\r\n$4\r\nPING\r\n")
    assert stack.popen.wait(90) == 1
    damaged, again = file.read_bytes(), meadhall("serve", "--port", stack.port, "--data", stack.data)
    assert (again.returncode, again.stderr.splitlines()) == (1, stack.log.read_text().splitlines()[-1:])
    assert ("meadhall backup restore" in again.stderr, file.read_bytes()) == (True, damaged)
