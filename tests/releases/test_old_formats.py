"""What was stored in the formats between releases still reads, and is still judged the same."""

import json
import lzma
import sqlite3
from contextlib import closing
from functools import partial

import msgspec
import numpy
import pytest

from meadhall import formats
from meadhall.engine.records.verification import verify
from meadhall.engine.registry import load_game
from meadhall.players.habits import Habits
from meadhall.streams import messages
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tournaments.log import Tournaments
from meadhall_matchmaking.tournaments.standings import standings
from meadhall_stats import archive, rebuild, seatings
from meadhall_stats.questions import balance
from meadhall_stats.selection import Filters
from meadhall_stats.sheets.packing import Adder
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import HEAD, migrate
from tests.releases import capture_schema
from tests.releases.capture_format import CLOCK, FIXTURE, HABITS
from tests.support.people import KA

STORED = msgspec.json.decode(lzma.decompress(FIXTURE.read_bytes()), type=dict[str, msgspec.Raw])
ARCHIVES = {file.name[7:11]: json.loads(lzma.decompress(file.read_bytes())) for file in capture_schema.FIXTURES}
ARCHIVED = ARCHIVES["0002"]
RATINGS = "SELECT player, rating, deviation, rated_matches, played, wins FROM ratings ORDER BY player"


def test_a_record_with_all_of_slow_play_verifies():
    record = bytes(STORED["record"])
    for feature in (b'"per_turn":true', b'"no_undo":true', b'"type":"away"', b'"auto":true'):
        assert feature in record
    assert verify(record).record.result.reason == "timeout"


def test_the_message_and_the_habits_read_as_they_were_meant():
    arranged = messages.decode(bytes(STORED["arranged"]))
    assert (arranged.format, arranged.clock, arranged.no_undo, arranged.no_away) == (2, CLOCK, True, True)
    assert formats.read(bytes(STORED["habits"]), Habits) == HABITS


def test_a_tournaments_log_gives_the_same_standings(store):
    store.redis.rpush(lobby_keys.tournament("n-old"), *ARCHIVED["tournament"])
    found = {one.player: one.points for one in standings(Tournaments(Lobby(store)).load("n-old"))}
    assert [found[player] for player in ARCHIVED["players"]] == [2 + 1, 0.5 + 1, 0.5 + 1]  # each had a bye


@pytest.fixture(params=ARCHIVES)
def old(request, tmp_path):
    """The fixture's notes, its standings as they were stored, and its database once migrated and filled in."""
    notes = ARCHIVES[request.param]
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as file:
        file.executescript(notes["sql"])
        ratings = file.execute(RATINGS).fetchall()
    migrate(url := f"sqlite:///{tmp_path}/old.sqlite")
    database = Database(url)
    database.is_migrated = True
    rebuild.fill_in(database)
    yield notes, ratings, database
    database.engine.dispose()


def rows_of(database, query):
    return database.read(lambda connection: connection.exec_driver_sql(query).all())


def test_the_present_schema_has_its_fixture():
    assert HEAD in ARCHIVES


def test_an_archive_keeps_its_annulment_and_metadata(old):
    notes, _, database = old
    annulled, seated = (
        database.read(partial(seatings.facts_of, match_ids=[notes[name]]))[0] for name in ("annulled", "seated")
    )
    assert (annulled.annulled, json.loads(seated.metadata)) == (True, capture_schema.METADATA)
    assert verify(database.read(lambda connection: archive.record_of(connection, seated.id))).record.id == seated.id


def test_an_archive_keeps_its_ratings_and_has_the_new_figures_also_after_a_rebuild(old):
    notes, ratings, database = old
    for _ in range(2):
        assert rows_of(database, RATINGS) == ratings
        with_events = {row.match_id for row in rows_of(database, "SELECT match_id FROM events")}
        assert with_events == {row.match_id for row in rows_of(database, "SELECT match_id FROM matches")}
        assert (notes["seated"] in with_events, notes["annulled"] in with_events) == (True, False)
        assert balance.side_groups(database, Filters(min_rating=0))[0].matches >= 3
        rebuild.Rebuild(database, KA, load_game(KA)).run()


def test_a_stored_sheet_still_adds_up():
    adder = Adder()
    adder.add(bytes.fromhex(ARCHIVES["0003"]["sheet"]), numpy.array([True, True, False]))
    assert dict(adder.sums()) == {"a": [2, -298, 90_004], "b": [2**70]}
