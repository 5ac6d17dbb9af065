"""One match in memory, kept up with its log."""

from collections.abc import Sequence

import structlog
from gevent.lock import Semaphore
from prometheus_client import Counter

from meadhall.engine import AnyGame
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.errors import FromNewerRelease
from meadhall.engine.log.entries import Entry, read_entries
from meadhall.engine.matches.match import Match, start_of
from meadhall.engine.records.record import Record, stored_form
from meadhall.errors import Damaged, Gone, Problem
from meadhall.pacing import paced
from meadhall.streams import keys
from meadhall.streams.store import Unavailable, is_unavailable
from meadhall.text.phrases import say
from meadhall_rules.storage.match_store import MatchStore

RECENT_ENTRIES = 4
ENTRIES_AT_ONCE = 10
"""Read or replayed between two chances to pause."""

REPLAYS = Counter("meadhall_replays", "Matches replayed from their first entry", ["game"])
UNREADABLE = Counter("meadhall_unreadable_matches", "Replays that failed", ["game"])
log = structlog.get_logger()


class CachedMatch:
    """Use the present match only inside `MatchCache.holding`, where nobody sees a change that is not yet stored.

    Its past never changes, so `entries`, `stored` and `replayed_to` need no lock, and are too slow to be run under it.
    """

    __slots__ = (
        "announced",
        "archived",
        "game",
        "id",
        "is_doubtful",
        "loaded",
        "lock",
        "match_store",
        "recent",
        "tag",
        "users",
        "weight",
    )

    def __init__(self, match_store: MatchStore, game: AnyGame, match_id: str) -> None:
        self.match_store, self.game, self.id = match_store, game, match_id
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
                match = self.loaded = self._load() if match is None else self._catch_up(match)
            except Exception as error:
                self.forget()
                if isinstance(error, Problem) or is_unavailable(error):
                    raise
                if isinstance(error, FromNewerRelease):
                    raise Unavailable("an upgrade is under way, and a newer process has this match") from error
                if self.match_store.was_called_off(self.game, self.id):
                    raise Gone("match_called_off", say("This match could not be replayed, and is over.")) from error
                UNREADABLE.labels(self.game.id).inc()
                log.exception("a match cannot be replayed", match=self.id)
                raise Damaged("match_unreadable", say("This match cannot be replayed. It has been logged.")) from error
        return match

    def forget(self) -> None:
        self.loaded, self.recent = None, []

    def remember(self, entries: list[Entry]) -> None:
        self.recent = (self.recent + entries)[-RECENT_ENTRIES:]

    def entries(self, after: int, up_to: int) -> list[Entry]:
        if after >= up_to:
            return []
        if (recent := self.recent) and (first := recent[0].version) <= after + 1 and up_to <= recent[-1].version:
            return recent[after + 1 - first : up_to + 1 - first]
        return [entry for part in paced(_parts(self.stored(after, up_to))) for entry in read_entries(self.game, part)]

    def stored(self, after: int, up_to: int) -> list[bytes]:
        if self.archived is None:
            if found := self.match_store.entries(self.game, self.id, after, up_to):
                return found
            self.archived = _entries_of(self.match_store.archived(self.game, self.id))
        return self.archived[after:up_to]

    def replayed_to(self, version: int, components: ComponentSet) -> Match:
        """A match of the caller's own."""
        return self._replay(self.stored(0, version), components, is_urgent=False)[0]

    def _load(self) -> Match:
        if stored := self.match_store.entries(self.game, self.id):
            components = self.match_store.components(self.game, start_of(self.game, stored[0]).components)
        else:
            record = self.match_store.archived(self.game, self.id)
            stored = self.archived = _entries_of(record)
            components = record.component_set(self.game)
        REPLAYS.labels(self.game.id).inc()
        # A move may be waiting for a match that is still in Redis.
        match, last_entries = self._replay(stored, components, is_urgent=self.archived is None)
        self.remember(last_entries)
        return match

    def _replay(self, stored: Sequence[bytes], components: ComponentSet, is_urgent: bool) -> tuple[Match, list[Entry]]:
        match, last_entries = Match(self.game, start_of(self.game, stored[0]), components), list[Entry]()
        for part in paced(_parts(stored), is_urgent=is_urgent):
            last_entries = match.catch_up(part)
        return match, last_entries

    def _catch_up(self, match: Match) -> Match:
        # From the entry that we hold, to notice a log that has gone to the archive or was restored from a backup.
        stored = self.match_store.entries(self.game, self.id, match.version - 1)
        if not stored or not match.ends_with(stored[0]):
            self.forget()
            self.announced = 0
            return self._load()
        self.remember(match.catch_up(stored[1:]))
        return match


def _parts(stored: Sequence[bytes]) -> list[Sequence[bytes]]:
    return [stored[start : start + ENTRIES_AT_ONCE] for start in range(0, len(stored), ENTRIES_AT_ONCE)]


def _entries_of(record: Record) -> list[bytes]:
    return [stored_form(entry) for entry in paced(record.entries)]
