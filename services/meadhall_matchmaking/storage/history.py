"""What the lobby keeps only as history. Each such key expires, and is indexed by age so that it can leave early."""

from meadhall.moments import now_ms
from meadhall.streams.lua import LuaScript
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

REQUESTS_KEPT_S = DAY_S
BATCH = 200
_SAMPLE = 64
_INDEX_ENTRY_BYTES = 130

# Whatever is still in use has no expiry, so a wrong entry in the index costs nothing.
_DROP = LuaScript(
    """
local index, forgotten = KEYS[1], KEYS[2]
local now, horizon, inboxes, matches, tables = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[4], ARGV[5], ARGV[6]

-- Each gives the key's new place in the index, or nothing if the key may go.
local function trim_inbox(key, since)
  redis.call('XTRIM', key, 'MINID', string.format('%d', math.min(horizon, (since + now) / 2)))
  local first = redis.call('XRANGE', key, '-', '+', 'COUNT', 1)[1]
  return first and string.match(first[1], '%d+')
end

local function forget_match(key)
  local is_read, known = pcall(cjson.decode, redis.call('GET', key))
  if not is_read or type(known.progress) ~= 'table' then return end
  if known.rematch then
    local offer = redis.call('GET', tables .. known.rematch)
    if offer and (cjson.decode(offer).status or 'open') == 'open' then return ARGV[1] end
  end
  if known.progress.at > tonumber(redis.call('GET', forgotten) or 0) then
    redis.call('SET', forgotten, string.format('%d', known.progress.at))
  end
end

local oldest = redis.call('ZRANGEBYSCORE', index, '-inf', '(' .. ARGV[2], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
for place = 1, #oldest, 2 do
  local key, kept = oldest[place], nil
  if redis.call('PTTL', key) >= 0 then
    if key:sub(1, #inboxes) == inboxes then kept = trim_inbox(key, tonumber(oldest[place + 1])) end
    if key:sub(1, #matches) == matches then kept = forget_match(key) end
    if not kept then redis.call('DEL', key) end
  end
  if kept then redis.call('ZADD', index, kept, key) else redis.call('ZREM', index, key) end
end
return #oldest / 2
""",
    flags="allow-oom",
)
_UNLIST = LuaScript(
    """
local count = math.min(redis.call('ZCOUNT', KEYS[1], '-inf', ARGV[1]), tonumber(ARGV[2]))
if count > 0 then redis.call('ZREMRANGEBYRANK', KEYS[1], 0, count - 1) end
""",
    flags="allow-oom",
)


def put(tx: Transaction, key: str, value: object, keep_s: int | None = None) -> None:
    tx.put(key, value, keep_s or tx.settings.lobby_history_s)
    note(tx, key)


def retire(tx: Transaction, key: str, keep_s: int | None = None) -> None:
    """Makes history of a key as it stands."""
    tx.write("EXPIRE", key, keep_s or tx.settings.lobby_history_s)
    note(tx, key)


def note(tx: Transaction, key: str) -> None:
    """The key's age counts from now."""
    tx.write("ZADD", lobby_keys.HISTORY, tx.now, key)


def note_inbox(tx: Transaction, key: str) -> None:
    """An inbox is as old as its oldest event."""
    tx.write("EXPIRE", key, tx.settings.lobby_history_s)
    tx.write("ZADD", lobby_keys.HISTORY, "NX", tx.now, key)


def adopt(lobby: Lobby, names: list[str]) -> None:
    """Indexes those of the keys that are history and not yet listed. Their age shows in the time they have left."""
    # A tournament outlasts its place in the index, and so is listed again.
    kinds = (
        lobby_keys.match,
        lobby_keys.table,
        lobby_keys.ticket,
        lobby_keys.inbox,
        lobby_keys.finished_of,
        lobby_keys.tournament,
    )
    kept_s = {kind(""): lobby.settings.lobby_history_s for kind in kinds} | {lobby_keys.request(""): REQUESTS_KEPT_S}
    found = {name: keep_s for name in names for prefix, keep_s in kept_s.items() if name.startswith(prefix)}
    asking, now = lobby.store.redis.pipeline(transaction=False), now_ms()
    for name in found:
        asking.pttl(name)
    left_ms = dict(zip(found, asking.execute(), strict=True))
    if since := {name: now - max(0, 1000 * found[name] - left) for name, left in left_ms.items() if left >= 0}:
        lobby.store.redis.zadd(lobby_keys.HISTORY, since, nx=True)


def may_be_forgotten(tx: Transaction, moment: int) -> bool:
    """Whether a match that ran at that moment may have ended since, and left the lobby."""
    expired_until = tx.now - 1000 * tx.settings.lobby_history_s
    return moment <= max(expired_until, tx.get(lobby_keys.FORGOTTEN_UNTIL, int) or 0)


def size(lobby: Lobby) -> tuple[int, float]:
    """The number of keys, and the mean bytes of a sample of them."""
    node = lobby.store.node_of(lobby_keys.HISTORY)
    asking = node.pipeline(transaction=False).zcard(lobby_keys.HISTORY)
    for key in node.zrandmember(lobby_keys.HISTORY, _SAMPLE):
        asking.memory_usage(key)
    count, *sizes = asking.execute()
    return count, _INDEX_ENTRY_BYTES + sum(filter(None, sizes)) / max(1, len(sizes))


def drop_oldest(lobby: Lobby, most: int) -> int:
    """Gives the number of keys looked at, which is 0 once only recent ones are left."""
    now = now_ms()
    prefixes = [lobby_keys.inbox(""), lobby_keys.match(""), lobby_keys.table("")]
    arguments: list[str | int] = [now, now - 1000 * lobby.settings.lobby_recent_s, most, *prefixes]
    return int(_DROP(lobby.store, [lobby_keys.HISTORY, lobby_keys.FORGOTTEN_UNTIL], arguments))


def unlist_expired(lobby: Lobby, most: int) -> None:
    longest_s = max(lobby.settings.lobby_history_s, REQUESTS_KEPT_S)
    _UNLIST(lobby.store, [lobby_keys.HISTORY], [now_ms() - 1000 * longest_s, most])
