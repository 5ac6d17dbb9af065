"""Shows matches with their players' names and the state of their clocks, and keeps what it has just shown."""

from collections import OrderedDict
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from meadhall.engine import Viewer
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.log.entries import Entry
from meadhall.engine.matches.match import Match
from meadhall.moments import now_ms, rfc3339
from meadhall.pacing import paced
from meadhall.players.directory import Directory
from meadhall_rules.clocks.outages import Outages
from meadhall_rules.presenter.events import show_version
from meadhall_rules.presenter.match import names_of, shared_fields, show_match, show_seats
from meadhall_rules.presenter.replies import MatchReply, MatchVersionReply, SharedFields
from meadhall_rules.storage.cached_match import CachedMatch

REPLIES_KEPT = 128
MESSAGE_KEPT_MS = 250
"""A message holds the server's time, so it is not kept for long."""

_encode = msgspec.json.Encoder().encode


class _Shown(Struct):
    shared: SharedFields
    by_viewer: dict[Viewer, MatchReply] = {}
    messages: dict[Viewer, tuple[int, bytes]] = {}
    """With the moment at which each was made."""


class Presenter:
    def __init__(self, directory: Directory, outages: Outages) -> None:
        self._directory, self._outages = directory, outages
        self._just_shown: OrderedDict[tuple[object, ...], _Shown] = OrderedDict()

    def match(self, cached: CachedMatch, viewer: Viewer, past: Match | None = None) -> MatchReply:
        """The held match, or its earlier version `past`. Callers share the reply, and must not change it.

        It depends on the version alone, not on the time. So a mover's reply serves their own stream too, and one
        spectator's serves them all.
        """
        latest = cached.loaded or cached.match()
        return self._reply(self._shown(cached, past or latest, latest), past or latest, viewer)

    def newest_message(self, cached: CachedMatch, viewer: Viewer) -> bytes:
        """The JSON of the held match's newest version, with the match itself."""
        match, now = cached.loaded or cached.match(), now_ms()
        shown = self._shown(cached, match, match)
        made_at, message = shown.messages.get(viewer, (0, b""))
        if now - made_at > MESSAGE_KEPT_MS:
            (entry,) = cached.entries(match.version - 1, match.version)
            version = show_version(entry, match.components, viewer, shown.shared["names"])
            version["match"], version["server_time"] = self._reply(shown, match, viewer), rfc3339(now)
            message = _encode(version)
            shown.messages[viewer] = now, message
        return message

    def names(self, match: Match) -> list[str]:
        return names_of(show_seats(match, self._directory))

    def versions(
        self, entries: Sequence[Entry], components: ComponentSet, viewer: Viewer, names: Sequence[str]
    ) -> list[MatchVersionReply]:
        return [show_version(entry, components, viewer, names) for entry in paced(entries)]

    def _shown(self, cached: CachedMatch, match: Match, latest: Match) -> _Shown:
        is_frozen = self._outages.are_clocks_frozen(cached.tag)
        key = (match.head, latest.head, is_frozen, self._directory.changes)
        if (shown := self._just_shown.get(key)) is None:
            seats = show_seats(match, self._directory)
            shown = self._just_shown[key] = _Shown(shared_fields(match, latest, seats, is_frozen))
            if len(self._just_shown) > REPLIES_KEPT:
                self._just_shown.popitem(last=False)
        return shown

    def _reply(self, shown: _Shown, match: Match, viewer: Viewer) -> MatchReply:
        if (reply := shown.by_viewer.get(viewer)) is None:
            reply = shown.by_viewer[viewer] = show_match(match, shown.shared, viewer)
        return reply
