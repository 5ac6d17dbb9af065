"""The heartbeat by which the rules service knows when nobody could move, and how long clocks were frozen.

Each partition has its own, beside its matches: in a cluster, one node can be away while the others answer.
"""

from dataclasses import dataclass

from meadhall.streams import shared_clock
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store

BEAT_S = 0.5
GAP_MS = 1500
"""A longer silence is an outage."""
OUTAGES_KEPT = 500

_NOTE_OUTAGE = f"""
local function note_outage(from, to)
  redis.call('RPUSH', KEYS[2], from .. ' ' .. to)
  redis.call('LTRIM', KEYS[2], -{OUTAGES_KEPT}, -1)
end
"""
# A full Redis refuses the beat as it refuses moves, so that time counts as an outage too.
_BEAT = LuaScript(
    _NOTE_OUTAGE
    + f"""
local now = ARGV[1]
local beat, frozen_at = unpack(redis.call('HMGET', KEYS[1], 'beat', 'frozen_at'))
local is_gap = beat and not frozen_at and now - beat > {GAP_MS}
if ARGV[3] == '1' then
  if is_gap then note_outage(beat, now) end
  if not beat or now - beat > 0 then redis.call('HSET', KEYS[1], 'beat', now) end
elseif is_gap then
  frozen_at = beat
end
local is_known = (redis.call('LINDEX', KEYS[2], -1) or '') == ARGV[2]
return {{frozen_at, not is_known and redis.call('LRANGE', KEYS[2], 0, -1)}}
"""
)
_FREEZE = LuaScript(
    "redis.call('HSETNX', KEYS[1], 'frozen_at', redis.call('HGET', KEYS[1], 'beat') or ARGV[1])", "allow-oom"
)
_RESUME = LuaScript(
    _NOTE_OUTAGE
    + """
local frozen_at = redis.call('HGET', KEYS[1], 'frozen_at')
if frozen_at then
  note_outage(frozen_at, ARGV[1])
  redis.call('HDEL', KEYS[1], 'frozen_at')
  redis.call('HSET', KEYS[1], 'beat', ARGV[1])
end
""",
    "allow-oom",
)


@dataclass(frozen=True)
class Heartbeat:
    beat_at: int = 0
    frozen_at: int | None = None
    outages: tuple[tuple[int, int], ...] = ()

    def lost_between(self, start: int, end: int) -> int:
        """The milliseconds of that span in which clocks must not count."""
        lost = 0 if self.frozen_at is None else max(0, end - max(self.frozen_at, start))
        for began, ended in reversed(self.outages):
            if ended <= start:
                break
            lost += max(0, min(ended, end) - max(began, start))
        return min(lost, max(0, end - start))


def beat(store: Store, tag: str, known: Heartbeat, *, is_reachable: bool = True) -> Heartbeat:
    """A process that players cannot reach only listens: unless another one beats, it finds the clocks frozen."""
    now = shared_clock.now_ms(store)
    newest = "{} {}".format(*known.outages[-1]) if known.outages else ""
    frozen_at, listed = _BEAT(store, _keys(tag), [now, newest, int(is_reachable)])
    outages = known.outages if listed is None else tuple((int(a), int(b)) for a, b in map(bytes.split, listed))
    return Heartbeat(now, None if frozen_at is None else int(frozen_at), outages)


def freeze(store: Store, tag: str) -> None:
    _FREEZE(store, _keys(tag), [shared_clock.now_ms(store)])


def resume(store: Store, tag: str) -> None:
    _RESUME(store, _keys(tag), [shared_clock.now_ms(store)])


def is_frozen(store: Store, tag: str) -> bool:
    return bool(store.redis.hexists(_keys(tag)[0], "frozen_at"))


def _keys(tag: str) -> list[str]:
    return [f"{tag}:pulse", f"{tag}:outages"]
