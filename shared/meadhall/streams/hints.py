"""The hint for one version of a match, from when its player asks for it until it expires.

It is computed in the match's bot job, so it waits in that player's line and outlives a worker as a bot's turn does. A
worker or a rules process of the first release runs that job without it, and the next request makes it due again.
"""

from typing import NamedTuple

from meadhall.streams import jobs, keys
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store

KEPT_S = 600
WANTED, FAILED = b"wanted", b"failed"
"""In place of the JSON of an action, or of null."""

_WANT = LuaScript(
    f"""
local hint, log, parties = unpack(KEYS)
local match, version, player = unpack(ARGV)
-- Nothing would remove the party of a match that has just ended.
if redis.call('XLEN', log) ~= tonumber(version) then return end
redis.call('SET', hint, '{WANTED.decode()}', 'NX', 'EX', {KEPT_S})
redis.call('HSET', parties, match, player)
"""
)
_GIVE = LuaScript("redis.call('SET', KEYS[1], ARGV[1], 'XX', 'KEEPTTL')", flags="allow-oom")


class Hint(NamedTuple):
    tag: str
    match: str
    version: int

    @property
    def key(self) -> str:
        return f"{self.tag}:hint:{self.match}:{self.version}"

    def read(self, store: Store) -> bytes | None:
        kept: bytes | None = store.redis.get(self.key)
        return kept

    def want(self, store: Store, player: str) -> None:
        names = [self.key, keys.match_log(self.tag, self.match), jobs.parties_key(self.tag)]
        _WANT(store, names, [self.match, self.version, player])

    def give(self, store: Store, answer: bytes) -> None:
        _GIVE(store, [self.key], [answer])
