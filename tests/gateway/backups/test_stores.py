"""What `meadhall backup` does to real stores, when things go well and when they do not."""

import os
import random
import time

import pytest
import redis

from meadhall.destinations.s3 import PART_BYTES
from meadhall_gateway.backups import catalog, manifest
from meadhall_gateway.backups.faults import BackupFault
from meadhall_gateway.backups.stores import database
from meadhall_stats.storage.migrate import HEAD, migrate
from tests.gateway.backups.stores import Schedule, Stores, whole_backups
from tests.support.postgres import Postgres
from tests.support.seaweed import BUCKET
from tests.support.stack import Redis, as_environment, free_port
from tests.support.waiting import eventually

DAY_S = 86_400
IN_BOTH = pytest.mark.parametrize("place", ["s3", "folder"], indirect=True)


@pytest.fixture(scope="module")
def postgres():
    server = Postgres()
    yield server.start()
    server.close()


@pytest.fixture
def start_redis():
    started = []

    def start(folder, *options):
        started.append(Redis(folder, "--repl-diskless-sync-delay", "0", *options))
        return started[-1].start()

    yield start
    for server in started:
        server.kill()


@pytest.fixture
def place(request, tmp_path):
    if getattr(request, "param", "folder") == "s3":
        return request.getfixturevalue("s3").new_place()
    return {"backup_url": tmp_path / "backups"}


@pytest.fixture
def live(place, postgres, start_redis, tmp_path):
    stores = Stores(place, postgres.new_database(), start_redis(tmp_path).url)
    migrate(stores.database_url)
    stores.add_player("Ada")
    stores.redis = redis.Redis.from_url(stores.settings["redis_url"])
    stores.redis.set("card", "hidden")
    return stores


@pytest.fixture
def new(place, postgres):
    return Stores(place, postgres.new_database())


@pytest.fixture
def volume(tmp_path):
    (folder := tmp_path / "volumes/redis").mkdir(parents=True)
    return folder


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def rewrite(destination, name, change):
    destination.write(name, [change(b"".join(destination.read(name)))])


def flipped(data):
    return data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]


def copy(destination, backup_id, moment):
    """As if it had been made then."""
    for name in [name for name in destination.sizes() if name.startswith(backup_id)]:
        destination.write(name.replace(backup_id, catalog.id_at(moment)), destination.read(name))
    return catalog.id_at(moment)


def ids(destination):
    return [backup.id for backup in catalog.backups_in(destination)]


@pytest.mark.parametrize(("place", "diskless"), [("s3", "yes"), ("folder", "no")], indirect=["place"])
def test_more_than_one_part_comes_back_byte_for_byte(live, new, volume, start_redis, diskless):
    noise = random.Random(1).randbytes(PART_BYTES + 5000)
    live.redis.config_set("repl-diskless-sync", diskless)
    live.redis.set("noise", noise)
    live.sql("INSERT INTO outbox (message) VALUES (%s), ('')", noise[:300_000])
    live.add_player("Þóra\t\\")
    live.create()

    assert "Restored SQL and Redis" in new.succeeds("restore", "--volumes", volume.parent, "--owner", "999:998")
    assert new.players() == ["Ada", "Þóra\t\\"]
    assert new.sql("SELECT * FROM outbox") == [(1, noise[:300_000]), (2, b"")]
    assert new.sql("INSERT INTO outbox (message) VALUES ('') RETURNING id") == [(3,)]
    if os.geteuid() == 0:
        assert {(path.stat().st_uid, path.stat().st_gid) for path in [volume, *volume.rglob("*")]} == {(999, 998)}
    restored = redis.Redis.from_url(start_redis(volume, "--appendonly", "yes").url)
    assert restored.mget("card", "noise") == [b"hidden", noise]


def test_data_is_replaced_only_when_told_and_never_under_a_running_redis(live, new, volume):
    first = live.create()
    live.add_player("Bo")
    live.create()
    restore = ("restore", "--volumes", volume.parent)
    assert "Redis is running" in live.refuses(*restore, "--replace")
    new.succeeds(*restore)
    before = files_in(volume)
    assert f"data in the SQL database and {volume}" in new.refuses(*restore, first)
    assert (new.players(), files_in(volume)) == (["Ada", "Bo"], before)

    assert "SQL alone" in live.succeeds(*restore, first, "--sql-only", "--replace")
    assert (live.players(), files_in(volume)) == (["Ada"], before)
    new.succeeds(*restore, first, "--replace")
    assert new.players() == ["Ada"]
    (kept,) = volume.glob("replaced-*")
    assert list(files_in(kept).values()) == list(before.values())


@pytest.mark.parametrize(
    ("file", "change", "cause"),
    [
        ("redis-1.rdb.zst", flipped, "redis-1.rdb.zst does not match its checksum"),
        ("sql-variants.copy.zst", flipped, "sql-variants.copy.zst does not match its checksum"),
        ("sql-accounts.copy.zst", lambda data: bytes(len(data)), "sql-accounts.copy.zst does not match its checksum"),
        ("sql-accounts.copy.zst", lambda data: data[:-1], "has the wrong size"),
        (manifest.NAME, lambda data: data.replace(b'"outbox"', b'"outboy"'), "does not match its checksum"),
        (manifest.NAME, lambda data: data[:50], "cannot be read"),
        (manifest.NAME, lambda data: data.replace(b'"format":1', b'"format":2'), "newer release"),
    ],
)
def test_a_damaged_backup_changes_nothing(live, volume, file, change, cause):
    rewrite(live.destination, f"{live.create()}/{file}", change)
    live.add_player("Bo")
    (volume / "appendonlydir").mkdir()
    (volume / "appendonlydir/log").write_text("today's")
    before, stopped = files_in(volume), f"redis://127.0.0.1:{free_port()}/0"
    assert cause in live.refuses("restore", "--volumes", volume.parent, "--replace", redis_url=stopped)
    assert (live.players(), files_in(volume)) == (["Ada", "Bo"], before)


@IN_BOTH
def test_what_never_finished_does_not_count_and_is_cleared(live, new, place, request):
    destination, whole = live.destination, live.create()
    partial = copy(destination, whole, time.time())
    destination.delete(f"{partial}/{manifest.NAME}")
    destination.write("notes/mine.txt", [b"not a backup"])
    if "backup_endpoint" in place:
        key = f"{destination.url.removeprefix(f's3://{BUCKET}/')}/{partial}/redis-2.rdb.zst"
        request.getfixturevalue("s3").client.create_multipart_upload(Bucket=BUCKET, Key=key)
    else:
        (place["backup_url"] / partial / "redis-2.rdb.zst.draft").write_text("half")
    assert len(destination.unfinished()) == 1

    assert "it has not finished" in new.succeeds("list").splitlines()[1]
    assert "it has not finished" in new.refuses("restore", partial, "--sql-only")
    assert whole in new.succeeds("restore", "--sql-only")
    assert [whole, live.create()] == ids(destination)
    assert (destination.unfinished(), "notes/mine.txt" in destination.sizes()) == ([], True)


@pytest.mark.parametrize("place", ["s3"], indirect=True)
def test_an_upload_whose_source_fails_leaves_nothing(new):
    def failing():
        yield bytes(PART_BYTES + 1)
        assert len(new.destination.unfinished()) == 1
        raise BackupFault("gone")

    with pytest.raises(BackupFault, match="gone"):
        new.destination.write("some/file", failing())
    assert (new.destination.unfinished(), new.destination.sizes()) == ([], {})


def test_leftovers_that_cannot_be_cleared_stop_no_backup(live, place):
    (place["backup_url"] / catalog.id_at(time.time() - 60) / "no-file").mkdir(parents=True)
    assert "could not be cleared" in live.run("create").stderr
    assert len(whole_backups(live.destination)) == 1


def test_a_database_of_another_revision_is_saved_and_replaced(live):
    live.sql("ALTER TABLE accounts ADD later TEXT; UPDATE alembic_version SET version_num = '9999'")
    live.create()
    assert "newer release" in live.refuses("restore", "--sql-only", "--replace")
    live.sql("UPDATE alembic_version SET version_num = '0000'")
    live.succeeds("restore", "--sql-only", "--replace")
    assert live.sql("SELECT * FROM accounts, alembic_version") == [("p-Ada", 1, 0, "Ada", False, False, False, HEAD)]


@IN_BOTH
def test_a_day_of_backups_is_kept_and_then_one_a_day(live):
    made, now = live.create(), time.time()
    noon = now // DAY_S * DAY_S - 2.5 * DAY_S
    moments = [now - 7.1 * DAY_S, noon - 3600, noon, now - 7200, now - 3600]
    _too_old, _thinned, *kept = [copy(live.destination, made, moment) for moment in moments]
    assert [*kept, made, live.create()] == ids(live.destination)


def test_the_only_good_backup_outlives_its_retention(live, tmp_path):
    destination, made = live.destination, live.create()
    _older, good, rotten = [copy(destination, made, time.time() - days * DAY_S) for days in (30, 20, 10)]
    rewrite(destination, f"{rotten}/redis-1.rdb.zst", flipped)
    destination.delete(f"{made}/{manifest.NAME}")
    live.redis.execute_command("ACL SETUSER default -sync")
    with Schedule(live, tmp_path, backup_interval_s=1) as schedule:
        eventually(lambda: schedule.log.read_text().count("the backup failed") >= 2)
        eventually(lambda: ids(destination) == [good])


def test_an_empty_installation_does_not_displace_the_backups_of_a_full_one(live, new):
    made = live.create()
    assert "no tables yet" in new.refuses("create", backup_redis="off", backup_url=f"{live.destination.url}2")
    migrate(new.database_url)
    assert "This installation is empty" in new.refuses("create", backup_redis="off")
    assert ids(live.destination) == [made]


def test_a_redis_that_refuses_snapshots_leaves_sql_alone_to_be_saved(live, new):
    live.redis.execute_command("ACL SETUSER default -sync -psync -replconf")
    assert "set MEADHALL_BACKUP_REDIS=off" in live.refuses("create")
    assert live.destination.sizes() == {}
    live.create(backup_redis="off")
    assert "PostgreSQL alone; players: 1" in live.succeeds("list")
    assert "Restored SQL alone" in new.succeeds("restore")
    assert new.players() == ["Ada"]


def test_two_never_run_at_once(live):
    with database.locked(as_environment(live.settings)):
        assert "Another backup or restore" in live.refuses("create")
    eventually(lambda: live.run("create").exit_code == 0)


@pytest.mark.parametrize("place", ["s3"], indirect=True)
def test_a_wrong_setting_is_named_in_one_line(live):
    nowhere = f"127.0.0.1:{free_port()}"
    for settings, named in [
        ({"backup_secret_key": "wrong"}, "Check MEADHALL_BACKUP_SECRET_KEY"),
        ({"backup_access_key": "nobody"}, "Check MEADHALL_BACKUP_ACCESS_KEY"),
        ({"backup_secret_key": ""}, "MEADHALL_BACKUP_SECRET_KEY must be set"),
        ({"backup_url": ""}, "MEADHALL_BACKUP_URL must be set"),
        ({"backup_url": "s3://no-such-bucket"}, "that the bucket exists"),
        ({"backup_url": "ftp://backups"}, "MEADHALL_BACKUP_URL must be"),
        ({"backup_url": "/dev/null/backups"}, "(MEADHALL_BACKUP_URL): Not a directory"),
        ({"backup_endpoint": nowhere}, "MEADHALL_BACKUP_ENDPOINT"),
        ({"backup_endpoint": f"http://{nowhere}"}, "Could not connect"),
        ({"backup_keep_days": 0}, "MEADHALL_BACKUP_KEEP_DAYS is wrong"),
        ({"redis_url": f"redis://{nowhere}"}, "Cannot take a snapshot of Redis"),
        ({"database_url": f"postgresql://a:b@{nowhere}/c"}, "Cannot use the SQL database"),
    ]:
        assert named in live.refuses("create", **settings)
    assert "has no backup" in live.refuses("restore")


def test_the_schedule_retries_and_neither_a_twin_nor_a_restart_backs_up_again(live, tmp_path):
    live.redis.execute_command("ACL SETUSER default -sync")
    with Schedule(live, tmp_path) as first, Schedule(live, tmp_path) as twin:
        eventually(lambda: "Redis refuses to give a snapshot" in first.log.read_text())
        assert (first.gauge("last_success_timestamp"), first.gauge("interval")) == (0, 3600)
        live.redis.execute_command("ACL SETUSER default +sync")
        eventually(lambda: first.gauge("last_success_timestamp") and twin.gauge("last_success_timestamp"), 90)
        (made,) = catalog.backups_in(live.destination)
        assert first.stop() == 0
        first.start()
        assert eventually(lambda: first.gauge("last_success_timestamp")) == made.started_at
    assert ids(live.destination) == [made.id]


def test_a_backup_from_the_future_holds_up_no_other(live, tmp_path):
    made = live.create()
    copy(live.destination, made, time.time() + DAY_S)
    live.destination.delete(f"{made}/{manifest.NAME}")
    with Schedule(live, tmp_path) as schedule:
        moment = eventually(lambda: schedule.gauge("last_success_timestamp"))
    assert [backup.started_at == moment for backup in whole_backups(live.destination)] == [True, False]
