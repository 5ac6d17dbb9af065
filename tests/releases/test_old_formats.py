"""What was stored in format 2 still reads, and is still judged the same."""

import lzma

import msgspec

from meadhall import formats
from meadhall.engine.records.verification import verify
from meadhall.players.habits import Habits
from meadhall.streams import messages
from tests.releases.capture_format import CLOCK, FIXTURE, HABITS

STORED = msgspec.json.decode(lzma.decompress(FIXTURE.read_bytes()), type=dict[str, msgspec.Raw])


def test_a_record_with_all_of_slow_play_verifies():
    record = bytes(STORED["record"])
    for feature in (b'"per_turn":true', b'"no_undo":true', b'"type":"away"', b'"auto":true'):
        assert feature in record
    assert verify(record).record.result.reason == "timeout"


def test_the_message_and_the_habits_read_as_they_were_meant():
    arranged = messages.decode(bytes(STORED["arranged"]))
    assert (arranged.format, arranged.clock, arranged.no_undo, arranged.no_away) == (2, CLOCK, True, True)
    assert formats.read(bytes(STORED["habits"]), Habits) == HABITS
