"""What the files hold, and how they follow the archive."""

import json
import os
from collections import Counter, defaultdict

import pandas
from pyarrow import parquet

from meadhall.engine.registry import load_game
from meadhall.moments import now_ms, rfc3339
from meadhall.players.directory import DELETED_NAME
from meadhall_stats.annulments import annul
from meadhall_stats.exports.columns import COLUMNS
from meadhall_stats.lake import update as updating
from meadhall_stats.lake.tables import MATCHES_A_FILE
from meadhall_stats.ledger import ratings
from meadhall_stats.rebuild import Rebuild
from tests.stats.lake.site import NAMES, QUERIES, duel
from tests.stats.tallies import KA, WALHALLA, played, won


def all_text(site):
    """Unpacked, with what each file's footer says of its columns."""
    files = [file for file in (site.folder / "parquet").rglob("*") if file.is_file()]
    return "".join(
        str((parquet.ParquetFile(file).read().to_pydict(), parquet.read_metadata(file).to_dict()))
        if file.suffix == ".parquet"
        else file.read_text()
        for file in files
    )


def test_the_manuals_queries_agree_with_the_views_and_the_records(new_site, history, monkeypatch):
    monkeypatch.undo()  # files of their real size
    site = new_site()
    for player, name in history.names.items():
        site.account(player, name)
    site.archive(*history.public, history.private, history.aborted).update()
    site.assert_up_to_date()
    *of_views, of_decisions, of_events = QUERIES
    assert len(of_views) == 3
    for query in of_views:
        assert site.duck(query) == site.sql(query) != []

    wins, times, matches = defaultdict(list), Counter(), defaultdict(set)
    for tally in (tally for tally in history.public if tally.summary.game == WALHALLA):
        for entry in json.loads(bytes(tally.record))["entries"]:
            if (command := entry["command"])["type"] == "act":
                wins[command["action"]["type"]].append(tally.summary.result.ranks[command["seat"]] == 1)
            for event in entry["events"]:
                times[event["type"]] += 1
                matches[event["type"]].add(tally.summary.id)
    assert site.duck(of_decisions) == [(k, len(v), round(sum(v) / len(v), 6)) for k, v in sorted(wins.items())]
    assert site.duck(of_events) == [(kind, times[kind], len(matches[kind])) for kind in sorted(times)]

    text = all_text(site)
    assert [tally.summary.id in text for tally in (history.fork, history.private, history.aborted)] == [1, 0, 0]
    seats = pandas.read_parquet(site.folder / "parquet/seats")
    assert set(seats) == {column.name for column in COLUMNS["seats"]}
    assert set(seats["game"]) == {KA, WALHALLA}


def test_only_the_last_files_grow_and_a_repeat_writes_nothing(new_site):
    site = new_site().with_duels(5)
    assert len(site.update()) == 2 + 1 + 3 + 3
    began = rfc3339(now_ms())
    assert site.update() == []
    assert json.loads(site.files()["_meadhall.json"])["complete_at"] >= began
    assert site.archive(duel(6)).update() == [("seats", 5), ("matches", 1), ("decisions", 5), ("events", 5)]
    assert site.archive(won("p-ada", "p-bo", private=True)).update() == []
    site.assert_up_to_date()
    assert sorted(name for name in site.files() if name.startswith("seats")) == [
        f"seats/game={KA}/000000001-000000004.parquet",
        f"seats/game={KA}/000000005-000000008.parquet",
    ]


def test_a_deleted_name_leaves_every_file_and_every_draft(new_site):
    site = new_site().with_duels(6)
    site.update()
    first = site.folder / f"parquet/seats/game={KA}/000000001-000000004.parquet"
    first.with_name(f".{first.name}.draft").write_text(NAMES["p-ada"])
    assert all_text(site).count(NAMES["p-ada"]) > 1
    site.account("p-ada", NAMES["p-ada"], revision=2, deleted=True)
    assert site.update() == [("seats", 1)]
    assert NAMES["p-ada"] not in all_text(site)
    assert site.duck("SELECT DISTINCT name FROM seats WHERE player = 'p-ada'") == [(DELETED_NAME,)]


def test_a_name_that_comes_late_or_changes_is_followed(new_site):
    site = new_site().archive(duel(1))
    site.update()
    for revision, name in enumerate(["Ada", "Ida"]):
        site.account("p-ada", name, revision)
        assert site.update() == [("seats", 1)]
        assert site.duck("SELECT name FROM seats ORDER BY seat") == [(name,), (None,)]


def test_a_long_update_turns_to_a_deletion_before_it_goes_on(plain_site, monkeypatch):
    site, written = plain_site.with_duels(5), []

    def delete_meanwhile(name):
        written.append(name.partition("/")[0])
        if written.count("decisions") == 1:
            site.account("p-ada", "", revision=2, deleted=True)

    monkeypatch.setattr(updating, "LOOK_AGAIN_AFTER_S", 0)
    updating.Update(site.database, site.destination, on_written=delete_meanwhile).run()
    assert written == ["seats", "seats", "matches", "decisions", "seats", *["decisions"] * 2, *["events"] * 3]
    site.assert_up_to_date()


def test_an_annulled_match_leaves_every_file_even_that_of_its_fork(new_site):
    site = new_site().with_duels(8).archive(played(["p-bo", "p-cy"], script={2: "resign:0"}, fork_of=duel(1)))
    site.update()
    assert site.duck("SELECT forked_from FROM matches WHERE forked") == [(duel(1).summary.id,)]
    annul(site.database, [duel(1).summary.id, duel(2).summary.id])
    assert site.update() == [("seats", 1), ("matches", 1), ("matches", 9)]
    assert duel(1).summary.id not in all_text(site)
    assert [name for name in site.files() if "000000001-000000002" in name] == []
    site.assert_up_to_date()


def test_a_rebuild_brings_its_new_ratings(new_site, monkeypatch):
    site, first_rating = new_site().with_duels(3), "SELECT rating_before FROM seats WHERE number = 1 AND seat = 0"
    site.update()
    assert site.duck(first_rating) == [(1500,)]
    monkeypatch.setattr(ratings, "NEW_PLAYER", ratings.Skill(1000.0, 250.0))
    Rebuild(site.database, KA, load_game(KA)).run()
    site.update()
    assert site.duck(first_rating) == [(1000,)]
    site.assert_up_to_date()


def test_a_column_of_a_later_release_reaches_the_old_files(plain_site, monkeypatch):
    site = plain_site.with_duels(5)
    with monkeypatch.context() as earlier:
        earlier.setitem(COLUMNS, "seats", tuple(column for column in COLUMNS["seats"] if column.name != "score"))
        site.update()
        assert "score" not in pandas.read_parquet(site.folder / "parquet/seats")
    assert site.update() == [("seats", 1), ("seats", 5)]
    site.assert_up_to_date()


def test_a_file_that_was_lost_or_cut_short_is_written_again(plain_site):
    site = plain_site.with_duels(3)
    site.update()
    before = site.files()
    (site.folder / f"parquet/events/game={KA}/000000003-000000004.parquet").unlink()
    os.truncate(site.folder / f"parquet/seats/game={KA}/000000001-000000004.parquet", 100)
    assert site.update() == [("seats", 1), ("events", 3)]
    assert [name for name, content in site.files().items() if content != before[name]] == ["_meadhall.json"]


def test_each_files_range_is_made_of_whole_blocks():
    assert [size % min(MATCHES_A_FILE.values()) for size in MATCHES_A_FILE.values()] == [0] * 4
