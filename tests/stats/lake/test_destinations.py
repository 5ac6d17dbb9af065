"""Places that are wrong, or somebody else's."""

import json
import os

import pytest

from tests.stats.lake.site import duel
from tests.stats.tallies import won


def test_an_empty_archive_and_a_relative_folder_that_others_can_read(plain_site, monkeypatch):
    site, umask = plain_site, os.umask(0o022)
    monkeypatch.chdir(site.folder)
    try:
        assert "0 of 0 files" in site.run(url="parquet").stdout
        site.with_duels(1).update(url="parquet/")
    finally:
        os.umask(umask)
    assert {path.stat().st_mode & 0o777 for path in (site.folder / "parquet").rglob("*")} == {0o644, 0o755}
    site.assert_up_to_date()


def test_a_bad_destination_or_database_is_one_line(plain_site):
    site = plain_site.with_duels(1)
    (site.folder / "file").write_text("mine")
    for url, words in {
        "": "must be s3://BUCKET/PREFIX or",
        "gs://bucket/hall": "must be s3://BUCKET/PREFIX or",
        "s3:/bucket": "must be s3://BUCKET/PREFIX or",
        "~nobody-of-that-name/hall": "must be s3://BUCKET/PREFIX or",
        "s3://key:secret@bucket/hall": "with no host or keys in it",
        "s3://bucket/hall": "MEADHALL_PARQUET_ACCESS_KEY and MEADHALL_PARQUET_SECRET_KEY must be set",
        site.folder / "file": "Not a directory",
        site.folder / "not-mounted/parquet": "No such file or directory",
    }.items():
        assert words in site.refuses(url=url)
    assert "does not exist" in site.refuses(database_url=f"sqlite:///{site.folder}/none.sqlite3")
    assert os.listdir(site.folder) == ["file"]


@pytest.mark.parametrize("name", ["notes.txt", "seats/2025.parquet", "a/b/c/d/e.csv"])
def test_a_folder_with_other_files_is_refused_but_later_ones_are_left_alone(plain_site, name):
    site = plain_site.with_duels(1)
    other = site.folder / "parquet" / name
    other.parent.mkdir(parents=True)
    other.write_text("mine")
    (site.folder / "parquet/.keep").touch()
    assert "holds other files" in site.refuses("--replace")
    other.rename(site.folder / "aside")
    for empty in other.relative_to(site.folder / "parquet").parents[:-1]:
        (site.folder / "parquet" / empty).rmdir()
    site.update()
    other.parent.mkdir(parents=True, exist_ok=True)
    (site.folder / "aside").rename(other)
    assert len(site.update("--replace")) == 4
    assert other.read_text() == "mine"


@pytest.mark.parametrize("is_restored", [True, False])
def test_another_archives_files_are_replaced_only_when_asked(new_site, is_restored):
    first, second = new_site().with_duels(5), new_site().with_duels(2 * is_restored)
    if not is_restored:
        second.archive(*(won("p-cy", "p-bo") for _ in range(6)), duel(7))
    first.update()
    before = first.files()
    assert "another installation's, or a backup was restored" in second.refuses(url=first.url)
    assert first.files() == before
    second.url, second.folder, second.destination = first.url, first.folder, first.destination
    second.update("--replace")
    second.assert_up_to_date()
    assert second.update() == []


def test_a_manifest_that_is_lost_damaged_or_of_a_later_release(plain_site):
    site = plain_site.with_duels(1)
    site.update()
    manifest = site.folder / "parquet/_meadhall.json"
    for harm, words in [(manifest.unlink, "has lost its"), (lambda: manifest.write_bytes(b"\xff{"), "is damaged")]:
        harm()
        assert words in site.refuses()
        assert len(site.update("--replace")) == 4
    manifest.write_text(json.dumps({"format": 2, "files": []}))
    assert "a later release" in site.refuses("--replace")


def test_a_manifest_of_format_1_is_read_and_a_table_that_is_no_longer_kept_goes(plain_site):
    """After going back to an earlier release, a later one's table would keep deleted names for ever."""
    site, later = plain_site.with_duels(1), "chats/game=walhalla/000000001-000000500.parquet"
    site.destination.write(later, [b"PAR1"])
    stored = {"format": 1, "marks": {}, "files": {later: {"fingerprint": "0", "size": 4}}, "complete_at": None}
    site.destination.write("_meadhall.json", [json.dumps(stored).encode()])
    site.update()
    assert later not in site.files()
    site.assert_up_to_date()
