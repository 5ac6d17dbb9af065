"""One viewer's place in a match, from which it is told each later version once and in order."""

import msgspec
from msgspec import Struct

from meadhall.engine import AnyGame, Viewer
from meadhall.engine.matches.match import Match
from meadhall.streams.notifier import MATCH_FINISHED, Updates
from meadhall_rules.presenter.presenter import Presenter
from meadhall_rules.presenter.replies import MatchVersionReply
from meadhall_rules.storage.cache import MatchCache
from meadhall_rules.storage.cached_match import CachedMatch


class Versions(Struct, frozen=True):
    items: list[MatchVersionReply]
    has_more: bool = False
    """Further versions are there already."""


class Subscription:
    """It holds no match and never waits. Whoever carries it waits for the notifier's subject `match_id`."""

    __slots__ = ("_cache", "_game", "_language", "_presenter", "_viewer", "match_id", "version")

    def __init__(
        self,
        cache: MatchCache,
        presenter: Presenter,
        game: AnyGame,
        match_id: str,
        viewer: Viewer,
        after: int,
        language: str,
    ) -> None:
        self._cache, self._presenter, self._game, self._viewer = cache, presenter, game, viewer
        self.match_id, self._language = match_id, language
        self.version = after
        """The last that the viewer has."""

    def is_waiting(self) -> bool:
        """Whether the viewer has the newest version of a running match."""
        with self._cache.holding(self._game, self.match_id) as cached:
            match = cached.match()
            return match.version == self.version and match.result is None

    def is_over(self) -> bool:
        """Whether the viewer has the last version of a finished match."""
        with self._cache.holding(self._game, self.match_id) as cached:
            match = cached.match()
            return match.version == self.version and match.result is not None

    def pull(self, most: int) -> Versions:
        """The next versions, if there are any."""
        with self._cache.holding(self._game, self.match_id) as cached:
            match = cached.match()
            up_to, has_more = min(match.version, self.version + most), match.version > self.version + most
        return Versions(self._advance(cached, match, up_to), has_more)

    def updates(self, most: int) -> Updates:
        """The next versions as messages. The newest has the match itself."""
        with self._cache.holding(self._game, self.match_id) as cached:
            match = cached.match()
            version, end = match.version, "" if match.result is None else MATCH_FINISHED
            if version <= self.version:
                return Updates(end=end if version == self.version else "version_ahead")  # a failover took some back
            has_more = version > self.version + most
            newest = b"" if has_more else self._presenter.newest_message(cached, self._viewer, self._language)
        earlier = self._advance(cached, match, min(version - 1, self.version + most))
        messages: list[tuple[int | str, bytes]] = [(item["version"], msgspec.json.encode(item)) for item in earlier]
        if has_more:
            return Updates(messages, has_more=True)
        self.version = version
        return Updates([*messages, (version, newest)], end=end)

    def _advance(self, cached: CachedMatch, match: Match, up_to: int) -> list[MatchVersionReply]:
        if up_to <= self.version:
            return []
        entries, self.version = cached.entries(self.version, up_to), up_to
        return self._presenter.versions(match, entries, self._viewer, self._language)
