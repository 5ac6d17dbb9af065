"""Kills, outages and two runs at once, with real processes and a real S3 store."""

import signal

import psycopg
import pytest

from meadhall.destinations.faults import Fault
from meadhall.players.directory import DELETED_NAME
from meadhall_stats.annulments import annul
from meadhall_stats.lake.turns import turn
from meadhall_stats.lake.update import Update
from tests.stats.lake.site import Site, duel
from tests.stats.tallies import KA
from tests.support.seaweed import BUCKET
from tests.support.stack import free_port
from tests.support.waiting import eventually

KEYS = {
    "matches": "number",
    "seats": "number, seat",
    "decisions": "number, version",
    "events": "number, version, position",
}
_DIE_IN_A_FILE = """
import itertools, os, signal
from meadhall_stats.lake import update
whole, files = update.parquet_of, itertools.count(1)

def cut_short(*arguments):
    content = b"".join(whole(*arguments))
    if next(files) == {}:
        yield content[:-4] + bytes(1 << 16)  # more than a buffer holds
        os.kill(os.getpid(), signal.SIGKILL)
    yield content

update.parquet_of = cut_short
"""


@pytest.fixture(params=["folder", "s3"])
def site(request, new_site):
    return new_site(request.getfixturevalue("s3").new_place("parquet") if request.param == "s3" else None)


def assert_readable_with_no_row_twice(site):
    for table, key in KEYS.items():
        assert site.duck(f"SELECT {key} FROM {table} GROUP BY ALL HAVING count(*) > 1") == []


def test_a_killed_run_leaves_whole_files_and_the_next_gives_the_same_bytes_as_an_unbroken_one(site):
    site.with_duels(3).update()
    site.archive(*map(duel, range(4, 8))).account("p-ada", "", revision=2, deleted=True)
    annul(site.database, [duel(3).summary.id])
    for file in (1, 8):
        assert site.start(prelude=_DIE_IN_A_FILE.format(file)).popen.wait(60) == -signal.SIGKILL
        assert_readable_with_no_row_twice(site)
    site.update()
    site.assert_up_to_date()
    assert site.destination.unfinished() == []
    site.update(url=site.folder / "unbroken")
    unbroken = site.folder / "unbroken"
    files = {name: content for name, content in site.files().items() if name.endswith(".parquet")}
    assert files == {str(file.relative_to(unbroken)): file.read_bytes() for file in unbroken.rglob("*.parquet")}


def test_two_runs_take_turns(new_site):
    site = new_site().with_duels(5)
    with turn(site.database, pytest.fail):
        runs = [site.start(log=log) for log in ("first", "second")]
        eventually(lambda: all("Waiting for another run" in run.log.read_text() for run in runs), timeout=60)
        assert site.files() == {}
    assert [run.popen.wait(60) for run in runs] == [0, 0]
    said = sorted(run.log.read_text().partition("up to date: ")[2] for run in runs)
    assert said == ["0 of 9 files written, 0 removed.\n", "9 of 9 files written, 0 removed.\n"]
    site.assert_up_to_date()


def test_a_run_that_has_lost_its_lock_writes_no_more(postgres, tmp_path):
    url = postgres.new_database()
    site = Site(url, tmp_path).with_duels(1)

    def end_the_session(_name):
        with psycopg.connect(url) as other:
            other.execute("""
                SELECT pg_terminate_backend(pid, 5000) FROM pg_locks JOIN pg_database ON oid = database
                WHERE locktype = 'advisory' AND datname = current_database()
            """)

    with pytest.raises(Fault, match="lock in the SQL database was lost"):
        Update(site.database, site.destination, on_written=end_the_session).run()
    assert len(site.files()) == 2


def test_following_takes_in_news_and_waits_out_outages(postgres, tmp_path):
    site = Site(postgres.new_database(), tmp_path).with_duels(1)
    run = site.start("--follow", "--every", "1")

    def has_said(words, times=1):
        eventually(lambda: run.log.read_text().count(words) >= times, timeout=60)

    try:
        has_said("is up to date")
        postgres.stop()
        try:
            has_said("Not updated, and tried again in 1 s")
        finally:
            postgres.start()
        site.archive(duel(2)).account("p-ada", "", revision=2, deleted=True)
        query = "SELECT name FROM seats WHERE seat = 0"
        eventually(lambda: site.duck(query) == [(DELETED_NAME,)] * 2, timeout=60)
        run.popen.terminate()
        assert run.popen.wait(30) == 0
    finally:
        run.kill()


def test_what_is_wrong_with_a_bucket_is_named(s3, postgres, tmp_path):
    site = Site(postgres.new_database(), tmp_path, s3.new_place("parquet")).with_duels(1)
    assert "Check MEADHALL_PARQUET_SECRET_KEY" in site.refuses(parquet_secret_key="wrong")
    assert "Check MEADHALL_PARQUET_ACCESS_KEY" in site.refuses(parquet_access_key="wrong")
    assert "that the bucket exists" in site.refuses(url="s3://no-such-bucket/hall")
    assert "MEADHALL_PARQUET_ENDPOINT" in site.refuses(parquet_endpoint="not a URL")
    assert "Could not connect" in site.refuses(parquet_endpoint=f"http://127.0.0.1:{free_port()}")
    assert "holds other files" in site.refuses(url=f"s3://{BUCKET}")


def test_a_consoles_empty_folder_is_taken_and_an_abandoned_upload_is_cleared(s3, postgres, tmp_path):
    site = Site(postgres.new_database(), tmp_path, s3.new_place("parquet")).with_duels(1)
    prefix = site.url.removeprefix(f"s3://{BUCKET}/")
    s3.client.put_object(Bucket=BUCKET, Key=f"{prefix}/", Body=b"")
    for name in (f"seats/game={KA}/000000001-000010000.parquet", "mine.bin"):
        s3.client.create_multipart_upload(Bucket=BUCKET, Key=f"{prefix}/{name}")
    assert len(site.update()) == 4
    assert [name for name, _ in site.destination.unfinished()] == ["mine.bin"]
