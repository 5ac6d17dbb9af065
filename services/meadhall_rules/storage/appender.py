"""Stores an entry, announces it and sets what is due next, all or nothing."""

from functools import cache
from typing import Any

from msgspec import UNSET
from redis.exceptions import NoScriptError

from meadhall.engine.log.entries import CallOff
from meadhall.engine.matches.auto_play import forced_moves
from meadhall.engine.matches.match import Match
from meadhall.engine.matches.referee import Written
from meadhall.logs import request_id
from meadhall.streams import jobs, keys, messages
from meadhall.streams.batching import CommandBatcher
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store

HASH_DIGITS = 16
HUMAN_DELAY_MS = 350
HUMAN_DELAY_SPREAD_MS = 200

_APPEND = LuaScript(
    jobs.WAKE_LUA
    + """
-- `bots_handed` has the bot turns that are with a worker; for `causes` see keys.py.
local log, feed, timers, bots, bots_handed, tallies, causes, parties = unpack(KEYS)
local match, version, entry, request, message, timer_due, bot_due, has_ended, now, tag, previous, hash = unpack(ARGV)
local party = ARGV[13]
if redis.call('XLEN', log) ~= version - 1 then return 0 end
-- After a failover, a log can be as long as ours and yet another.
local last = previous ~= '' and redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
if last and last[2][6] and last[2][6] ~= previous then return 0 end
redis.call('XADD', log, version .. '-0', 'entry', entry, 'request', request, 'hash', hash)
redis.call('XADD', feed, '*', 'match', match, 'version', version, 'message', message)
redis.call('HSET', causes, match, request)
if timer_due == '' then
  redis.call('ZREM', timers, match)
else
  redis.call('ZADD', timers, timer_due, match)
  wake(tag, timer_due, now)
end
if bot_due == '' then
  redis.call('ZREM', bots, match)
elseif redis.call('ZADD', bots, 'LT', 'CH', bot_due, match) == 1 then
  redis.call('HSET', parties, match, party)
  if not redis.call('ZSCORE', bots_handed, match) then wake(tag, bot_due, now) end
end
if has_ended == '1' then
  redis.call('HDEL', parties, match)
  redis.call('ZADD', tallies, now, match)
  wake(tag, now, now)
end
return 1
"""
)

_BY_OPERATOR = CallOff()
_Call = tuple[list[str], list[Any]]


class Appender:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._batcher = CommandBatcher(store)

    def append(self, match: Match, written: Written) -> bool:
        """False if another process wrote this version first. After an exception, nobody knows if it was stored."""
        generation = self._store.master.generation
        is_stored = self._run(*_call_for(match, written))
        if is_stored:
            self.await_replicas(match, generation)
        return bool(is_stored)

    def await_replicas(self, match: Match, since_generation: int | None = None) -> None:
        """Waits until as many replicas as the operator asked for have all of the match on their disks."""
        generation = self._store.master.generation if since_generation is None else since_generation
        self._store.await_replicas(keys.match_tag(match.game.id, match.terms.id), generation)

    def _run(self, names: list[str], args: list[Any]) -> Any:
        if not self._store.is_cluster:
            try:
                return self._batcher.ask("EVALSHA", _APPEND.sha, len(names), *names, *args)
            except NoScriptError:
                pass
        return _APPEND(self._store, names, args)


def next_timer(match: Match) -> int | None:
    deadline, timer_at = match.waiting.deadline, match.waiting.timer_at
    return deadline if timer_at is None or (deadline is not None and deadline < timer_at) else timer_at


def next_due(match: Match) -> int | None:
    """When a worker is to look at the match, which for a forced move is at once."""
    return match.at if forced_moves(match) else next_timer(match)


def _next_bot_turn(match: Match) -> int | None:
    optional = [question.optional for question in match.waiting.questions if match.bot_in(question.seat)]
    if not optional:
        return None
    return match.at + HUMAN_DELAY_MS + match.at % HUMAN_DELAY_SPREAD_MS if all(optional) else match.at


def _party(match: Match) -> str:
    """Whose share of the workers the match's bots use: that of its first player who has not left."""
    left = match.position.left()
    players = (holder.player for seat, holder in enumerate(match.terms.seats) if seat not in left)
    return next(filter(None, players), jobs.BOTS_ALONE)


def _call_for(match: Match, written: Written) -> _Call:
    terms, bot_due = match.terms, _next_bot_turn(match)
    tag = keys.match_tag(terms.game, terms.id)
    names = [keys.match_log(tag, terms.id), *_keys_of_partition(tag)]
    args = [
        terms.id,
        match.version,
        written.stored,
        request_id.get(),
        messages.encode(_announcement(match)),
        next_due(match) or "",
        bot_due or "",
        int(match.result is not None),
        match.at,
        tag,
        # Calling off must work on a damaged log too.
        "" if written.entry.command == _BY_OPERATOR else written.entry.previous[:HASH_DIGITS],
        match.head[:HASH_DIGITS],
    ]
    if bot_due:
        args.append(_party(match))
    return names, args


@cache
def _keys_of_partition(tag: str) -> tuple[str, ...]:
    return (
        keys.feed(tag),
        jobs.due_key(tag, jobs.TIMER),
        jobs.due_key(tag, jobs.BOT),
        jobs.handed_key(tag, jobs.BOT),
        jobs.due_key(tag, jobs.TALLY),
        keys.causes(tag),
        jobs.parties_key(tag),
    )


def _announcement(match: Match) -> messages.MatchProgressed:
    terms, attendance = match.terms, match.waiting.attendance
    unasked = [move.seat for move in forced_moves(match)] if attendance else ()
    return messages.MatchProgressed(
        request_id=request_id.get(),
        match=terms.id,
        game=terms.game,
        version=match.version,
        at=match.at,
        seats=terms.seats,
        rated=terms.rated,
        private=terms.private,
        live=terms.clock.is_live,
        turns=tuple(
            messages.Turn(question.seat, match.turns_since[question.seat], question.due)
            for question in match.waiting.questions
            if question.due is not None and question.seat not in unasked
        ),
        left=tuple(match.position.left()),
        result=match.result,
        away_until=tuple(one.away_until for one in attendance) if attendance else UNSET,
    )
