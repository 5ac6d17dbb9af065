"""Matches held in memory. Only a cache: any process can serve any match from its log."""

from collections import OrderedDict
from contextlib import AbstractContextManager

import structlog

from meadhall.engine import AnyGame
from meadhall.streams import keys
from meadhall_rules.storage.cached_match import CachedMatch
from meadhall_rules.storage.compressed_cache import CompressedCache
from meadhall_rules.storage.match_store import MatchStore, no_such_match

WEIGHT_BYTES = 250
BASE_WEIGHT = 40
"""What a match weighs beside its versions, unless it is compressed."""
ARCHIVED_VERSION_WEIGHT = 5
LEAST_UNPACKED_SHARE = 0.1
SPARE_WEIGHT = 50 * BASE_WEIGHT
"""Packing many matches in a row costs less for each than packing one between moves."""
MOST_SHORT_STAYS = 200
"""How many matches may be on probation."""

log = structlog.get_logger()


class MatchCache:
    """When it is full, the matches untouched for longest are compressed, and at last dropped.

    A match that was compressed long ago is unpacked only on probation: it is soon packed again, so it pushes no busy
    match out. If it is then wanted again shortly, it stays. A match's weight is its size, in `WEIGHT_BYTES`.
    """

    def __init__(self, match_store: MatchStore, most_weight: int) -> None:
        self._match_store, self._most_weight = match_store, most_weight
        self._unpacked: OrderedDict[str, CachedMatch] = OrderedDict()
        self._compressed = CompressedCache()
        self._on_probation: list[str] = []
        self._weight = 0

    def __len__(self) -> int:
        return len(self._unpacked) + len(self._compressed.by_id)

    @property
    def weight(self) -> int:
        return self._weight + self._compressed.size_bytes // WEIGHT_BYTES

    def holding(self, game: AnyGame, match_id: str) -> AbstractContextManager[CachedMatch]:
        """Takes the match's lock. Its moves wait meanwhile, so do inside only what a move would have to wait for."""
        return _Holding(self, game, match_id)

    def note_announced(self, match_id: str, version: int) -> bool:
        """Whether this is news here, rather than the echo of our own append."""
        held = self._unpacked.get(match_id) or self._compressed.by_id.get(match_id)
        if held is None:
            return True
        is_news = version > held.announced
        held.announced = max(held.announced, version)
        return is_news

    def mark_all_stale(self) -> None:
        """Announcements may have been missed, so each match looks at its log when it is next used."""
        for cached in self._unpacked.values():
            cached.is_doubtful = True
        for compressed in self._compressed.by_id.values():
            compressed.is_doubtful = True

    def _find(self, game: AnyGame, match_id: str) -> CachedMatch:
        cached = self._unpacked.get(match_id)
        if cached is not None and cached.game is game:
            self._unpacked.move_to_end(match_id)
            return cached
        compressed = self._compressed.by_id.get(match_id)
        is_of_another_game = (cached and cached.loaded) or (compressed and compressed.game is not game)
        if is_of_another_game or not keys.is_match_id(match_id):
            raise no_such_match()
        # An empty entry under another game comes from a request that named the wrong game, and is replaced.
        self._weight -= cached.weight if cached else 0
        cached = self._unpacked[match_id] = CachedMatch(self._match_store, game, match_id)
        if compressed is not None:
            cached.announced, cached.is_doubtful = compressed.announced, compressed.is_doubtful
            if self._compressed.put_since(compressed) > len(self._unpacked):
                self._on_probation.append(match_id)
            try:
                cached.loaded = self._compressed.take(match_id)
            except Exception:
                log.exception("a compressed match cannot be unpacked, and is replayed", match=match_id)
        return cached

    def _weigh(self, cached: CachedMatch) -> None:
        if self._unpacked.get(cached.id) is not cached:
            return
        if cached.loaded is None and not cached.users:  # there is no such match, or it cannot be read
            self._weight -= self._unpacked.pop(cached.id).weight
            return
        versions = 0 if cached.loaded is None else cached.loaded.version
        weight = BASE_WEIGHT + versions * (1 if cached.archived is None else ARCHIVED_VERSION_WEIGHT)
        is_heavier = weight > cached.weight
        self._weight += weight - cached.weight
        cached.weight = weight
        if len(self._on_probation) > MOST_SHORT_STAYS:
            self._end_probation()
        if is_heavier and self.weight > self._most_weight:
            self._make_room()

    def _end_probation(self) -> None:
        leaving = self._on_probation[: MOST_SHORT_STAYS // 4]
        del self._on_probation[: len(leaving)]
        for match_id in leaving:
            if (cached := self._unpacked.get(match_id)) is not None and not cached.users:
                self._compress(self._unpacked.pop(match_id))

    def _make_room(self) -> None:
        enough = self._most_weight - min(SPARE_WEIGHT, self._most_weight // 100)
        while self.weight > enough:
            if self._compressed.by_id and self._weight <= self._most_weight * LEAST_UNPACKED_SHARE:
                self._compressed.drop(next(iter(self._compressed.by_id)))
            else:
                self._compress(self._unpacked.popitem(last=False)[1])

    def _compress(self, cached: CachedMatch) -> None:
        self._weight -= cached.weight
        # A match in use may hold a change that is not stored. Dropping it does no harm: the append checks the version.
        if cached.loaded is not None and cached.loaded.result is None and not cached.users:
            try:
                self._compressed.put(cached.loaded, cached.announced, cached.is_doubtful)
            except Exception:
                log.exception("a match cannot be packed, and is dropped", match=cached.id)


class _Holding:
    """Not a `contextmanager`, whose generator costs too much on every move and for every listener."""

    __slots__ = ("_cache", "_cached", "_game", "_match_id")

    def __init__(self, cache: MatchCache, game: AnyGame, match_id: str) -> None:
        self._cache, self._game, self._match_id = cache, game, match_id

    def __enter__(self) -> CachedMatch:
        cached = self._cached = self._cache._find(self._game, self._match_id)
        cached.users += 1
        cached.lock.acquire()
        return cached

    def __exit__(self, *_: object) -> None:
        cached = self._cached
        cached.lock.release()
        cached.users -= 1
        if cached.loaded is None or cached.archived or cached.weight != BASE_WEIGHT + cached.loaded.version:
            self._cache._weigh(cached)
