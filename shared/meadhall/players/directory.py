"""Who the players are: names and live tokens. Matchmaking writes these records, and every service reads them."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from meadhall import formats
from meadhall.players.shown_names import distinct_names
from meadhall.streams import keys, messages, tail
from meadhall.streams.background import Background
from meadhall.streams.store import Store

DELETED_NAME = "Deleted player"
CACHE_SIZE = 250_000
"""Players, at about 400 bytes each: they are kept as stored, and only the latest few decoded."""


class Identity(Struct, frozen=True, kw_only=True):
    """JSON at `keys.identity(id)`, always written together with a `PlayerChanged`. A deleted one has no tokens."""

    format: int = formats.format_field()
    id: str
    revision: int
    created_at: int
    name: str
    is_bot: bool = False
    banned: bool = False
    banned_until: int | None = None
    """Of a ban that ends by itself. An earlier release drops it when it lifts the ban."""
    deleted: bool = False
    tokens: dict[str, str] = {}
    """The SHA-256 of each live token, by its id."""


@lru_cache(maxsize=1024)
def _decoded(stored: bytes) -> Identity:
    return formats.read(stored, Identity)


def read_identity(store: Store, player: str) -> Identity | None:
    stored = store.redis.get(keys.identity(player))
    return None if stored is None else _decoded(stored)


def names_among(identities: Mapping[str, Identity | None], *, tag_all: bool = False) -> dict[str, str]:
    living = {player: identity.name for player, identity in identities.items() if identity and not identity.deleted}
    return dict.fromkeys(identities, DELETED_NAME) | distinct_names(living, tag_all=tag_all)


class Directory:
    """A bounded cache that forgets a player as soon as the lobby's stream says that they changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: OrderedDict[str, bytes] = OrderedDict()
        self.changes = 0
        """Rises whenever any player may have changed."""

    def follow(self, background: Background, on_change: Callable[[str], None], on_gap: Callable[[], None]) -> None:
        def forget_player(fields: dict[bytes, bytes]) -> None:
            message = messages.decode(fields[messages.FIELD])
            if isinstance(message, messages.PlayerChanged):
                self.forget(message.player)
                on_change(message.player)

        def forget_all() -> None:
            self.changes += 1
            self._cache.clear()
            on_gap()

        tail.follow(self._store, background, lambda: [keys.LOBBY_EVENTS], forget_player, forget_all)

    def get(self, player: str) -> Identity | None:
        if (stored := self._cache.get(player)) is not None:
            self._cache.move_to_end(player)
            return _decoded(stored)
        return self.fetch(player)

    def fetch(self, player: str) -> Identity | None:
        changes, stored = self.changes, self._store.redis.get(keys.identity(player))
        if stored is None:
            return None
        # A change announced during the read may be newer than what was read.
        if changes == self.changes:
            self._cache[player] = stored
            if len(self._cache) > CACHE_SIZE:
                self._cache.popitem(last=False)
        return _decoded(stored)

    def forget(self, player: str) -> None:
        self.changes += 1
        self._cache.pop(player, None)

    def name(self, player: str) -> str:
        identity = self.get(player)
        return DELETED_NAME if identity is None or identity.deleted else identity.name

    def names(self, players: Iterable[str]) -> dict[str, str]:
        """As they are shown side by side."""
        return names_among({player: self.get(player) for player in players})
