"""Due bot turns, webhooks and notices wait in a line for each party, so that a long line hides no other.

`<tag>:lines:<kind>` holds all lines of a partition, as `<party> <when it fell due> <subject>` in the order of the text.
It is only an index. A job in line stays in `<tag>:due:<kind>`, where the first release's sweeper finds it too. There it
is put off again and again to make way for newcomers, to a score that ends in .5.
"""

import secrets
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from meadhall.moments import now_ms
from meadhall.streams import jobs
from meadhall.streams.jobs import Job
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store
from meadhall.webhooks import delivery_key

AT_A_TIME = 500
"""A backlog is worked off in pieces, since Redis does nothing else meanwhile."""
MOST_HEADS = 64
SOON_MS = 1000
"""Longer than a bot's delay where it merely may act."""

_ADVANCE = LuaScript(
    jobs.HAND_OUT_LUA
    + f"""
local due, handed, claims, lined, lines, parties = unpack(KEYS)
local now, random, delivery_prefix = tonumber(ARGV[1]), ARGV[2], ARGV[3]
local lease_end, steps, claimed, heads = now + {jobs.LEASE_MS}, 0, {{}}, {{}}

local function party_of(subject)
  local named = string.match(subject, '^(%w+)/')
  if named then return named end
  if delivery_prefix == '' then return redis.call('HGET', parties, subject) or '' end
  return string.match(redis.call('GET', delivery_prefix .. subject) or '', '"endpoint":"(%x+)"') or ''
end
local function parts_of(place) return string.match(place, '^(%S*) (%d+) (.*)$') end
local function leave(place, subject)
  redis.call('ZREM', lined, subject)
  return redis.call('ZREM', lines, place)
end
-- Not if it was called off, or if the first release took it, and has perhaps made it due again for later.
local function waits(subject)
  local score = tonumber(redis.call('ZSCORE', due, subject))
  return score and (score % 1 > 0 or score <= now + {SOON_MS}) and not redis.call('ZSCORE', handed, subject)
end

for _, subject in ipairs(redis.call('ZRANGE', handed, '-inf', now, 'BYSCORE')) do
  table.insert(claimed, {{subject, hand_out(handed, claims, subject, lease_end, random, now, '')}})
end

local most = {AT_A_TIME} + redis.call('ZCARD', handed)
local fallen = redis.call('ZRANGE', due, '-inf', now, 'BYSCORE', 'LIMIT', 0, most, 'WITHSCORES')
for at = 1, #fallen, 2 do
  local subject, fell_due = fallen[at], math.max(0, math.floor(fallen[at + 1]))
  if not redis.call('ZSCORE', handed, subject) then
    if redis.call('ZADD', lined, 'NX', fell_due, subject) == 1 then
      redis.call('ZADD', lines, 0, string.format('%s %015d %s', party_of(subject), fell_due, subject))
    end
    -- The longer it has waited, the more seldom it is seen here: a backlog of hours costs next to nothing.
    local waited = now - redis.call('ZSCORE', lined, subject)
    redis.call('ZADD', due, string.format('%d.5', now + math.max({jobs.LEASE_MS}, waited)), subject)
    steps = steps + 1
  end
end

for at = 4, #ARGV do
  local party, fell_due, subject = parts_of(ARGV[at])
  if redis.call('ZSCORE', lines, ARGV[at]) and waits(subject) then
    leave(ARGV[at], subject)
    redis.call('ZREM', due, subject)
    table.insert(claimed, {{subject, hand_out(handed, claims, subject, lease_end, random, fell_due, party)}})
  end
end

local function first_from(start) return redis.call('ZRANGE', lines, start, '+', 'BYLEX', 'LIMIT', 0, 1)[1] end
local place = first_from('-')
while place do
  local party, fell_due, subject = parts_of(place)
  local is_head = waits(subject)
  if is_head then
    table.insert(heads, {{tonumber(fell_due), party, place}})
  else
    steps = steps + leave(place, subject)
  end
  place = first_from((is_head or steps >= {AT_A_TIME}) and '[' .. party .. '!' or '(' .. place)
end
table.sort(heads, function(one, other) return one[1] < other[1] end)

local next_due = steps >= {AT_A_TIME} and now or next_due_in(due, now)
return {{claimed, {{unpack(heads, 1, math.min(#heads, {MOST_HEADS}))}}, redis.call('HVALS', claims), next_due}}
""",
    flags="allow-oom",
)


class Head(NamedTuple):
    """The first job of a party's line in one partition."""

    fell_due: int
    party: str
    tag: str
    place: bytes


class Lines(NamedTuple):
    """Of one partition."""

    heads: list[Head]
    out: Counter[str]
    """How many jobs of each party are handed out."""


def advance(store: Store, tag: str, kind: str, chosen: Iterable[Head] = ()) -> tuple[list[Job], Lines, int | None]:
    """Lines up what has fallen due. Gives the jobs to hand out now, what then waits, and when to look again.

    Those jobs are the chosen ones that no other sweeper has taken, and any whose lease has ended.
    """
    names = [key(tag, kind) for key in (jobs.due_key, jobs.handed_key, jobs.claims_key, jobs.lined_key)]
    names += [f"{tag}:lines:{kind}", jobs.parties_key(tag)]
    prefix, places = delivery_key("") if kind == jobs.WEBHOOK else "", [head.place for head in chosen]
    claimed, heads, claims, next_due = _ADVANCE(store, names, [now_ms(), secrets.token_hex(6), prefix, *places])
    lines = Lines(
        [Head(fell_due, party.decode(), tag, place) for fell_due, party, place in heads],
        Counter(jobs.party_of(claim.decode()) for claim in claims),
    )
    return [Job(tag, kind, subject.decode(), claim.decode()) for subject, claim in claimed], lines, next_due
