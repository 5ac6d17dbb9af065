"""Where stored matches are read from: Redis, and the archive for those that have left it."""

from contextlib import suppress
from functools import lru_cache

import msgspec

from meadhall.engine import AnyGame
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.records.record import Record, read_record
from meadhall.errors import NotFound, Problem
from meadhall.runtime import Runtime
from meadhall.streams import keys
from meadhall.streams.batching import CommandBatcher
from meadhall.streams.store import Unavailable
from meadhall.text.phrases import say

PAGE_ENTRIES = 100


class MatchStore:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._store = runtime.store
        self._batcher = CommandBatcher(runtime.store)
        self.components = lru_cache(maxsize=32)(self._fetch_components)

    def entries(self, game: AnyGame, match_id: str, after: int = 0, up_to: int | None = None) -> list[bytes]:
        """In pages, since one long reply would hold up Redis, and every command that shares its round trip."""
        key, last, found = _log_key(game, match_id), "+" if up_to is None else f"{up_to}-0", list[bytes]()
        while True:
            page = self._page(key, f"{after + len(found) + 1}-0", last)
            found += page
            if len(page) < PAGE_ENTRIES:
                return found

    def was_called_off(self, game: AnyGame, match_id: str) -> bool:
        """For a match that cannot be replayed, whose newest entry may be anything."""
        for _, fields in self._store.redis.xrevrange(_log_key(game, match_id), count=1):
            with suppress(LookupError, TypeError, msgspec.DecodeError):
                return bool(msgspec.json.decode(fields[b"entry"])["command"]["type"] == "call_off")
        return False

    def drop(self, game: AnyGame, match_id: str) -> None:
        self._store.redis.hdel(keys.causes(keys.match_tag(game.id, match_id)), match_id)
        self._store.redis.unlink(_log_key(game, match_id))

    def archived(self, game: AnyGame, match_id: str) -> Record:
        reply = self._runtime.internal.stats("GET", f"/internal/archive/{match_id}/record")
        if reply.status_code not in (200, 404):
            raise Unavailable(f"the archive answers {reply.status_code}")
        if reply.status_code == 404 or (record := read_record(reply.content)).game != game.id:
            raise no_such_match()
        return record

    def keep_components(self, game: AnyGame, components: ComponentSet) -> None:
        self._store.redis.set(_components_key(game, components.hash), components.stored, nx=True)

    def _page(self, key: str, first: str, last: str) -> list[bytes]:
        if self._store.is_cluster:
            return [fields[b"entry"] for _, fields in self._store.redis.xrange(key, first, last, PAGE_ENTRIES)]
        page = self._batcher.ask("XRANGE", key, first, last, "COUNT", PAGE_ENTRIES)
        return [fields[fields.index(b"entry") + 1] for _, fields in page]

    def _fetch_components(self, game: AnyGame, components_hash: str) -> ComponentSet:
        current = self._runtime.games.components(game.id)
        if components_hash == current.hash:
            return current
        stored = self._store.redis.get(_components_key(game, components_hash))
        if stored is None:
            raise NotFound("components_not_found", say("No match of {game} has used those components.", game=game.name))
        return ComponentSet.from_stored(game.components_type, stored)


def no_such_match() -> Problem:
    return NotFound("match_not_found", say("There is no such match, or it is private and you have no seat in it."))


def _log_key(game: AnyGame, match_id: str) -> str:
    return keys.match_log(keys.match_tag(game.id, match_id), match_id)


def _components_key(game: AnyGame, components_hash: str) -> str:
    return f"{keys.partition_tag(game.id, 0)}:components:{components_hash}"
