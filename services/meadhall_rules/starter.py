"""Starts the matches that the lobby has arranged, or tells the lobby that one cannot start."""

import time
from collections.abc import Sequence

import gevent
import structlog
from prometheus_client import Counter

from meadhall.engine import AnyGame
from meadhall.engine.chance import new_seed
from meadhall.engine.log.entries import Terms
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match
from meadhall.logs import request_id
from meadhall.streams import keys, messages, shared_clock
from meadhall.streams.consumer import Postponed
from meadhall.streams.lua import LuaScript
from meadhall.streams.messages import Fork, MatchArranged, MatchStartFailed, Message
from meadhall.streams.store import is_unavailable
from meadhall_rules.writer import MatchWriter

FORK_RETRY_S = 1.0
SETTLED_KEPT_S = 24 * 3600

FAILED_STARTS = Counter("meadhall_failed_starts", "Arranged matches that could not be started", ["game"])
log = structlog.get_logger()

_TELL_OF_FAILURE = LuaScript(
    "if redis.call('EXISTS', KEYS[1]) == 0 then redis.call('XADD', KEYS[2], '*', 'message', ARGV[1]) end"
)


class MatchStarter:
    """A fork needs its parent, which may be long, or in an archive that is down.

    So a fork starts beside the consumer. Its message stays pending, which covers a crash, until the start is settled.
    """

    def __init__(self, writer: MatchWriter, fork_patience_s: float) -> None:
        self._writer, self._runtime, self._fork_patience_s = writer, writer.runtime, fork_patience_s
        self._forks_under_way: set[str] = set()

    def start_matches(self, batch: Sequence[Message]) -> None:
        unsettled = []
        for arranged in (message for message in batch if isinstance(message, MatchArranged)):
            if arranged.fork is None:
                self._start(arranged)
            elif not self._is_settled(arranged):
                unsettled.append(arranged)
                if arranged.match not in self._forks_under_way:
                    self._forks_under_way.add(arranged.match)
                    gevent.spawn(self._keep_trying, arranged)
        if unsettled:
            raise Postponed(unsettled)

    def _keep_trying(self, arranged: MatchArranged) -> None:
        give_up_at = time.monotonic() + self._fork_patience_s
        try:
            while not self._runtime.background.stopping.is_set():
                try:
                    if not self._is_settled(arranged):
                        self._start(arranged, is_last_try=time.monotonic() > give_up_at)
                        self._runtime.store.redis.set(_settled_key(arranged), 1, ex=SETTLED_KEPT_S)
                    return
                except Exception as error:
                    if not is_unavailable(error):
                        raise
                    gevent.sleep(FORK_RETRY_S)
        finally:
            self._forks_under_way.discard(arranged.match)

    def _is_settled(self, arranged: MatchArranged) -> bool:
        return bool(self._runtime.store.redis.exists(_settled_key(arranged)))

    def _start(self, arranged: MatchArranged, is_last_try: bool = False) -> None:
        request_id.set(arranged.request_id)
        try:
            self._writer.start(*self._first_entry(arranged))
        except Exception as error:
            if is_unavailable(error) and not is_last_try:
                raise
            self._tell_of_failure(arranged)
            FAILED_STARTS.labels(arranged.game).inc()
            log.exception("a match cannot start", match=arranged.match, game=arranged.game)

    def _first_entry(self, arranged: MatchArranged) -> tuple[Match, referee.Written]:
        game = self._runtime.games.get(arranged.game)
        terms = Terms(
            id=arranged.match,
            game=game.id,
            seats=arranged.seats,
            seed=new_seed() if arranged.seed is None else arranged.seed,
            seed_chosen=arranged.seed is not None,
            options=arranged.options,
            clock=arranged.clock,
            rated=arranged.rated,
            private=arranged.private,
            no_undo=arranged.no_undo,
            no_away=arranged.no_away,
            metadata=arranged.metadata,
        )
        if arranged.fork is None:
            return referee.start_match(
                game, terms, shared_clock.now_ms(self._runtime.store), self._runtime.games.components(game.id)
            )
        return self._fork(game, terms, arranged.fork)

    def _fork(self, game: AnyGame, terms: Terms, fork: Fork) -> tuple[Match, referee.Written]:
        with self._writer.cache.holding(game, fork.match) as cached:
            finished = cached.match(newest=True)
        if finished.result is None:
            raise ValueError("only a finished match can be forked")
        parent = cached.replayed_to(fork.version, finished.components)
        match, first = referee.fork_match(
            parent, cached.entries(0, fork.version), terms, shared_clock.now_ms(self._runtime.store)
        )
        if any(terms.seats[seat].player for seat in match.position.left()):
            raise ValueError("a player cannot take a seat that had left the game")
        return match, first

    def _tell_of_failure(self, arranged: MatchArranged) -> None:
        tag = keys.match_tag(arranged.game, arranged.match)
        failed = messages.encode(MatchStartFailed(request_id=arranged.request_id, match=arranged.match))
        _TELL_OF_FAILURE(self._runtime.store, [keys.match_log(tag, arranged.match), keys.feed(tag)], [failed])


def _settled_key(arranged: MatchArranged) -> str:
    return f"{keys.match_tag(arranged.game, arranged.match)}:settled:{arranged.match}"
