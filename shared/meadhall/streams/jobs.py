"""Work that stays due in Redis until it is done. The sweeper hands it to Celery, so losing the broker loses nothing.

`<tag>:due:<kind>` scores each subject by when it is due. Handing one out moves it to `<tag>:handed:<kind>`, scored by
when its lease ends; from there it is handed out again unless it is finished in time. Each move gets a claim, kept in
`<tag>:claims:<kind>`, so that a late copy of an earlier task can neither run the job nor close it.

The first release's workers may share these keys, and clean up no others. So what is known of a job that is out lives in
them: its claim reads `<random>:<when it fell due>:<party>`, and its lease ends on half a millisecond until it is begun.
"""

import secrets
from dataclasses import dataclass, field

from meadhall.moments import now_ms
from meadhall.streams import keys
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store

TIMER = "timer"
BOT = "bot"
TALLY = "tally"
RETIRE = "retire"
REVIEW = "review"
WEBHOOK = "webhook"
NOTICE = "notice"
MATCH_KINDS = (TIMER, BOT, TALLY, RETIRE, REVIEW)
SHARED_KINDS = (BOT, WEBHOOK, NOTICE)
"""Each of their jobs is for a party, such as a player or a URL, and waits in its line for its share of the workers."""
BOTS_ALONE = "bots"
"""The party of all matches in which no person waits."""

LEASE_MS = 4000
LOOK_AHEAD_MS = 2000
"""The sweeper looks everywhere at least this often, so only what is due sooner has to wake it."""
MOST_HANDED_OUT = 32
"""Of one kind in one partition, by `claim`. The rest wait their turn in Redis, not in the broker."""

WAKE_LUA = f"""
local function wake(tag, due, now)
  if tonumber(due) <= tonumber(now) + {LOOK_AHEAD_MS} then
    redis.call('PUBLISH', '{keys.WAKE_CHANNEL}', due .. ' ' .. tag)
  end
end
"""

HAND_OUT_LUA = """
local function hand_out(handed, claims, subject, lease_end, random, fell_due, party)
  redis.call('ZADD', handed, (lease_end - 1) .. '.5', subject)
  redis.call('HSETNX', claims, subject, string.format('%s:%d:%s', random, fell_due, party))
  return redis.call('HGET', claims, subject)
end
local function next_due_in(due, now)
  local soonest = redis.call('ZRANGE', due, '(' .. now, '+inf', 'BYSCORE', 'LIMIT', 0, 1, 'WITHSCORES')[2]
  return soonest and math.ceil(soonest) or false
end
"""

_SCHEDULE = LuaScript(
    WAKE_LUA
    + """
local subject, due, now, tag, claim, most = unpack(ARGV)
local was_full = redis.call('ZCARD', KEYS[2]) >= tonumber(most)
if redis.call('HGET', KEYS[3], subject) == claim then
  redis.call('ZREM', KEYS[2], subject)
  redis.call('HDEL', KEYS[3], subject)
end
if due ~= '' then redis.call('ZADD', KEYS[1], 'LT', due, subject) end
local next_due = was_full and now or redis.call('ZSCORE', KEYS[1], subject)
if next_due then wake(tag, next_due, now) end
""",
    flags="allow-oom",
)

_BEGIN = LuaScript(
    """
local subject, claim, lease_end = unpack(ARGV)
if redis.call('HGET', KEYS[3], subject) ~= claim then return 0 end
-- Not worth a wait for the disk: if this is lost, the next renewal says the same.
redis.set_repl(redis.REPL_NONE)
local so_far = math.ceil(redis.call('ZSCORE', KEYS[2], subject) or 0)
redis.call('ZADD', KEYS[2], 'XX', math.max(so_far, lease_end), subject)
return 1
""",
    flags="allow-oom",
)

_CLAIM = LuaScript(
    HAND_OUT_LUA
    + """
local now, new_claim = ARGV[1], ARGV[2]
local claimed, next_due = {}, false
for kind = 1, #KEYS / 3 do
  local due, handed, claims = unpack(KEYS, 3 * kind - 2, 3 * kind)
  local most, lease_end = tonumber(ARGV[2 * kind + 1]), ARGV[2 * kind + 2]
  local subjects = redis.call('ZRANGE', handed, '-inf', now, 'BYSCORE')
  local fell_due = {}
  local room = most - redis.call('ZCARD', handed)
  for _, subject in ipairs(room > 0 and redis.call('ZRANGE', due, '-inf', now, 'BYSCORE', 'LIMIT', 0, most) or {}) do
    if room > 0 and not redis.call('ZSCORE', handed, subject) then
      fell_due[subject] = redis.call('ZSCORE', due, subject)
      redis.call('ZREM', due, subject)
      table.insert(subjects, subject)
      room = room - 1
    end
  end
  for _, subject in ipairs(subjects) do
    local claim = hand_out(handed, claims, subject, lease_end, new_claim, fell_due[subject] or now, '')
    table.insert(claimed, {kind, subject, claim})
  end
  local soonest = next_due_in(due, now)
  if soonest and (not next_due or soonest < next_due) then next_due = soonest end
end
return {claimed, next_due}
""",
    flags="allow-oom",
)


def due_key(tag: str, kind: str) -> str:
    return f"{tag}:due:{kind}"


def handed_key(tag: str, kind: str) -> str:
    return f"{tag}:handed:{kind}"


def claims_key(tag: str, kind: str) -> str:
    return f"{tag}:claims:{kind}"


def lined_key(tag: str, kind: str) -> str:
    """The jobs that wait in their parties' lines, by when they fell due."""
    return f"{tag}:lined:{kind}"


def parties_key(tag: str) -> str:
    """By running match, the party of its bot turns."""
    return f"{tag}:parties"


def party_of(claim: str) -> str:
    """Empty if it is not known."""
    return claim.partition(":")[2].partition(":")[2]


@dataclass(frozen=True)
class Job:
    tag: str
    kind: str
    subject: str
    """A match's id, a webhook delivery's, or a notice's place in an outbox."""
    claim: str = field(default="", compare=False)

    def schedule(self, store: Store, due: int) -> None:
        """Makes it due by then at the latest."""
        self._write(store, due, release="")

    def begin(self, store: Store) -> bool:
        """Ends its wait. False for a late copy, which must not run."""
        return bool(_BEGIN(store, _keys(self.tag, self.kind), [self.subject, self.claim, now_ms() + LEASE_MS]))

    def renew(self, store: Store, lease_ms: int = LEASE_MS) -> None:
        store.redis.zadd(handed_key(self.tag, self.kind), {self.subject: now_ms() + lease_ms}, xx=True, gt=True)

    def finish(self, store: Store, again_at: int | None = None) -> None:
        self._write(store, again_at, release=self.claim)

    def is_open(self, store: Store) -> bool:
        """Whether it is due, or being done."""
        names = (due_key(self.tag, self.kind), handed_key(self.tag, self.kind))
        return any(store.redis.zscore(name, self.subject) is not None for name in names)

    def is_still_claimed(self, store: Store) -> bool:
        return bool(store.redis.hget(claims_key(self.tag, self.kind), self.subject) == self.claim.encode())

    def cause(self, store: Store) -> str:
        """The id of the request that last changed the job's match, or nothing."""
        return str((store.redis.hget(keys.causes(self.tag), self.subject) or b"").decode())

    def _write(self, store: Store, due: int | None, release: str) -> None:
        args: list[str | int] = [
            self.subject,
            "" if due is None else due,
            now_ms(),
            self.tag,
            release,
            # The room that a shared job leaves may be awaited in any partition, so the sweeper is always told.
            0 if self.kind in SHARED_KINDS else _allowance(self.kind)[0],
        ]
        _SCHEDULE(store, _keys(self.tag, self.kind), args)


def claim(store: Store, tag: str, kinds: tuple[str, ...]) -> tuple[list[Job], int | None]:
    """The jobs to hand out now, and when the next one is due."""
    now = now_ms()
    names = [name for kind in kinds for name in _keys(tag, kind)]
    allowances = [value for most, lease_ms in map(_allowance, kinds) for value in (most, now + lease_ms)]
    claimed, next_due = _CLAIM(store, names, [now, secrets.token_hex(6), *allowances])
    return [
        Job(tag, kinds[number - 1], subject.decode(), claim.decode()) for number, subject, claim in claimed
    ], next_due


def _allowance(kind: str) -> tuple[int, int]:
    """How many may be out, and for how many milliseconds. Reviews are slow, and wait long for their one thread."""
    return (1, 30_000) if kind == REVIEW else (MOST_HANDED_OUT, LEASE_MS)


def _keys(tag: str, kind: str) -> list[str]:
    return [due_key(tag, kind), handed_key(tag, kind), claims_key(tag, kind)]
