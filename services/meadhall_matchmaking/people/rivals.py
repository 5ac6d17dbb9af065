"""Whom a player has met lately, from the matches that the lobby still knows."""

from typing import NamedTuple

from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall_matchmaking.accounts import blocks
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.storage.lobby import Lobby


class Rival(NamedTuple):
    identity: Identity
    game: str
    match: str
    at: int
    """When their latest match together began."""


def recent(lobby: Lobby, player: str, most: int) -> list[Rival]:
    """Latest first."""
    match_ids = [
        match_id for status in ("running", "finished") for match_id in known_matches.ids_of(lobby, player, status)
    ]
    latest: dict[str, tuple[str, str, int]] = {}
    for known, now in sorted(known_matches.load(lobby, match_ids), key=lambda pair: -pair[0].started_at):
        for other in known_matches.players_in(now):
            if other != player:
                latest.setdefault(other, (now.game, known.id, known.started_at))
    apart = blocks.apart_from(lobby, player, latest)
    found = lobby.get_all([keys.identity(other) for other in latest if other not in apart], Identity)
    return [Rival(one, *latest[one.id]) for one in found if not one.deleted and not one.banned][:most]
