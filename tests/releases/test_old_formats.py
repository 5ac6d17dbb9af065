"""What was stored in the formats between releases still reads, and is still judged the same."""

import json
import lzma
import sqlite3
from contextlib import closing
from functools import partial

import msgspec

from meadhall import formats
from meadhall.engine.records.verification import verify
from meadhall.players.habits import Habits
from meadhall.streams import messages
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tournaments.log import Tournaments
from meadhall_matchmaking.tournaments.standings import standings
from meadhall_stats import archive, seatings
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.migrate import migrate
from tests.releases import capture_schema
from tests.releases.capture_format import CLOCK, FIXTURE, HABITS

STORED = msgspec.json.decode(lzma.decompress(FIXTURE.read_bytes()), type=dict[str, msgspec.Raw])
ARCHIVED = json.loads(lzma.decompress(capture_schema.FIXTURE.read_bytes()))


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


def test_an_archive_of_schema_0002_keeps_its_annulment_and_metadata(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as file:
        file.executescript(ARCHIVED["sql"])
    migrate(url := f"sqlite:///{tmp_path}/old.sqlite")
    database = Database(url)
    database.is_migrated = True
    annulled, seated = (
        database.read(partial(seatings.facts_of, match_ids=[ARCHIVED[name]]))[0] for name in ("annulled", "seated")
    )
    assert (annulled.annulled, json.loads(seated.metadata)) == (True, capture_schema.METADATA)
    assert verify(database.read(lambda connection: archive.record_of(connection, seated.id))).record.id == seated.id
