"""Shows matches with their players' names and the state of their clocks, and keeps what it has just shown."""

from collections import OrderedDict
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from meadhall.engine import Viewer
from meadhall.engine.log.entries import Entry
from meadhall.engine.matches.match import Match
from meadhall.moments import now_ms, rfc3339
from meadhall.pacing import paced
from meadhall.players.directory import Directory
from meadhall.text.translator import ENGLISH, Translator
from meadhall.translations.languages import translator
from meadhall_rules.clocks.outages import Outages
from meadhall_rules.presenter.events import EntryTeller, show_version
from meadhall_rules.presenter.match import (
    fixed_fields,
    names_of,
    shared_fields,
    show_match,
    show_seats,
    show_unavailable,
)
from meadhall_rules.presenter.replies import FixedFields, MatchReply, MatchVersionReply, SharedFields, UnavailableReply
from meadhall_rules.storage.cached_match import CachedMatch

REPLIES_KEPT = 128
MESSAGE_KEPT_MS = 250
"""A message holds the server's time, so it is not kept for long."""

_encode = msgspec.json.Encoder().encode


class _Shown(Struct):
    """The newest version of one match, in one language."""

    key: tuple[object, ...]
    """The head and whether clocks are frozen, then all that `fixed` and `names` depend on."""
    fixed: FixedFields
    names: Sequence[str]
    translator: Translator
    shared: SharedFields
    teller: EntryTeller | None = None
    by_viewer: dict[Viewer, MatchReply] = {}
    messages: dict[Viewer, tuple[int, bytes]] = {}
    """With the moment at which each was made."""


class Presenter:
    def __init__(self, directory: Directory, outages: Outages) -> None:
        self._directory, self._outages = directory, outages
        self._just_shown: OrderedDict[tuple[str, str], _Shown] = OrderedDict()

    def match(self, cached: CachedMatch, viewer: Viewer, language: str, past: Match | None = None) -> MatchReply:
        """The held match, or its earlier version `past`. Callers share the reply, and must not change it.

        It depends on the version alone, not on the time. So a mover's reply serves their own stream too, and one
        spectator's serves them all.
        """
        latest = cached.loaded or cached.match()
        if past is None:
            return self._reply(self._shown(cached, latest, language), latest, viewer)
        is_frozen = self._outages.are_clocks_frozen(cached.tag)
        return show_match(past, shared_fields(past, latest, self._fixed_fields(past), is_frozen), viewer)  # no labels

    def unavailable(self, cached: CachedMatch, viewer: Viewer, language: str) -> UnavailableReply:
        match = cached.loaded or cached.match()
        shown = self._shown(cached, match, language)
        return show_unavailable(match, viewer, shown.translator, shown.names)

    def newest_message(self, cached: CachedMatch, viewer: Viewer, language: str) -> bytes:
        """The JSON of the held match's newest version, with the match itself."""
        match, now = cached.loaded or cached.match(), now_ms()
        shown = self._shown(cached, match, language)
        if (made := shown.messages.get(viewer)) is None or now - made[0] > MESSAGE_KEPT_MS:
            if shown.teller is None:
                (entry,) = cached.entries(match.version - 1, match.version)
                shown.teller = EntryTeller(entry, match.components, shown.names, shown.translator)
            version = shown.teller.version_for(viewer)
            version["match"], version["server_time"] = self._reply(shown, match, viewer), rfc3339(now)
            made = shown.messages[viewer] = now, _encode(version)
        return made[1]

    def versions(
        self, match: Match, entries: Sequence[Entry], viewer: Viewer, language: str
    ) -> list[MatchVersionReply]:
        reader = translator(language, match.game)
        names = names_of(show_seats(match, self._directory), reader)
        return [show_version(entry, match.components, viewer, names, reader) for entry in paced(entries)]

    def _shown(self, cached: CachedMatch, match: Match, language: str) -> _Shown:
        is_frozen, changes = self._outages.are_clocks_frozen(cached.tag), self._directory.changes
        key, place = (match.head, is_frozen, changes, match.position.departures), (cached.id, language)
        if (last := self._just_shown.get(place)) is not None and last.key == key:
            return last
        if last is not None and last.key[2:] == key[2:]:
            fixed, names, reader = last.fixed, last.names, last.translator
        else:
            fixed, reader = self._fixed_fields(match), translator(language, match.game)
            names = fixed["names"] if reader is ENGLISH else names_of(fixed["seats"], reader)
        shared = shared_fields(match, match, fixed, is_frozen)
        shown = self._just_shown[place] = _Shown(key, fixed, names, reader, shared)
        self._just_shown.move_to_end(place)
        if len(self._just_shown) > REPLIES_KEPT:
            self._just_shown.popitem(last=False)
        return shown

    def _fixed_fields(self, match: Match) -> FixedFields:
        return fixed_fields(match, show_seats(match, self._directory))

    def _reply(self, shown: _Shown, match: Match, viewer: Viewer) -> MatchReply:
        if (reply := shown.by_viewer.get(viewer)) is None:
            reply = shown.by_viewer[viewer] = show_match(match, shown.shared, viewer, shown.translator, shown.names)
        return reply
