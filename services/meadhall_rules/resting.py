"""Running matches that nobody has touched lately, compressed. Waking one costs far less than replaying its log."""

import zlib
from collections import OrderedDict

from msgspec import Struct

from meadhall.engine import AnyGame
from meadhall.engine.components import ComponentSet
from meadhall.engine.match import Match
from meadhall.engine.packing import pack_match, unpack_match

OVERHEAD_BYTES = 280
"""The id, the entry in the dictionary and the objects around the data."""
_RAW_WINDOW_BITS = -13
_MEMORY_LEVEL = 4


class RestingMatch(Struct, gc=False):
    """Out of the garbage collector's sight, or its pauses would grow with the number of matches."""

    game: AnyGame
    components: ComponentSet
    data: bytes
    announced: int
    is_doubtful: bool


class RestingMatches:
    def __init__(self) -> None:
        self.by_id: OrderedDict[str, RestingMatch] = OrderedDict()
        self.size_bytes = 0
        self._samples: dict[str, bytes] = {}
        """A game's first packed match is the dictionary for its others, which halves their size."""

    def put(self, match: Match, announced: int, is_doubtful: bool) -> None:
        packed = pack_match(match)
        sample = self._samples.setdefault(match.game.id, packed)
        compressor = zlib.compressobj(1, zlib.DEFLATED, _RAW_WINDOW_BITS, _MEMORY_LEVEL, zdict=sample)
        data = compressor.compress(packed) + compressor.flush()
        self.by_id[match.terms.id] = RestingMatch(match.game, match.components, data, announced, is_doubtful)
        self.size_bytes += len(data) + OVERHEAD_BYTES

    def wake(self, match_id: str) -> Match:
        resting = self.drop(match_id)
        packed = zlib.decompressobj(_RAW_WINDOW_BITS, self._samples[resting.game.id]).decompress(resting.data)
        return unpack_match(resting.game, packed, resting.components)

    def drop(self, match_id: str) -> RestingMatch:
        resting = self.by_id.pop(match_id)
        self.size_bytes -= len(resting.data) + OVERHEAD_BYTES
        return resting
