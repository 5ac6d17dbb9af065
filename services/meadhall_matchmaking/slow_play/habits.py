"""Stores a player's habits, and notes each match that must hear of the change."""

import secrets
from collections.abc import Callable
from typing import Annotated, TypedDict

from meadhall.moments import rfc3339
from meadhall.players.habits import Habits, key_of
from meadhall.presenting import Moment, about
from meadhall.streams import keys
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

UNTOLD = f"{keys.LOBBY}:untold"
"""The matches that have yet to hear of a change, each with a mark that is new at every change."""


class AbsenceData(TypedDict):
    since: Moment
    until: Moment


class SlowPlayData(TypedDict):
    absences: Annotated[list[AbsenceData], about("Your times away.")]
    auto_play: bool


def of(lobby: Lobby, player: str) -> Habits:
    return lobby.get(key_of(player), Habits) or Habits()


def change(tx: Transaction, player: str, changed: Callable[[Habits], Habits]) -> list[str]:
    """Gives the matches to tell. One that is arranged later reads the habits as it starts."""
    identities.active_identity(tx, player)
    before = tx.get(key_of(player), Habits) or Habits()
    if (after := changed(before)) == before:
        return []
    tx.put(key_of(player), after)
    tx.ask("SCARD", lobby_keys.running_of(player))  # so that a match which is arranged just now is not missed
    slow = [known.id for known in running_matches(tx.lobby, player) if not _is_live(known)]
    mark = secrets.token_hex(4)
    for match_id in slow:
        tx.write("HSET", UNTOLD, match_id, mark)
    return slow


def running_matches(lobby: Lobby, player: str) -> list[KnownMatch]:
    """Those in which the player still has a seat, with those that have yet to start."""
    names = [lobby_keys.match(match_id) for match_id in known_matches.ids_of(lobby, player, "running")]
    return [known for known in lobby.get_all(names, KnownMatch) if known_matches.still_seats(known, player)]


def export(lobby: Lobby, player: str) -> SlowPlayData:
    habits = of(lobby, player)
    return {
        "absences": [{"since": rfc3339(one.since), "until": rfc3339(one.until)} for one in habits.absences],
        "auto_play": habits.auto_play,
    }


def erase(tx: Transaction, player: str) -> None:
    tx.delete(key_of(player))


def _is_live(known: KnownMatch) -> bool:
    return known.progress.live if known.progress else known.terms is not None and known.terms.clock.is_live
