"""How a tournament's tables ended, from the lobby's notes on their matches."""

from meadhall.internal import InternalClient
from meadhall.streams.messages import MatchProgressed
from meadhall.streams.store import Unavailable
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tournaments.events import TableEnded
from meadhall_matchmaking.tournaments.state import Table, Tournament

MOST_AT_ONCE = 200


def new_ones(lobby: Lobby, services: InternalClient, tournament: Tournament) -> dict[str, TableEnded]:
    """By match."""
    playing = {table.match: table for table in tournament.unfinished.values() if table.match}
    notes = lobby.get_each([lobby_keys.match(match_id) for match_id in playing], KnownMatch)
    found: dict[str, TableEnded] = {}
    for (match_id, table), known in zip(playing.items(), notes, strict=True):
        if known is None:  # it could not be started
            found[match_id] = TableEnded(table.round, table.number, "void")
        elif known.progress and known.progress.result and len(found) < MOST_AT_ONCE:
            found[match_id] = _ending(table, known.progress, services)
    return found


def _ending(table: Table, last: MatchProgressed, services: InternalClient) -> TableEnded:
    result = last.result
    assert result is not None
    has_only_a_resigner = result.reason == "resignation" and len(last.left) == 1
    may_have_no_shows = result.ranks is None or (last.left and not has_only_a_resigner)
    absent = tuple(table.players[seat] for seat in _no_shows(last, services)) if may_have_no_shows else ()
    if result.ranks is None:
        return TableEnded(table.round, table.number, "walkover" if absent else "void", absent=absent)
    return TableEnded(table.round, table.number, "played", result.ranks, result.scores, absent)


def _no_shows(last: MatchProgressed, services: InternalClient) -> list[int]:
    reply = services.rules(last.game, "GET", f"/internal/games/{last.game}/matches/{last.match}/no-shows")
    if reply.status_code == 503:
        raise Unavailable("the rules service cannot reach a match")
    seats: list[int] = reply.json()["seats"] if reply.ok else []  # a log that cannot be read blames nobody
    return seats
