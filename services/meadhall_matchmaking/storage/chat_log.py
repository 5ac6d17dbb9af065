"""Chat in Redis, under a hash tag of its own: nothing in a table's or a move's way ever reads or writes it.

A message's number is its moment in microseconds, made unique. It orders the messages of all rooms.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from meadhall.errors import Invalid, LimitReached
from meadhall.moments import now_ms
from meadhall.streams import keys, messages
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store, Unavailable
from meadhall.text.phrases import say

ID = r"c-[0-9]{16}"
KEPT_IN_A_ROOM = 500
KEPT_OF_AN_AUTHOR = 5000
CHATS_OF_A_PLAYER = 200
_BATCH = 200
_ID_GOES_HERE = "c-@"

# room:<room>     `<number>:<author>:<text>` by number       by:<player>    `<number>:<room>:<request>` by number
# rooms           each room, by a number no later than its oldest     requests:<player>  the number of each request
# chats:<player>  their rooms, by the newest number          read:<player>  the last number read, by room
_LIBRARY = f"""
local base, OVERHEAD = '{keys.CHAT}:', 400
local function remove(room, member)
  local number, author = string.match(member, '^(%d+):([^:]+):')
  local listed = redis.call('ZRANGEBYSCORE', base .. 'by:' .. author, number, number)[1]
  if listed then
    redis.call('ZREM', base .. 'by:' .. author, listed)
    redis.call('HDEL', base .. 'requests:' .. author, string.match(listed, '[^:]*$'))
  end
  redis.call('ZREM', base .. 'room:' .. room, member)
  redis.call('DECRBY', base .. 'bytes', #member + OVERHEAD)
  if redis.call('EXISTS', base .. 'room:' .. room) == 0 then redis.call('ZREM', base .. 'rooms', room) end
end
local function find(listed)
  local number, room = string.match(listed, '^(%d+):([^:]+):')
  return room, redis.call('ZRANGEBYSCORE', base .. 'room:' .. room, number, number)[1]
end
local function remove_oldest_of(author, count)
  for _, listed in ipairs(redis.call('ZRANGE', base .. 'by:' .. author, 0, count - 1)) do
    local room, member = find(listed)
    if member then remove(room, member) else redis.call('ZREM', base .. 'by:' .. author, listed) end
  end
end
"""
_POST = LuaScript(
    _LIBRARY
    + f"""
local room, author, text, request, now = ARGV[1], ARGV[2], ARGV[3], ARGV[4], tonumber(ARGV[5])
local most_a_minute, most_bytes, keep_s = tonumber(ARGV[6]), tonumber(ARGV[7]), ARGV[8]
local in_room, by_author = base .. 'room:' .. room, base .. 'by:' .. author

local earlier = request ~= '' and redis.call('HGET', base .. 'requests:' .. author, request)
if earlier then return {{'stored', redis.call('ZRANGEBYSCORE', in_room, earlier, earlier)[1]}} end
local a_minute_ago = string.format('%d', now - 60000000)
if most_a_minute > 0 and redis.call('ZCOUNT', by_author, a_minute_ago, '+inf') >= most_a_minute then
  return {{'too_many', redis.call('ZRANGEBYSCORE', by_author, a_minute_ago, '+inf', 'LIMIT', 0, 1)[1]}}
end
if most_bytes > 0 and tonumber(redis.call('GET', base .. 'bytes') or 0) > most_bytes then return {{'full', ''}} end

local number = string.format('%d', math.max(now, tonumber(redis.call('GET', base .. 'last') or 0) + 1))
local member = number .. ':' .. author .. ':' .. text
redis.call('SET', base .. 'last', number)
redis.call('ZADD', in_room, number, member)
redis.call('ZADD', by_author, number, number .. ':' .. room .. ':' .. request)
if request ~= '' then redis.call('HSET', base .. 'requests:' .. author, request, number) end
redis.call('ZADD', base .. 'rooms', 'NX', number, room)
redis.call('INCRBY', base .. 'bytes', #member + OVERHEAD)
if redis.call('ZCARD', in_room) > {KEPT_IN_A_ROOM} then remove(room, redis.call('ZRANGE', in_room, 0, 0)[1]) end
if redis.call('ZCARD', by_author) > {KEPT_OF_AN_AUTHOR} then remove_oldest_of(author, 1) end

for place = 10, #ARGV do
  local chats, read = base .. 'chats:' .. ARGV[place], base .. 'read:' .. ARGV[place]
  redis.call('ZADD', chats, number, room)
  if redis.call('ZCARD', chats) > {CHATS_OF_A_PLAYER} then redis.call('HDEL', read, redis.call('ZPOPMIN', chats)[1]) end
  if ARGV[place] == author then redis.call('HSET', read, room, number) end
  redis.call('EXPIRE', chats, keep_s)
  redis.call('EXPIRE', read, keep_s)
end
redis.call('XADD', KEYS[1], '*', '{messages.FIELD.decode()}', (string.gsub(ARGV[9], 'c%-@', 'c-' .. number)))
return {{'stored', member}}
"""
)
_MARK_READ = LuaScript(
    """
local newest = redis.call('ZSCORE', KEYS[1], ARGV[1])
local number = newest and math.min(tonumber(newest), tonumber(ARGV[2]))
if number and number > tonumber(redis.call('HGET', KEYS[2], ARGV[1]) or 0) then
  redis.call('HSET', KEYS[2], ARGV[1], string.format('%d', number))
  redis.call('PEXPIRE', KEYS[2], math.max(1, redis.call('PTTL', KEYS[1])))
end
"""
)
_ERASE = LuaScript(
    _LIBRARY
    + f"""
remove_oldest_of(ARGV[1], {_BATCH})
redis.call('DEL', base .. 'chats:' .. ARGV[1], base .. 'read:' .. ARGV[1])
return redis.call('ZCARD', base .. 'by:' .. ARGV[1])
""",
    flags="allow-oom",
)
_TRIM = LuaScript(
    _LIBRARY
    + f"""
local horizon, most_bytes = tonumber(ARGV[1]), tonumber(ARGV[2])
for _ = 1, {_BATCH} do
  local room, since = unpack(redis.call('ZRANGE', base .. 'rooms', 0, 0, 'WITHSCORES'))
  local is_full = most_bytes > 0 and tonumber(redis.call('GET', base .. 'bytes') or 0) > most_bytes
  if not room or (tonumber(since) >= horizon and not is_full) then return 0 end
  local oldest = redis.call('ZRANGE', base .. 'room:' .. room, 0, 0)[1]
  local number = oldest and string.match(oldest, '^%d+')
  if not oldest then redis.call('ZREM', base .. 'rooms', room)
  elseif tonumber(number) > tonumber(since) then redis.call('ZADD', base .. 'rooms', number, room)
  else remove(room, oldest) end
end
return 1
""",
    flags="allow-oom",
)


class ChatMessage(NamedTuple):
    number: int
    author: str
    text: str

    @property
    def id(self) -> str:
        return f"c-{self.number}"

    @property
    def at(self) -> int:
        return self.number // 1000


class Bounds(NamedTuple):
    """0 is no bound."""

    a_minute: int
    memory_bytes: int
    keep_s: int


def number_in(message_id: str) -> int:
    """0 for what is no message's id."""
    return int(message_id[2:]) if re.fullmatch(ID, message_id) else 0


def post(
    store: Store, room: str, author: str, text: str, readers: Sequence[str], request: str, bounds: Bounds
) -> ChatMessage:
    """Returns once it is on disk. `request`, unless empty, names the post so that a repeat stores nothing."""
    generation, now = store.master.generation, now_ms()
    news = messages.encode(messages.ChatPosted(room=room, message=_ID_GOES_HERE, author=author, readers=tuple(readers)))
    arguments: list[str | bytes | int] = [room, author, text, request, now * 1000, *bounds, news, author, *readers]
    outcome, stored = _POST(store, [keys.CHAT_POSTS], arguments)
    if outcome == b"full":
        raise Unavailable("chat has used up its share of Redis's memory, and no consumer is making room")
    if outcome == b"too_many":
        wait_s = max(1, 61 - (now - _parsed(stored).at) // 1000)
        raise LimitReached("messages", say("A player may send {most} messages a minute.", most=bounds.a_minute), wait_s)
    if (message := _parsed(stored)).text != text:
        raise Invalid("idempotency_key_reused", say("This Idempotency-Key was first sent with another body."))
    store.await_replicas(keys.CHAT, generation)
    return message


def read(store: Store, room: str, after: int = 0, most: int = KEPT_IN_A_ROOM) -> list[ChatMessage]:
    """Oldest first."""
    return list(map(_parsed, store.redis.zrangebyscore(_key("room", room), f"({after}", "+inf", 0, most)))


def newest(store: Store, rooms: Sequence[str], most: int, up_to: int | str = "+inf") -> list[list[ChatMessage]]:
    """For each room, oldest first."""
    asking = store.redis.pipeline(transaction=False)
    for room in rooms:
        asking.zrevrangebyscore(_key("room", room), up_to, "-inf", 0, most)
    return [list(map(_parsed, reversed(found))) for found in asking.execute()]


def one(store: Store, room: str, number: int) -> ChatMessage | None:
    found = store.redis.zrangebyscore(_key("room", room), number, number)
    return _parsed(found[0]) if found else None


def room_of(store: Store, author: str, number: int) -> str | None:
    """Where the author wrote that message, if they did."""
    found = store.redis.zrangebyscore(_key("by", author), number, number)
    return found[0].decode().split(":")[1] if found else None


def written_by(store: Store, author: str) -> list[tuple[str, ChatMessage]]:
    """Each with its room, oldest first."""
    places = [listed.decode().split(":")[:2] for listed in store.redis.zrange(_key("by", author), 0, -1)]
    asking = store.redis.pipeline(transaction=False)
    for number, room in places:
        asking.zrangebyscore(_key("room", room), number, number)
    return [(room, _parsed(found[0])) for (_, room), found in zip(places, asking.execute(), strict=True) if found]


def rooms_of(store: Store, player: str) -> list[tuple[str, int, int]]:
    """Each with the newest number that the player was sent there and the last that they read, newest first."""
    asking = store.redis.pipeline(transaction=False).zrevrange(_key("chats", player), 0, -1, withscores=True)
    rooms, marks = asking.hgetall(_key("read", player)).execute()
    return [(room.decode(), int(number), int(marks.get(room, 0))) for room, number in rooms]


def mark_read(store: Store, player: str, room: str, number: int) -> None:
    _MARK_READ(store, [_key("chats", player), _key("read", player)], [room, number])


def erase(store: Store, player: str) -> None:
    while _ERASE(store, [keys.CHAT_POSTS], [player]):
        pass


def trim(store: Store, keep_s: int, most_bytes: int) -> None:
    """Drops what is too old, and then the oldest of all rooms until chat fits its memory."""
    while _TRIM(store, [keys.CHAT_POSTS], [(now_ms() - 1000 * keep_s) * 1000, most_bytes]):
        pass


def _key(kind: str, name: str) -> str:
    return f"{keys.CHAT}:{kind}:{name}"


def _parsed(stored: bytes) -> ChatMessage:
    number, author, text = stored.decode().split(":", 2)
    return ChatMessage(int(number), author, text)
