"""A caller's one way to a match, whatever the transport: submit a move, read it, or subscribe to it."""

from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple

from meadhall.engine import AnyGame, Viewer
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.log.entries import standing_events
from meadhall.engine.records.record import write_record
from meadhall.pacing import yield_to_others
from meadhall.players.tokens import Caller
from meadhall.translations.descriptions import description_of
from meadhall.translations.languages import translator
from meadhall_rules import access
from meadhall_rules.moves import Answer, Move, command_for
from meadhall_rules.presenter.presenter import Presenter
from meadhall_rules.presenter.replies import MatchFiguresReply, MatchReply, UnavailableReply
from meadhall_rules.settings import RulesSettings
from meadhall_rules.storage.cached_match import CachedMatch
from meadhall_rules.subscription import Subscription
from meadhall_rules.writer import MatchWriter


class MatchAddress(NamedTuple):
    game: AnyGame
    id: str


class Matches:
    """A caller of None is a spectator. Refusals are those of `meadhall.errors`, and the referee's own."""

    def __init__(self, writer: MatchWriter, settings: RulesSettings) -> None:
        self.writer, self.runtime, self.settings = writer, writer.runtime, settings
        self._presenter = Presenter(writer.runtime.directory, writer.outages)

    def address(self, game_id: str, match_id: str) -> MatchAddress:
        return MatchAddress(self.runtime.games.find(game_id), match_id)

    def holding(self, address: MatchAddress) -> AbstractContextManager[CachedMatch]:
        return self.writer.cache.holding(*address)

    def submit(self, address: MatchAddress, caller: Caller, move: Move, language: str = "en") -> MatchReply:
        """The match as the caller sees it, once the move is on disk. The same move again changes nothing."""
        yield_to_others()
        with self.holding(address) as cached:
            seat = access.seat_of(cached.match(), caller)
            guard = None
            if isinstance(move, Answer):
                guard = partial(access.require_still_seated, seat=seat, decision=move.decision)
            self.writer.submit(cached, command_for(move, address.game, seat), guard)
            return self._presenter.match(cached, seat, language)

    def read(
        self,
        address: MatchAddress,
        caller: Caller | None,
        *,
        seat: int | None = None,
        version: int | None = None,
        language: str = "en",
    ) -> MatchReply:
        """As it is now, or as it was at `version`. After the end, anybody may look through a `seat`'s eyes."""
        with self.holding(address) as cached:
            match = self.writer.newest(cached)
            viewer = access.viewer_of(match, caller, seat)
            if version is None or version == match.version:
                return self._presenter.match(cached, viewer, language)
            access.require_version(match, version, "`version`")
        past = cached.replayed_to(version, match.components)
        with self.holding(address) as cached:
            return self._presenter.match(cached, viewer, language, past)

    def shown(self, cached: CachedMatch, viewer: Viewer, language: str) -> MatchReply:
        """A match that the caller holds."""
        return self._presenter.match(cached, viewer, language)

    def unavailable(self, address: MatchAddress, caller: Caller | None, language: str = "en") -> UnavailableReply:
        with self.holding(address) as cached:
            viewer = access.viewer_of(self.writer.newest(cached), caller)
            return self._presenter.unavailable(cached, viewer, language)

    def subscribe(
        self,
        address: MatchAddress,
        caller: Caller | None,
        *,
        after: int = 0,
        seat: int | None = None,
        language: str = "en",
    ) -> Subscription:
        """To the versions above `after`."""
        with self.holding(address) as cached:
            match = self.writer.newest(cached)
            viewer = access.viewer_of(match, caller, seat)
            access.require_version(match, after, "`after`")
        return Subscription(self.writer.cache, self._presenter, address.game, address.id, viewer, after, language)

    def record(self, address: MatchAddress, caller: Caller | None) -> bytes:
        """The JSON of a finished match's `Record`."""
        with self.holding(address) as cached:
            access.viewer_of(cached.match(newest=True), caller)
        return self.record_for_workers(address)

    def record_for_workers(self, address: MatchAddress) -> bytes:
        """That of a private match too."""
        with self.holding(address) as cached:
            match = cached.match(newest=True)
            access.require_finished(match, "record")
        return write_record(match, cached.stored(0, match.version))

    def figures(self, address: MatchAddress, caller: Caller | None, language: str = "en") -> MatchFiguresReply:
        with self.holding(address) as cached:
            match, game = cached.match(newest=True), address.game
            access.viewer_of(match, caller)
            access.require_finished(match, "breakdown")
        figures = description_of(game, translator(language, game))["figures"]
        if match.result is None or match.result.ranks is None:
            return {"figures": figures, "seats": ()}
        events = standing_events(cached.entries(0, match.version))
        return {"figures": figures, "seats": game.tally(match.position.state, events)}

    def components(self, game_id: str, components_hash: str | None = None) -> tuple[AnyGame, ComponentSet]:
        """By default, those with which a new match would start."""
        games = self.runtime.games
        game = games.find(game_id)
        return game, self.writer.match_store.components(game, components_hash or games.components(game.id).hash)
