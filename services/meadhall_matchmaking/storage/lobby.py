"""The lobby's one way of changing Redis: an optimistic transaction.

Work reads what it needs and queues its writes. One script then checks that every read would still give the same
answer, and makes all the writes or none. If another process came first, the work is simply run again.
"""

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

import msgspec

from meadhall import formats
from meadhall.logs import request_id
from meadhall.moments import now_ms
from meadhall.notices.settings import NoticeSettings
from meadhall.players.directory import Directory, Identity
from meadhall.players.online import Online
from meadhall.streams import keys, messages
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Contended, Store
from meadhall.webhooks import WebhookSettings
from meadhall_matchmaking.settings import JwtSettings, LobbySettings, Quotas
from meadhall_matchmaking.storage import lobby_keys

T = TypeVar("T")
ATTEMPTS = 40
WAKE_UPS_KEPT = 1000

_COMMIT = LuaScript(
    """
local reads, writes = cmsgpack.unpack(ARGV[1]), cmsgpack.unpack(ARGV[2])
for _, read in ipairs(reads) do
  if tostring(redis.call(unpack(read[1])) or '') ~= read[2] then return 0 end
end
for _, write in ipairs(writes) do redis.call(unpack(write)) end
return 1
"""
)
_pack = msgspec.msgpack.Encoder().encode
MOST_NEWS_OF_SEATS = 100_000
"""That wait for the statistics. Nothing else needs them, so beyond this the oldest are dropped."""


class _Overtaken(Exception):
    pass


class Lobby:
    def __init__(self, store: Store, directory: Directory | None = None) -> None:
        self.store, self._directory = store, directory
        self.online = Online(store)
        self.settings = LobbySettings.load()
        self.quotas = Quotas.load()
        self.webhooks = WebhookSettings.load()
        self.notices = NoticeSettings.load()
        self.logins = JwtSettings.load()
        self.listeners: Counter[str] = Counter()
        """The players with a stream or a long poll open in this process."""
        self.reachable_since = now_ms()
        """Silence before this may be the server's fault, and lapses no ticket."""

    def get(self, key: str, kind: type[T]) -> T | None:
        return _decoded(self.store.redis.get(key), kind)

    def identity(self, player: str) -> Identity | None:
        """For showing. It may be a moment old."""
        return self._directory.get(player) if self._directory else self.get(keys.identity(player), Identity)

    def get_each(self, names: Sequence[str], kind: type[T]) -> list[T | None]:
        return [_decoded(stored, kind) for stored in (self.store.redis.mget(names) if names else ())]

    def get_all(self, names: Sequence[str], kind: type[T]) -> list[T]:
        """Those that exist."""
        return [found for found in self.get_each(names, kind) if found is not None]

    def transact(self, work: Callable[["Transaction"], T]) -> T:
        """Returns once the work would outlive Redis's master, also if it wrote nothing: it may repeat a write."""
        generation = self.store.master.generation
        for attempt in range(ATTEMPTS):
            transaction = Transaction(self)
            with suppress(_Overtaken):
                outcome = work(transaction)
                if transaction.commit():
                    self.store.await_replicas(keys.LOBBY, generation)
                    return outcome
            time.sleep(random.uniform(0, 0.002 * attempt))
        raise Contended("too many requests are changing the same thing")


class Transaction:
    """`get` sees this transaction's own `put` and `delete`; `ask` sees only what is stored."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.settings, self.now = lobby, lobby.settings, now_ms()
        self._values: dict[str, bytes | None] = {}
        self._reads: list[tuple[tuple[str, ...], str]] = []
        self._writes: list[Sequence[str | int]] = []
        self._subjects: set[str] = set()

    def prefetch(self, names: Sequence[str]) -> None:
        """Reads many keys in one round trip, for `get` to find."""
        if missing := [name for name in names if name not in self._values]:
            for name, stored in zip(missing, self.lobby.store.redis.mget(missing), strict=True):
                self._values[name] = stored
                self._reads.append((("GET", name), _text(stored)))

    def get(self, key: str, kind: type[T]) -> T | None:
        self.prefetch([key])
        return _decoded(self._values[key], kind)

    def get_each(self, names: Sequence[str], kind: type[T]) -> list[T | None]:
        self.prefetch(names)
        return [_decoded(self._values[name], kind) for name in names]

    def ask(self, *command: str) -> str:
        """The reply to a command that gives one string or integer; empty for none."""
        answer = _text(self.lobby.store.redis.execute_command(*command))
        self._reads.append((command, answer))
        return answer

    def put(self, key: str, value: object, keep_s: int | None = None) -> None:
        stored = self._values[key] = msgspec.json.encode(value)
        self.write("SET", key, stored.decode(), *(("EX", keep_s) if keep_s else ()))

    def delete(self, key: str) -> None:
        self._values[key] = None
        self.write("DEL", key)

    def write(self, *command: str | int) -> None:
        self._writes.append(command)

    def send(self, stream: str, message: messages.Message) -> None:
        bound = ("MAXLEN", "~", MOST_NEWS_OF_SEATS) if stream == keys.LOBBY_SEATS else ()
        traced = msgspec.structs.replace(message, request_id=request_id.get())
        self.write("XADD", stream, *bound, "*", messages.FIELD.decode(), messages.encode(traced).decode())

    def schedule(self, subject: str, due: int | None) -> None:
        """When the scheduler should next look at a table, ticket, match or player; None for never."""
        self.write(
            *(("ZREM", lobby_keys.SCHEDULE, subject) if due is None else ("ZADD", lobby_keys.SCHEDULE, due, subject))
        )

    def notify(self, subject: str) -> None:
        """Wakes whoever waits for the subject, in every process."""
        self._subjects.add(subject)

    def start_over(self) -> NoReturn:
        """For work that sees by itself that another process came first."""
        raise _Overtaken

    def commit(self) -> bool:
        if self._subjects:
            self.write(
                "XADD", lobby_keys.WAKE_UPS, "MAXLEN", "~", WAKE_UPS_KEPT, "*", "subjects", " ".join(self._subjects)
            )
        if not self._writes:
            return True
        # The one declared key routes the script to the lobby's node.
        return bool(_COMMIT(self.lobby.store, [lobby_keys.SCHEDULE], [_pack(self._reads), _pack(self._writes)]))


def _decoded(stored: bytes | None, kind: type[T]) -> T | None:
    return None if stored is None else formats.read(stored, kind)


def _text(reply: Any) -> str:
    return "" if reply is None else reply.decode() if isinstance(reply, bytes) else str(int(reply))
