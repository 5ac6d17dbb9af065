"""Tournaments' logs in Redis. They are under the lobby's hash tag, since a table's match is arranged with its event."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec

from meadhall import formats
from meadhall.errors import NotFound
from meadhall.text.phrases import say
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tournaments.announcing import announce
from meadhall_matchmaking.tournaments.events import Created, Entry, Event
from meadhall_matchmaking.tournaments.standings import Standing, standings
from meadhall_matchmaking.tournaments.state import Tournament

MOST_EVENTS_CACHED = 200_000
_WEIGHT_OF_ANY = 50

Decide = Callable[[Transaction, Tournament], Sequence[Event]]


def append(tx: Transaction, tournament_id: str, new: Sequence[Event]) -> None:
    for event in new:
        tx.write("RPUSH", lobby_keys.tournament(tournament_id), msgspec.json.encode(Entry(tx.now, event)).decode())
    if new:
        tx.write("ZADD", lobby_keys.TOURNAMENTS_DUE, tx.now, tournament_id)
        tx.notify(tournament_id)


def no_such_tournament() -> NotFound:
    return NotFound(
        "tournament_not_found", say("There is no such tournament. A private one needs its `invitation_code`.")
    )


@dataclass
class _Cached:
    tournament: Tournament
    last: bytes
    lock: threading.RLock = field(default_factory=threading.RLock)
    ranking: threading.RLock = field(default_factory=threading.RLock)
    standings: tuple[int, list[Standing]] = (0, [])


class Tournaments:
    """Keeps those that were lately used, and reads only their newer events. A state is shared, and changes whenever
    any greenlet loads it: copy what you iterate over while you wait for Redis.
    """

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._cache: OrderedDict[str, _Cached] = OrderedDict()

    def find(self, tournament_id: str) -> Tournament | None:
        cached = self._caught_up(tournament_id)
        return cached.tournament if cached else None

    def load(self, tournament_id: str) -> Tournament:
        return self._required(tournament_id).tournament

    def standings(self, tournament: Tournament) -> list[Standing]:
        if (cached := self._cache.get(tournament.id)) is None or cached.tournament is not tournament:
            return standings(tournament)
        wanted = tournament.version
        with cached.ranking:  # it pauses for other requests, which then share its result
            if cached.standings[0] < wanted:
                cached.standings = tournament.version, standings(tournament)
        return cached.standings[1]

    def change(self, tournament_id: str, decide: Decide) -> None:
        """Appends the events that `decide` gives, with its other writes, if the log still stands as it saw it."""
        with self._required(tournament_id).lock:  # a rush of players takes turns, instead of starting over
            self.lobby.transact(lambda tx: self.change_within(tx, tournament_id, decide))

    def change_within(self, tx: Transaction, tournament_id: str, decide: Decide) -> None:
        """Once for a tournament in a transaction, since the state does not show the transaction's own events."""
        length = tx.ask("LLEN", lobby_keys.tournament(tournament_id))
        if (tournament := self.load(tournament_id)).version != int(length):
            tx.start_over()
        new = decide(tx, tournament)
        append(tx, tournament_id, new)
        announce(tx, tournament, new)

    def of_player(self, player: str) -> list[Tournament]:
        """The latest that they have opened or joined, newest first, and then any other that they still host."""
        redis = self.lobby.store.redis
        latest = redis.zrevrange(lobby_keys.tournaments_of(player), 0, -1)
        ids = dict.fromkeys([*latest, *redis.smembers(lobby_keys.hosted_by(player))])
        return [found for one in ids if (found := self.find(one.decode()))]

    def _required(self, tournament_id: str) -> _Cached:
        if (cached := self._caught_up(tournament_id)) is None:
            raise no_such_tournament()
        return cached

    def _caught_up(self, tournament_id: str) -> _Cached | None:
        cached = self._cache.get(tournament_id)
        first, last = (cached.tournament.version - 1, cached.last) if cached else (0, None)
        stored = self.lobby.store.redis.lrange(lobby_keys.tournament(tournament_id), first, -1)
        if cached and stored[:1] != [last]:  # it has expired, or Redis was restored
            self._cache.pop(tournament_id, None)
            return self._caught_up(tournament_id)
        if not stored:
            return None
        cached = cached or self._keep(tournament_id, stored[0])
        for one in stored[cached.tournament.version - first :]:  # another greenlet may have applied some meanwhile
            cached.tournament.apply(formats.read(one, Entry))
            cached.last = one
        self._cache[tournament_id] = cached
        self._cache.move_to_end(tournament_id)
        return cached

    def _keep(self, tournament_id: str, first: bytes) -> _Cached:
        if tournament_id in self._cache:
            return self._cache[tournament_id]
        while sum(one.tournament.version + _WEIGHT_OF_ANY for one in self._cache.values()) > MOST_EVENTS_CACHED:
            self._cache.popitem(last=False)
        entry = formats.read(first, Entry)
        created = entry.event
        assert isinstance(created, Created)
        return _Cached(Tournament(tournament_id, created.plan, created.seed, created.invitation_code, entry.at), first)


@lru_cache(maxsize=1)
def tournaments_in(lobby: Lobby) -> Tournaments:
    """So that a process has one cache."""
    return Tournaments(lobby)
