"""Takes commands to the referee and their entries to Redis, keeping the clocks fair through outages."""

from collections.abc import Callable, Sequence
from functools import cache

import structlog
from prometheus_client import Counter, Histogram

from meadhall.engine import referee
from meadhall.engine.chance import new_seed
from meadhall.engine.errors import Refusal
from meadhall.engine.log import Act, Command, Expire, ReturnTime, Terms, Tick
from meadhall.engine.match import Match
from meadhall.engine.parts import tag_of
from meadhall.logs import request_id
from meadhall.moments import now_ms
from meadhall.streams import keys, pulse
from meadhall.streams.messages import MatchArranged, Message
from meadhall.streams.pulse import Pulse
from meadhall.streams.store import StoreAway
from meadhall.web.runtime import Runtime
from meadhall_rules.appending import Appender, next_timer
from meadhall_rules.cache import MatchCache
from meadhall_rules.proxy_watch import ProxyWatch
from meadhall_rules.replica_watch import ReplicaWatch
from meadhall_rules.shelf import Shelf
from meadhall_rules.slot import Slot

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
    question = match.waiting.question_for(command.seat)
    return question is None or question.decision != command.decision


@cache
def _commands_counter(game: str, kind: type[Command]) -> Counter:
    return COMMANDS.labels(game, tag_of(kind))


class Umpire:
    def __init__(self, runtime: Runtime, cache_size: int, proxy: ProxyWatch) -> None:
        self.runtime, self._proxy = runtime, proxy
        self.replicas = ReplicaWatch(runtime.store, list(runtime.games.by_id))
        self.shelf = Shelf(runtime)
        self.cache = MatchCache(self.shelf, cache_size)
        self._appender = Appender(runtime.store)
        self._pulses: dict[str, Pulse] = {}

    def beat(self, tag: str) -> Pulse:
        known = self._pulses.get(tag, Pulse())
        is_reachable = self._proxy.is_up and not self.replicas.one_hangs(keys.game_of(tag))
        self._pulses[tag] = pulse.beat(self.runtime.store, tag, known, is_reachable=is_reachable)
        return self._pulses[tag]

    def is_frozen(self, slot: Slot) -> bool:
        known = self._pulses.get(slot.tag)
        return known is not None and known.frozen_at is not None

    def start_matches(self, batch: Sequence[Message]) -> None:
        for arranged in batch:
            if isinstance(arranged, MatchArranged):
                request_id.set(arranged.request_id)
                self._start(arranged)

    def submit(self, slot: Slot, command: Command, guard: Callable[[Match], None] | None = None) -> Match:
        """The match once it holds the command. Raises a `Refusal` only on the strength of the newest version."""
        is_newest = False
        for _ in range(MOST_RACES):
            match = slot.match(newest=is_newest)
            try:
                if guard is not None:
                    guard(match)
                if referee.is_repeat(match, command):
                    self._appender.await_replicas(match)
                    return match if is_newest else slot.match(newest=True)
                now = now_ms()
                lost_ms = self._time_lost(slot, match, now)
                if match.waiting.overdue(now - lost_ms):
                    self._run_timers(slot, match, now, lost_ms)
                    continue
                if lost_ms:
                    referee.check(match, command, now - lost_ms)
                    self._write(slot, match, ReturnTime(lost_ms), now)
                self._write(slot, match, command, now)
                return match
            except _LostRace:
                is_newest = True
            except Refusal:
                if is_newest and not _may_have_forgotten(match, command):
                    raise
                if is_newest:
                    slot.forget()
                is_newest = True
        raise StoreAway("the match is changing too fast")

    def run_due(self, slot: Slot) -> int | None:
        """Ticks, or ends a seat's time, if that is due. Returns when to look again."""
        for _ in range(MOST_RACES):
            match, now = slot.match(newest=True), now_ms()
            lost_ms, due = self._time_lost(slot, match, now), next_timer(match)
            if due is not None and self.is_frozen(slot):
                return max(due, now + FROZEN_RECHECK_MS)
            try:
                if due is not None and due <= now:
                    self._run_timers(slot, match, now, lost_ms)
                return next_timer(match)
            except _LostRace:
                continue
        raise StoreAway("the match is changing too fast")

    def newest(self, slot: Slot) -> Match:
        """For a reader. A live match first gets back any time lost, so that the deadlines shown are true."""
        match, now = slot.match(newest=True), now_ms()
        if match.terms.clock.is_live and not self.is_frozen(slot):
            lost_ms = self._pulses.get(slot.tag, Pulse()).lost_between(match.at, now)
            if lost_ms and next_timer(match) is not None:
                try:
                    self._write(slot, match, ReturnTime(lost_ms), now)
                except _LostRace:
                    return slot.match()
        return match

    def call_off_unreadable(self, slot: Slot) -> int:
        """Ends a match whose events cannot be replayed, so that its players are free of it. Returns its version."""
        stored = self.shelf.entries(slot.game, slot.id)
        match, written = referee.call_off_unread(slot.game, stored, now_ms())
        if written is not None and not self._appender.append(match, written):
            raise StoreAway("the match is changing")
        return match.version

    def _time_lost(self, slot: Slot, match: Match, now: int) -> int:
        if next_timer(match) is None:
            return 0
        known = self._pulses.get(slot.tag)
        if known is None or now - known.beat_at > pulse.GAP_MS:
            known = self.beat(slot.tag)
        return known.lost_between(match.at, now)

    def _run_timers(self, slot: Slot, match: Match, now: int, lost_ms: int) -> None:
        if lost_ms:
            self._write(slot, match, ReturnTime(lost_ms), now)
        due = next_timer(match)
        if due is not None and due <= now:
            self._write(slot, match, Expire() if match.waiting.overdue(now) else Tick(), now)
            TIMER_LATENESS.observe((now - due) / 1000)

    def _write(self, slot: Slot, match: Match, command: Command, now: int) -> None:
        try:
            self._store(slot, match, referee.judge(match, command, now))
        except Refusal:
            raise
        except BaseException:
            slot.forget()  # it has changed in memory, and perhaps not in Redis
            raise

    def _store(self, slot: Slot, match: Match, written: referee.Written) -> None:
        if not self._appender.append(match, written):
            raise _LostRace
        slot.loaded, slot.announced = match, max(slot.announced, match.version)
        slot.remember([written.entry])
        _commands_counter(slot.game.id, type(written.entry.command)).inc()
        self.runtime.bells.ring(slot.id)
        if match.result is not None:
            log.info("match ended", match=slot.id, game=slot.game.id, reason=match.result.reason)

    def _start(self, arranged: MatchArranged) -> None:
        game = self.runtime.games.get(arranged.game)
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
        )
        if arranged.fork is None:
            match, written = referee.start_match(game, terms, now_ms(), self.runtime.games.components(game.id))
        else:
            with self.cache.holding(game, arranged.fork.match) as parent:
                if parent.match(newest=True).result is None:
                    raise ValueError("only a finished match can be forked")
                version = arranged.fork.version
                match, written = referee.fork_match(parent.as_at(version), parent.entries(0, version), terms, now_ms())
        self.shelf.keep_components(game, match.components)
        with self.cache.holding(game, terms.id) as slot:
            try:
                self._store(slot, match, written)
            except _LostRace:
                log.info("the match had already started", match=terms.id)
