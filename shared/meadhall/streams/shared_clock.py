"""Gives all processes one time, through Redis, also those that start after the wall clock has stepped back."""

from typing import Any

import structlog
from prometheus_client import Gauge

from meadhall import moments
from meadhall.streams import keys
from meadhall.streams.background import Background
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store

EVERY_S = 1.0
WORTH_TELLING_MS = 50
LONGEST_GUESS_MS = 2000
WORTH_A_WARNING_MS = 5000

AHEAD = Gauge("meadhall_clock_ahead_seconds", "How far meadhall's own time is ahead of this host's wall clock")
log = structlog.get_logger()

# Redis's own clock may step too, so it only measures the short time since the last write.
_COMPARE = LuaScript(
    f"""
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local moment, at = unpack(redis.call('HMGET', KEYS[1], 'moment', 'at'))
local passed = math.min(math.max(now - (at or now), 0), {LONGEST_GUESS_MS})
local shared = (moment or 0) + math.floor(passed * {moments.SLOWEST_RATE})
if ARGV[1] - shared > {WORTH_TELLING_MS} then redis.pcall('HSET', KEYS[1], 'moment', ARGV[1], 'at', now) end
return shared
""",
    flags="allow-oom",
)


def compare(store: Store) -> None:
    """Takes the time of the process that is furthest on."""
    moments.catch_up(_COMPARE(store, [keys.CLOCK], [moments.now_ms()]))
    store.knows_the_time = True


def now_ms(store: Store) -> int:
    """For a moment that clocks will be judged by, which must wait for the first comparison."""
    if not store.knows_the_time:
        compare(store)
    return moments.now_ms()


def follow(store: Store, background: Background) -> None:
    warned_of = 0

    def keep_up() -> None:
        nonlocal warned_of
        compare(store)
        ahead = moments.ahead_ms()
        AHEAD.set(ahead / 1000)
        if ahead - warned_of > WORTH_A_WARNING_MS:
            log.warning("the wall clock is behind, and meadhall keeps its own time", seconds=ahead // 1000)
        warned_of = ahead

    background.repeat("compare clocks", keep_up, EVERY_S)


def redis_now_ms(node: Any) -> int:
    """By the wall clock of that Redis, which gives stream entries their ids."""
    seconds, microseconds = node.time()
    return int(seconds * 1000 + microseconds // 1000)
