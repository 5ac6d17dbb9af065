"""`repair.sh` on files that a real Redis wrote."""

import os
import random
import re
import shutil
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
import redis

from meadhall_gateway.serve import programs
from tests.support.stack import Redis
from tests.support.waiting import eventually

SCRIPT = Path(__file__).parents[3] / "deploy/redis/repair.sh"
DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
DAY_S = 86_400
VALUES = [b"plain", b"", b"\0" * 40, b"ends in zeros\0\0", b"\r\n\0\r\n", b"_~\n$3\r\n", b"EXEC", bytes(range(256))]


def shell(folder, *command, **options):
    path = f"{programs.bin_folder('redis-server')}:{os.defpath}"
    return subprocess.run(["sh", *command], cwd=folder, env={"PATH": path}, capture_output=True, text=True, **options)


def repair(folder, *arguments):
    return shell(folder, SCRIPT, *arguments)


def last_file(folder):
    return max(folder.glob("appendonlydir/*.incr.aof"))


def contents(folder):
    return {file: file.read_bytes() for file in folder.glob("*/*")}


def keys_after_a_start(folder):
    server = Redis(folder, *DURABLE).start()
    try:
        return set(redis.Redis.from_url(server.url).keys())
    finally:
        server.kill()


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """A base, and then commands and transactions. `ends` has the file's size as each was acknowledged."""
    folder = tmp_path_factory.mktemp("written")
    server = Redis(folder, *DURABLE).start()
    try:
        client = redis.Redis.from_url(server.url)
        client.set("in the base", random.Random(0).randbytes(500))
        client.bgrewriteaof()
        eventually(lambda: len(list(folder.glob("appendonlydir/*.2.*"))) == 2 and not list(folder.glob("*/*.1.*")))
        client.set("first", 1)
        whole = last_file(folder).read_bytes()
        ends = [0, whole.index(b"*3"), len(whole)]  # it begins with a SELECT
        for number, value in enumerate(VALUES):
            for write in (
                lambda key, value: client.set(key, value),
                lambda key, value: client.pipeline().set(key, value).rpush("list", value, value).execute(),
            ):
                write(f"key {number} {len(ends)}", value)
                ends.append(last_file(folder).stat().st_size)
        keys = set(client.keys())
    finally:
        server.kill()
    return SimpleNamespace(folder=folder, whole=last_file(folder).read_bytes(), ends=ends, keys=keys)


@pytest.fixture
def folder(written, tmp_path):
    shutil.copytree(written.folder / "appendonlydir", tmp_path / "the data/appendonlydir")
    return tmp_path / "the data"


def assert_refused(folder):
    before, done = contents(folder), repair(folder)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert "meadhall backup restore" in done.stderr
    assert contents(folder) == before
    return done.stderr


def test_sound_files_and_an_empty_folder_are_left_alone(folder, tmp_path):
    before = contents(folder)
    assert [(done.returncode, done.stderr) for done in (repair(folder), repair(tmp_path))] == [(0, "")] * 2
    assert contents(folder) == before


def test_redis_starts_again_with_all_that_it_acknowledged_and_a_copy_is_kept(written, folder):
    torn = written.whole + b"*1\r\n$5\r\nMULTI\r\n*2\r\n$3\r\nDEL\r\n$5\r\nfirst\r\n*1\r\n$4\r\nEX" + bytes(4096)
    last_file(folder).write_bytes(torn)
    with pytest.raises(AssertionError, match="reading the append only file"):
        keys_after_a_start(folder)
    done = repair(folder)
    [copy] = folder.glob("before-repair/*")
    assert (done.returncode, copy.read_bytes(), copy.stat().st_mode & 0o777) == (0, torn, 0o600)
    assert str(copy) in done.stderr
    assert keys_after_a_start(folder) == written.keys


def test_wherever_a_write_is_torn_exactly_the_acknowledged_ones_stay(written, folder):
    choices, whole = random.Random(14), written.whole
    near_ends = [end - back for end in written.ends[7:9] for back in range(4)]
    for cut in [0, *near_ends, *choices.sample(range(len(whole)), 60)]:
        to_next_end = min(end for end in written.ends if end > cut) - cut
        zeros = choices.choice([0, 1, 2, to_next_end, 4096 - cut % 4096, 70_000])
        last_file(folder).write_bytes(whole[:cut] + bytes(zeros))
        done = repair(folder)
        assert done.returncode == 0, (cut, zeros, done.stderr)
        assert last_file(folder).read_bytes() == whole[: max(end for end in written.ends if end <= cut)], (cut, zeros)


def test_wherever_zeros_or_garbage_come_before_sound_data_nothing_is_cut(written, folder):
    choices, whole = random.Random(14), written.whole
    # Redis keeps no checksum of this file, so the damage must reach beyond a value to be seen.
    line_ends = [found.start() for found in re.finditer(rb"\r\n(?=\*\d|\$\d+\r\n\w)", whole[: written.ends[-3]])]
    for at in choices.sample(line_ends, 30):
        start = max(0, at - choices.randrange(30))
        damage = choices.choice([bytes, choices.randbytes])(at + 2 - start + choices.randrange(30))
        torn_too = bytes(choices.choice([0, 512]))
        last_file(folder).write_bytes(whole[:start] + damage + whole[start + len(damage) :] + torn_too)
        assert_refused(folder)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: whole.replace(b"$5\r\nplain", b"$99999\r\nplain", 1),
        lambda whole: whole.replace(b"*1\r\n$4\r\nEXEC\r\n", b"", 1),
        lambda whole: whole + b"garbage",
        lambda whole: whole + bytes(100) + b"x",
    ],
    ids=["a length", "a lost EXEC", "garbage", "zeros and more"],
)
def test_other_damage_is_refused_and_the_advice_for_accepting_the_loss_works(written, folder, spoil):
    last_file(folder).write_bytes(spoil(written.whole))
    advice = re.findall(r"`(.*?)`", assert_refused(folder))[-1]
    assert shell(folder, "-c", advice, input="y\n").returncode == 0
    assert repair(folder).returncode == 0
    assert {b"in the base", b"first"} <= keys_after_a_start(folder)


@pytest.mark.parametrize("name", ["*.base.rdb", "*.manifest"])
@pytest.mark.parametrize("is_gone", [False, True])
def test_a_damaged_base_or_manifest_is_refused_even_with_a_torn_end(written, folder, name, is_gone):
    last_file(folder).write_bytes(written.whole + bytes(100))
    [file] = folder.glob(f"appendonlydir/{name}")
    file.write_bytes(file.read_bytes()[:-100] + bytes(50) + file.read_bytes()[-50:])
    if is_gone:
        file.unlink()
    assert_refused(folder)


def test_only_the_last_file_may_be_cut(written, folder):
    last_file(folder).write_bytes(written.whole + bytes(100))
    (folder / "appendonlydir/appendonly.aof.3.incr.aof").write_bytes(written.whole)
    with (folder / "appendonlydir/appendonly.aof.manifest").open("a") as manifest:
        manifest.write("file appendonly.aof.3.incr.aof seq 3 type i\n")
    assert_refused(folder)


def test_large_files_are_read_only_if_they_end_badly_or_redis_did_not_take_them(written, folder):
    size = 40 << 20
    large = b"*3\r\n$3\r\nSET\r\n$1\r\nk\r\n$%d\r\n%s\r\n" % (size, b"v" * size)
    last_file(folder).write_bytes(large + bytes(100))
    assert (repair(folder).returncode, last_file(folder).stat().st_size) == (0, len(large))
    last_file(folder).write_bytes(large + bytes(100) + written.whole)
    assert repair(folder).returncode == 0  # so it was not read
    with pytest.raises(AssertionError, match="Bad file format"):
        keys_after_a_start(folder)
    assert_refused(folder)


def test_without_room_for_a_copy_nothing_is_cut(written, folder):
    last_file(folder).write_bytes(written.whole + bytes(100))
    before, done = contents(folder), shell(folder, "-c", f"ulimit -f 0; sh '{SCRIPT}'")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert contents(folder) == before


@pytest.mark.parametrize("arguments", [(), ("--tidy",)])
def test_copies_go_after_seven_days(written, folder, arguments):
    for _ in range(2):
        last_file(folder).write_bytes(written.whole + bytes(100))
        repair(folder)
    older, newer = folder.glob("before-repair/*")
    for copy, days in ((older, 7.1), (newer, 6.9)):
        os.utime(copy, (time.time() - days * DAY_S,) * 2)
    assert repair(folder, *arguments).returncode == 0
    assert list(folder.glob("before-repair/*")) == [newer]
