"""One match in memory, kept up with its log."""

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
from meadhall_rules.shelf import Shelf

RECENT_ENTRIES = 4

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
