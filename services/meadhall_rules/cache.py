"""Matches held in memory. Only a cache: any process can serve any match from its log."""

from collections import OrderedDict
from contextlib import AbstractContextManager

import structlog
from gevent.lock import Semaphore
from prometheus_client import Counter

from meadhall.engine import AnyGame
from meadhall.engine.errors import FromNewerRelease
from meadhall.engine.log import Entry, read_entries
from meadhall.engine.match import Match, start_of
from meadhall.streams import keys
from meadhall.streams.store import StoreAway, is_away
from meadhall.web.problems import Problem
from meadhall_rules.resting import RestingMatches
from meadhall_rules.shelf import Shelf, no_such_match

RECENT_ENTRIES = 4
WEIGHT_BYTES = 250
BASE_WEIGHT = 40
"""What a match weighs beside its versions, unless it rests."""
ARCHIVED_VERSION_WEIGHT = 5
LEAST_AWAKE_SHARE = 0.1
SPARE_WEIGHT = 50 * BASE_WEIGHT
"""Packing many matches in a row costs half as much each as packing one between moves."""

REPLAYS = Counter("meadhall_replays", "Matches replayed from their first entry", ["game"])
UNREADABLE = Counter("meadhall_unreadable_matches", "Replays that failed", ["game"])
log = structlog.get_logger()


class Slot:
    """One match. Use it only inside `MatchCache.holding`, where nobody sees a change that is not yet stored."""

    __slots__ = (
        "announced",
        "archived",
        "game",
        "id",
        "is_doubtful",
        "loaded",
        "lock",
        "recent",
        "shelf",
        "tag",
        "users",
        "weight",
    )

    def __init__(self, shelf: Shelf, game: AnyGame, match_id: str) -> None:
        self.shelf, self.game, self.id = shelf, game, match_id
        self.tag = keys.match_tag(game.id, match_id)
        self.lock = Semaphore()
        self.users = 0
        self.loaded: Match | None = None
        self.recent: list[Entry] = []
        self.archived: list[bytes] | None = None
        self.announced = 0
        """The newest version that the feed has shown."""
        self.is_doubtful = False
        self.weight = 0

    def match(self, *, newest: bool = False) -> Match:
        """As new as the feed has told, or with `newest` as new as Redis has it now."""
        match = self.loaded
        may_have_moved = match is not None and match.result is None and (newest or self.announced > match.version)
        # Doubt covers finished matches too: a failover can take their last entry back.
        if match is None or may_have_moved or (self.is_doubtful and self.archived is None):
            self.is_doubtful = False
            try:
                match = self.loaded = self._replay() if match is None else self._catch_up(match)
            except Exception as error:
                self.forget()
                if isinstance(error, Problem) or is_away(error):
                    raise
                if isinstance(error, FromNewerRelease):
                    raise StoreAway("an upgrade is under way, and a newer process has this match") from error
                if self.shelf.was_called_off(self.game, self.id):
                    raise Problem(410, "match_called_off", "This match could not be replayed, and is over.") from error
                UNREADABLE.labels(self.game.id).inc()
                log.exception("a match cannot be replayed", match=self.id)
                raise Problem(500, "match_unreadable", "This match cannot be replayed. It has been logged.") from error
        return match

    def forget(self) -> None:
        self.loaded, self.recent = None, []

    def remember(self, entries: list[Entry]) -> None:
        self.recent = (self.recent + entries)[-RECENT_ENTRIES:]

    def entries(self, after: int, up_to: int) -> list[Entry]:
        if after >= up_to:
            return []
        if self.recent and self.recent[0].version <= after + 1:
            return [entry for entry in self.recent if after < entry.version <= up_to]
        return read_entries(self.game, self.stored(after, up_to))

    def stored(self, after: int, up_to: int) -> list[bytes]:
        if self.archived is None:
            if found := self.shelf.entries(self.game, self.id, after, up_to):
                return found
            self.archived = self.shelf.archived(self.game, self.id).stored_entries()
        return self.archived[after:up_to]

    def as_at(self, version: int) -> Match:
        match = self.loaded or self.match()
        return (
            match if version == match.version else Match.replayed(self.game, self.stored(0, version), match.components)
        )

    def _replay(self) -> Match:
        if stored := self.shelf.entries(self.game, self.id):
            start = start_of(self.game, stored[0])
            components = self.shelf.components(self.game, start.components)
        else:
            record = self.shelf.archived(self.game, self.id)
            stored = self.archived = record.stored_entries()
            start, components = start_of(self.game, stored[0]), record.component_set(self.game)
        REPLAYS.labels(self.game.id).inc()
        match = Match(self.game, start, components)
        self.remember(match.catch_up(stored))
        return match

    def _catch_up(self, match: Match) -> Match:
        # From the entry that we hold, to notice a log that has gone to the archive or was restored from a backup.
        stored = self.shelf.entries(self.game, self.id, match.version - 1)
        if not stored or not match.ends_with(stored[0]):
            self.forget()
            self.announced = 0
            return self._replay()
        self.remember(match.catch_up(stored[1:]))
        return match


class MatchCache:
    """When it is full, the matches untouched for longest are put to rest, and at last dropped."""

    def __init__(self, shelf: Shelf, most_weight: int) -> None:
        self._shelf, self._most_weight = shelf, most_weight
        self._slots: OrderedDict[str, Slot] = OrderedDict()
        self._resting = RestingMatches()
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
        if self.weight > self._most_weight:
            self._make_room()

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
    """Not a `contextmanager`, which costs several times as much, thrice a move."""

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
