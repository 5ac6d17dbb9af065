"""Takes commands to the referee and their entries to Redis, keeping the clocks fair through outages."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

import structlog
from prometheus_client import Counter, Histogram

from meadhall.engine.definition.parts import tag_of
from meadhall.engine.errors import Refusal
from meadhall.engine.log.entries import Act, Command, Expire, ReturnTime, Tick
from meadhall.engine.matches import referee
from meadhall.engine.matches.auto_play import forced_moves
from meadhall.engine.matches.match import Match
from meadhall.players.habits import Habits
from meadhall.runtime import Runtime
from meadhall.streams import shared_clock
from meadhall.streams.store import Contended
from meadhall_rules.clocks import attendance
from meadhall_rules.clocks.outages import Outages
from meadhall_rules.clocks.proxy_watch import ProxyWatch
from meadhall_rules.storage.appender import Appender, next_due, next_timer
from meadhall_rules.storage.cache import MatchCache
from meadhall_rules.storage.cached_match import CachedMatch
from meadhall_rules.storage.match_store import MatchStore

MOST_RACES = 50
FROZEN_RECHECK_MS = 1000

COMMANDS = Counter("meadhall_commands", "Entries stored, by command; `act` is a move", ["game", "command"])
TIMER_LATENESS = Histogram(
    "meadhall_timer_lateness_seconds",
    "From when a tick or an expiry was due until it was judged",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
log = structlog.get_logger()


class _LostRace(Exception):
    pass


def _may_have_forgotten(match: Match, command: Command) -> bool:
    """Whether only the whole log can tell if a refused action repeats, or contradicts, an earlier answer."""
    if match.knows_all_answers or not isinstance(command, Act):
        return False
    return not referee.is_open_decision(match, command)


@cache
def _commands_counter(game: str, kind: type[Command]) -> Counter:
    return COMMANDS.labels(game, tag_of(kind))


class MatchWriter:
    """Its methods take a match that the caller holds, by `cache.holding`."""

    def __init__(self, runtime: Runtime, cache_size: int, proxy: ProxyWatch) -> None:
        self.runtime = runtime
        self.outages = Outages(runtime, proxy)
        self.match_store = MatchStore(runtime)
        self.cache = MatchCache(self.match_store, cache_size)
        self._appender = Appender(runtime.store)

    def is_frozen(self, cached: CachedMatch) -> bool:
        return self.outages.are_clocks_frozen(cached.tag)

    def start(self, match: Match, first: referee.Written) -> None:
        """Stores a new match, unless another process has."""
        self.match_store.keep_components(match.game, match.components)
        with self.cache.holding(match.game, match.terms.id) as cached:
            try:
                self._store(cached, match, first)
            except _LostRace:
                log.info("the match had already started", match=match.terms.id)
            if any(asked.absences or asked.auto_play for asked in self._habits_in(match).values()):
                self.follow_habits(cached)

    def submit(self, cached: CachedMatch, command: Command, guard: Callable[[Match], None] | None = None) -> Match:
        """The match once it holds the command. Raises a `Refusal` only on the strength of the newest version."""
        is_newest = is_repeat = False
        generation = self.runtime.store.master.generation
        for _ in range(MOST_RACES):
            match = cached.match(newest=is_newest)
            try:
                if guard is not None:
                    guard(match)
                if referee.is_repeat(match, command):
                    if is_repeat:
                        self._appender.await_replicas(match, generation)
                        return match
                    # Only the log can vouch for it: a failover may have lost the first attempt.
                    is_newest = is_repeat = cached.is_doubtful = True
                    continue
                now = self._now()
                lost_ms = self._time_lost(cached, match, now)
                if match.waiting.overdue(now - lost_ms):
                    self._run_timers(cached, match, now, lost_ms)
                    continue
                if lost_ms:
                    referee.check(match, command, now - lost_ms)
                    self._write(cached, match, ReturnTime(lost_ms), now)
                self._write(cached, match, command, now)
                return match
            except _LostRace:
                is_newest = True
            except Refusal:
                if is_newest and not _may_have_forgotten(match, command):
                    raise
                if is_newest:
                    cached.forget()
                is_newest = True
        raise Contended("the match is changing too fast")

    def run_due(self, cached: CachedMatch) -> int | None:
        """Plays a forced move, ticks, or ends a seat's time, if that is due. Returns when to look again."""
        for _ in range(MOST_RACES):
            match, now = cached.match(newest=True), self._now()
            lost_ms, due = self._time_lost(cached, match, now), next_due(match)
            if due is not None and self.is_frozen(cached) and not forced_moves(match):
                return max(due, now + FROZEN_RECHECK_MS)
            try:
                if due is not None and due <= now:
                    self._run_timers(cached, match, now, lost_ms)
                return next_due(match)
            except _LostRace:
                continue
        raise Contended("the match is changing too fast")

    def follow_habits(self, cached: CachedMatch) -> None:
        """Stores what the players have asked for. It reads again after each entry, since they may have changed it."""
        for _ in range(MOST_RACES):
            match = cached.match(newest=True)
            wanted, now = self._habits_in(match), self._now()
            lost_ms = self._time_lost(cached, match, now)
            if next(attendance.changes(match, wanted, now - lost_ms), None) is None:
                return
            with suppress(_LostRace):
                if lost_ms:
                    self._write(cached, match, ReturnTime(lost_ms), now)
                if (change := next(attendance.changes(match, wanted, now), None)) is None:
                    return
                self._write(cached, match, change, now)
        raise Contended("the match is changing too fast")

    def newest(self, cached: CachedMatch) -> Match:
        """For a reader. A live match first gets back any time lost, so that the deadlines shown are true."""
        match, now = cached.match(newest=True), self._now()
        if match.terms.clock.is_live and not self.is_frozen(cached):
            lost_ms = self.outages.last_known(cached.tag).lost_between(match.at, now)
            if lost_ms and next_timer(match) is not None:
                try:
                    self._write(cached, match, ReturnTime(lost_ms), now)
                except _LostRace:
                    return cached.match()
        return match

    def call_off_unreadable(self, cached: CachedMatch) -> int:
        """Ends a match whose events cannot be replayed, so that its players are free of it. Returns its version."""
        stored = self.match_store.entries(cached.game, cached.id)
        match, written = referee.call_off_unread(cached.game, stored, self._now())
        if written is not None and not self._appender.append(match, written):
            raise Contended("the match is changing")
        return match.version

    def _now(self) -> int:
        return shared_clock.now_ms(self.runtime.store)

    def _habits_in(self, match: Match) -> dict[int, Habits]:
        return attendance.habits_in(self.runtime.store, match)

    def _time_lost(self, cached: CachedMatch, match: Match, now: int) -> int:
        return 0 if next_timer(match) is None else self.outages.lost_between(cached.tag, match.at, now)

    def _run_timers(self, cached: CachedMatch, match: Match, now: int, lost_ms: int) -> None:
        if lost_ms:
            self._write(cached, match, ReturnTime(lost_ms), now)
        due = next_timer(match)
        if forced := forced_moves(match):
            self._write(cached, match, forced[0], now)
        elif match.waiting.overdue(now) and (
            late := next(attendance.changes(match, self._habits_in(match), now), None)
        ):
            self._write(cached, match, late, now)  # nobody loses because word of their time away was slow to come
        elif due is not None and due <= now:
            self._write(cached, match, Expire() if match.waiting.overdue(now) else Tick(), now)
            TIMER_LATENESS.observe((now - due) / 1000)

    def _write(self, cached: CachedMatch, match: Match, command: Command, now: int) -> None:
        try:
            self._store(cached, match, referee.judge(match, command, now))
        except Refusal:
            raise
        except BaseException:
            cached.forget()  # it has changed in memory, and perhaps not in Redis
            raise

    def _store(self, cached: CachedMatch, match: Match, written: referee.Written) -> None:
        if not self._appender.append(match, written):
            raise _LostRace
        cached.loaded, cached.announced = match, max(cached.announced, match.version)
        cached.remember([written.entry])
        _commands_counter(cached.game.id, type(written.entry.command)).inc()
        self.runtime.notifier.notify(cached.id)
        if match.result is not None:
            log.info("match ended", match=cached.id, game=cached.game.id, reason=match.result.reason)
