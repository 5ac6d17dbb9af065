"""What waits in Redis: for a consumer group, or for a worker."""

from typing import Any, NamedTuple

from redis import ResponseError

from meadhall.moments import now_ms
from meadhall.streams import jobs, shared_clock
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store, is_unavailable

_COUNT_JOBS = LuaScript(
    """
local due, lined, handed, claims = unpack(KEYS)
local now = tonumber(ARGV[1])
local scheduled, since, begun = redis.call('ZCARD', due), now, 0
local overdue = math.min(scheduled, redis.call('ZCOUNT', due, '-inf', now) + redis.call('ZCARD', lined))
for _, waiting in ipairs(overdue > 0 and {due, lined} or {}) do
  since = math.min(since, redis.call('ZRANGE', waiting, 0, 0, 'WITHSCORES')[2] or now)
end
local out = redis.call('ZRANGE', handed, 0, -1, 'WITHSCORES')
for at = 1, #out, 2 do
  local lease_end = tonumber(out[at + 1])
  if lease_end % 1 == 0 and lease_end > now then
    begun = begun + 1
  else
    overdue = overdue + 1
    since = math.min(since, string.match(redis.call('HGET', claims, out[at]) or '', ':(%d+):') or lease_end)
  end
end
return {scheduled, overdue, begun, since}
""",
    flags="no-writes",
)


class Unhandled(NamedTuple):
    entries: int
    since: int
    """When the oldest was added; 0 if there is none."""


class JobCounts(NamedTuple):
    scheduled: int
    overdue: int
    """Due and not begun, wherever they wait: in Redis, in the broker or for a thread."""
    handed_out: int
    """Only those that a worker is doing, so that none is also counted as overdue."""
    since: int
    """When the oldest that is overdue fell due; the present if there is none."""


def unhandled(store: Store, stream: str, group_name: str) -> Unhandled:
    """What the group has yet to acknowledge."""
    group = _group_on(store, stream, group_name)
    if group and not group["pending"] and group["lag"] == 0:
        return Unhandled(0, 0)
    pending: dict[str, Any] = store.redis.xpending(stream, group_name) if group else {"pending": 0, "min": None}
    unread = store.redis.xrange(stream, b"(" + group["last-delivered-id"] if group else "-", count=1)
    if not (pending["min"] or unread):
        return Unhandled(0, 0)
    oldest = pending["min"] or unread[0][0]
    # Redis cannot always tell the lag; the length is then its upper bound.
    count = ((group or {}).get("lag") or store.redis.xlen(stream)) if unread else 0
    redis_behind_ms = now_ms() - shared_clock.redis_now_ms(store.node_of(stream))
    return Unhandled(pending["pending"] + count, int(oldest.partition(b"-")[0]) + redis_behind_ms)


def job_counts(store: Store, tag: str, kind: str, now: int) -> JobCounts:
    names = [key(tag, kind) for key in (jobs.due_key, jobs.lined_key, jobs.handed_key, jobs.claims_key)]
    return JobCounts(*_COUNT_JOBS(store, names, [now]))


def _group_on(store: Store, stream: str, name: str) -> dict[str, Any] | None:
    try:
        return next((group for group in store.redis.xinfo_groups(stream) if group["name"] == name.encode()), None)
    except ResponseError as error:
        if is_unavailable(error):
            raise
        return None  # the stream does not exist yet
