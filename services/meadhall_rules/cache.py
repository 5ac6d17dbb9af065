"""Matches held in memory. Only a cache: any process can serve any match from its log."""

from collections import OrderedDict
from contextlib import AbstractContextManager

import structlog

from meadhall.engine import AnyGame
from meadhall.streams import keys
from meadhall_rules.resting import RestingMatches
from meadhall_rules.shelf import Shelf, no_such_match
from meadhall_rules.slot import RECENT_ENTRIES as RECENT_ENTRIES
from meadhall_rules.slot import REPLAYS as REPLAYS
from meadhall_rules.slot import UNREADABLE as UNREADABLE
from meadhall_rules.slot import Slot as Slot

WEIGHT_BYTES = 250
BASE_WEIGHT = 40
"""What a match weighs beside its versions, unless it rests."""
ARCHIVED_VERSION_WEIGHT = 5
LEAST_AWAKE_SHARE = 0.1
SPARE_WEIGHT = 50 * BASE_WEIGHT
"""Packing many matches in a row costs less for each than packing one between moves."""
MOST_VISITORS = 200

log = structlog.get_logger()


class MatchCache:
    """When it is full, the matches untouched for longest are put to rest, and at last dropped.

    A match woken from a long rest is only a visitor, and soon rests again. So it pushes no busy match out, and is
    packed while the processor's cache still holds it. If it is then wanted again shortly, it stays.
    """

    def __init__(self, shelf: Shelf, most_weight: int) -> None:
        self._shelf, self._most_weight = shelf, most_weight
        self._slots: OrderedDict[str, Slot] = OrderedDict()
        self._resting = RestingMatches()
        self._visitors: list[str] = []
        self._weight = 0

    def __len__(self) -> int:
        return len(self._slots) + len(self._resting.by_id)

    @property
    def weight(self) -> int:
        return self._weight + self._resting.size_bytes // WEIGHT_BYTES

    def holding(self, game: AnyGame, match_id: str) -> AbstractContextManager[Slot]:
        return _Holding(self, game, match_id)

    def note_announced(self, match_id: str, version: int) -> bool:
        """Whether this is news here, rather than the echo of our own append."""
        held = self._slots.get(match_id) or self._resting.by_id.get(match_id)
        if held is None:
            return True
        is_news = version > held.announced
        held.announced = max(held.announced, version)
        return is_news

    def doubt_all(self) -> None:
        for slot in self._slots.values():
            slot.is_doubtful = True
        for resting in self._resting.by_id.values():
            resting.is_doubtful = True

    def _find(self, game: AnyGame, match_id: str) -> Slot:
        slot = self._slots.get(match_id)
        if slot is not None and slot.game is game:
            self._slots.move_to_end(match_id)
            return slot
        resting = self._resting.by_id.get(match_id)
        is_of_another_game = (slot and slot.loaded) or (resting and resting.game is not game)
        if is_of_another_game or not keys.is_match_id(match_id):
            raise no_such_match()
        # A slot of another game that holds nothing was made by a request with the wrong path.
        self._weight -= slot.weight if slot else 0
        slot = self._slots[match_id] = Slot(self._shelf, game, match_id)
        if resting is not None:
            slot.announced, slot.is_doubtful = resting.announced, resting.is_doubtful
            if self._resting.put_since(resting) > len(self._slots):
                self._visitors.append(match_id)
            try:
                slot.loaded = self._resting.wake(match_id)
            except Exception:
                log.exception("a resting match cannot be woken, and is replayed", match=match_id)
        return slot

    def _weigh(self, slot: Slot) -> None:
        if self._slots.get(slot.id) is not slot:
            return
        versions = 0 if slot.loaded is None else slot.loaded.version
        weight = BASE_WEIGHT + versions * (1 if slot.archived is None else ARCHIVED_VERSION_WEIGHT)
        self._weight += weight - slot.weight
        slot.weight = weight
        if len(self._visitors) > MOST_VISITORS:
            self._see_visitors_off()
        if self.weight > self._most_weight:
            self._make_room()

    def _see_visitors_off(self) -> None:
        leaving, self._visitors = self._visitors[: MOST_VISITORS // 4], self._visitors[MOST_VISITORS // 4 :]
        for match_id in leaving:
            if (slot := self._slots.get(match_id)) is not None and not slot.users:
                self._put_to_rest(self._slots.pop(match_id))

    def _make_room(self) -> None:
        enough = self._most_weight - min(SPARE_WEIGHT, self._most_weight // 100)
        while self.weight > enough:
            if self._resting.by_id and self._weight <= self._most_weight * LEAST_AWAKE_SHARE:
                self._resting.drop(next(iter(self._resting.by_id)))
            else:
                self._put_to_rest(self._slots.popitem(last=False)[1])

    def _put_to_rest(self, slot: Slot) -> None:
        self._weight -= slot.weight
        # A slot in use may hold a change that is not stored. Dropping it does no harm: the append checks the version.
        if slot.loaded is not None and slot.loaded.result is None and not slot.users:
            try:
                self._resting.put(slot.loaded, slot.announced, slot.is_doubtful)
            except Exception:
                log.exception("a match cannot be packed, and is dropped", match=slot.id)


class _Holding:
    """Not a `contextmanager`, whose generator is dear at three uses a move."""

    __slots__ = ("_cache", "_game", "_match_id", "_slot")

    def __init__(self, cache: MatchCache, game: AnyGame, match_id: str) -> None:
        self._cache, self._game, self._match_id = cache, game, match_id

    def __enter__(self) -> Slot:
        slot = self._slot = self._cache._find(self._game, self._match_id)
        slot.users += 1
        slot.lock.acquire()
        return slot

    def __exit__(self, *_: object) -> None:
        slot = self._slot
        slot.lock.release()
        slot.users -= 1
        self._cache._weigh(slot)
