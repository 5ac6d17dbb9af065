import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import duckdb
import pandas
import pytest

from meadhall_stats.charts import CHARTS
from meadhall_stats.exports import formats
from meadhall_stats.exports.columns import COLUMNS, Column
from meadhall_stats.exports.cursor import write_cursor
from tests.stats.history import NAMES
from tests.stats.tallies import KA, WALHALLA
from tests.support.people import problem

DOCS = Path(__file__).parents[3] / "docs"
DUCKDB_TYPES = {
    "text": "VARCHAR",
    "integer": "BIGINT",
    "number": "DOUBLE",
    "boolean": "BOOLEAN",
    "time": "TIMESTAMP WITH TIME ZONE",
}


def rows(hall, name, **query):
    return [json.loads(line) for line in hall.get(f"/exports/{name}", format="ndjson", **query).iter_lines()]


@pytest.mark.parametrize("name", COLUMNS)
def test_the_three_formats_open_in_pandas_and_duckdb_with_the_same_rows(hall, history, name, tmp_path):
    for kind in formats.FORMATS:
        (tmp_path / f"file.{kind}").write_bytes(hall.get(f"/exports/{name}", format=kind, game=WALHALLA).content)
    parquet = pandas.read_parquet(tmp_path / "file.parquet")
    assert set(parquet["match_id"]) == {match.id for match in history.of(WALHALLA)}
    times = [column.name for column in COLUMNS[name] if column.kind == "time"]
    texts = {column.name: str for column in COLUMNS[name] if column.kind == "text"}
    from_csv = pandas.read_csv(
        tmp_path / "file.csv", dtype=texts, keep_default_na=False, na_values=[""], parse_dates=times
    )
    if name == "seats":
        from_csv["name"] = from_csv["name"].str.removeprefix("'")
    from_json = pandas.read_json(tmp_path / "file.ndjson", lines=True, dtype=False)
    from_json = from_json.assign(**{time: pandas.to_datetime(from_json[time]) for time in times})
    for frame in (from_csv, from_json):
        assert plain(frame) == plain(parquet)
    typed = duckdb.sql(f"FROM '{tmp_path}/file.parquet'")
    assert list(zip(typed.columns, map(str, typed.types), strict=True)) == [
        (one, DUCKDB_TYPES[kind]) for one, kind in COLUMNS[name]
    ]
    for kind in ("csv", "ndjson"):
        guessed = duckdb.sql(f"FROM '{tmp_path}/file.{kind}'")
        assert guessed.columns == typed.columns
        assert guessed.aggregate("count(*), sum(number)").fetchall() == [(len(parquet), parquet["number"].sum())]


def plain(frame):
    return (
        frame.round(dict.fromkeys(frame.select_dtypes("float"), 6))
        .astype(object)
        .where(frame.notna(), None)
        .to_dict("list")
    )


def test_names_stay_text(hall):
    table = hall.get("/matches", format="csv").content
    assert table.startswith(b"\xef\xbb\xbf")
    names = {row["name"] for row in csv.DictReader(io.StringIO(table.decode("utf-8-sig")))}
    assert names == {"", "Ada", "'=1+1", "007", '李 "Li", <b>&', "'-'Émile"}
    assert {row["name"] for row in rows(hall, "seats")} == {None, *NAMES}


def test_rows_say_what_was_special_about_a_match(hall, history):
    matches = {row["match_id"]: row for row in rows(hall, "matches")}
    assert matches.keys() == {match.id for match in history.summaries}
    assert [key for key, row in matches.items() if row["seeded"]] == [history.parent_id]
    forks = {key: row["forked_from"] for key, row in matches.items() if row["forked"]}
    assert forks == {history.fork.summary.id: history.parent_id, history.fork_of_private.summary.id: None}
    seats = rows(hall, "seats")
    assert [(row["match_id"], row["seat"]) for row in seats if row["taken_over"]] == [
        (history.taken_over.summary.id, 2)
    ]
    assert all((row["rating_before"] is not None) == row["rated"] for row in seats)
    assert {(row["rating_before"], row["rating_after"]) for row in seats if row["bot"] and row["rated"]} == {
        (1200, 1200)
    }


def test_events_are_those_of_the_records_of_public_matches(hall, history):
    found = rows(hall, "events", game=KA, player=history.ada, since="2026-02-02", until="2026-02-03")
    assert history.private.summary.id not in json.dumps(found)
    exported = [
        {"type": row["type"], **json.loads(row["data"])}
        for row in found
        if row["type"] and row["match_id"] == history.fork.summary.id
    ]
    entries = json.loads(bytes(history.fork.record))["entries"]
    inherited = entries[0]["command"]["origin"]["inherited"]
    assert inherited
    assert exported == [event for entry in entries for event in entry["events"]][inherited:]


def test_an_empty_export_is_still_a_file_with_columns(hall):
    empty = pandas.read_parquet(io.BytesIO(hall.get("/exports/seats", format="parquet", since="2030-01-01").content))
    assert (len(empty), list(empty)) == (0, [column.name for column in COLUMNS["seats"]])
    problem(hall.get("/exports/seats", cursor=write_cursor({KA: 10**6})), 409, "cursor_ahead")


def test_parquet_is_written_a_row_group_at_a_time(monkeypatch):
    monkeypatch.setattr(formats, "ROW_GROUP_BYTES", 800)
    batches = ([[number]] * 100 for number in range(5))
    parts = formats.FORMATS["parquet"].write([Column("value", "integer")], batches)
    first = next(parts)
    assert next(batches) == [[1]] * 100
    assert pandas.read_parquet(io.BytesIO(first + b"".join(parts)))["value"].sum() == 900


@pytest.mark.parametrize("name", COLUMNS)
def test_every_column_is_documented_with_its_type(name):
    section = (DOCS / "exports.md").read_text().split(f"## {name.title()}\n")[1].split("\n## ")[0]
    lines = re.findall(r"^\| (`.+`) \| (\w+) \|", section, re.MULTILINE)
    assert [(column, kind) for names, kind in lines for column in re.findall(r"\w+", names)] == list(COLUMNS[name])


def test_every_chart_is_svg_with_its_figures_or_says_that_there_are_none(hall, history):
    def texts(name, **query):
        reply = hall.get(f"/charts/{name}.svg", player=history.ada if name == "rating" else None, **query)
        assert reply.headers["Content-Type"].startswith("image/svg+xml")
        return [element.text for element in ElementTree.fromstring(reply.content).findall(".//{*}text")]

    for name in CHARTS:
        assert f"`{name}`" in (DOCS / "statistics.md").read_text()
        assert "Nothing to show yet" not in texts(name, game=WALHALLA)
        assert "Nothing to show yet" in texts(name, game=KA, since="2030-01-01")
    assert {text.removesuffix(" ?") for text in texts("leaderboard", game=KA)} >= set(NAMES)
    assert f"n = {len(history.of(KA))}" in texts("sides", game=KA)
