"""Walks slowly through the lobby's keys, and mends what an earlier release has left, even one that still runs."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec
import structlog

from meadhall import formats
from meadhall.formats import NewerFormat
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import Contended, is_unavailable
from meadhall_matchmaking.accounts import identities, login_names, name_index
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.notices import own_data
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

EVERY_S = 0.25
REST_S = 3600
_KEYS_A_STEP = 500
log = structlog.get_logger()


class Repairer:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._cursor, self._rests_until = lobby, 0, 0.0
        self._name_cursor = 0

    def step(self) -> None:
        if time.monotonic() < self._rests_until:
            return
        cursor, found = self._lobby.store.node_of(keys.LOBBY).scan(self._cursor, f"{keys.LOBBY}:*", _KEYS_A_STEP)
        names = [name.decode() for name in found]
        history.adopt(self._lobby, names)
        self._mend(_check_running, _players_in(names, lobby_keys.running_of("")))
        self._mend(identities.resign_if_deleted, own_data.owners_of(names))
        found = self._identities([name for name in names if name.startswith(keys.identity(""))])
        self._mend(login_names.hide_address, [identity.id for identity in found if "@" in identity.name])
        self._mend_name_index(found)
        self._cursor = cursor
        if not cursor:
            self._rests_until = time.monotonic() + REST_S

    def _identities(self, names: list[str]) -> list[Identity]:
        """Reading them first saves a transaction for nearly every player."""
        found = []
        for stored in filter(None, self._lobby.store.redis.mget(names) if names else ()):
            with suppress(NewerFormat, msgspec.DecodeError):
                found.append(formats.read(stored, Identity))
        return found

    def _mend_name_index(self, found: list[Identity]) -> None:
        """The index has fewer entries than the lobby has keys, so one walk through the keys covers it too."""
        lobby = self._lobby
        self._name_cursor, entries = lobby.store.redis.zscan(lobby_keys.NAMES, self._name_cursor, count=_KEYS_A_STEP)
        with suppress(Contended, NewerFormat):  # left for the next walk
            if lacking := name_index.lacking(lobby, found):
                lobby.transact(partial(name_index.adopt, players=lacking))
            lobby.transact(partial(name_index.drop_stale, entries=[entry.decode() for entry, _ in entries]))

    def _mend(self, work: Callable[..., None], players: list[str]) -> None:
        for player in players:
            try:
                self._lobby.transact(partial(work, player=player))
            except (Contended, NewerFormat):
                pass  # left for the next walk
            except Exception as error:
                if is_unavailable(error):
                    raise
                log.exception("a player's records cannot be mended", player=player)


def _players_in(names: list[str], prefix: str) -> list[str]:
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


def _check_running(tx: Transaction, player: str) -> None:
    """Frees the places of matches that never started, and finds deleted players who were never resigned."""
    match_ids = {match_id.decode() for match_id in tx.lobby.store.redis.smembers(lobby_keys.running_of(player))}
    matches = tx.lobby.get_all([lobby_keys.match(match_id) for match_id in match_ids], KnownMatch)
    for match_id in match_ids - {known.id for known in matches}:
        tx.write("SREM", lobby_keys.running_of(player), match_id)
    if any(known_matches.still_seats(known, player) for known in matches):
        identities.resign_if_deleted(tx, player)
