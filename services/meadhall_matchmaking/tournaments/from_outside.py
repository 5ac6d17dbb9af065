"""What an annulled match and a deleted account do to tournaments."""

from collections.abc import Sequence
from functools import partial

from meadhall.operations.match_facts import MatchFacts
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tournaments import events, lifecycle
from meadhall_matchmaking.tournaments.events import Event
from meadhall_matchmaking.tournaments.log import tournaments_in
from meadhall_matchmaking.tournaments.state import Tournament


def void_tables(tx: Transaction, annulled: Sequence[MatchFacts]) -> None:
    """Also in a tournament that is over, since its standings are to be true. It may be older than the lobby's note on
    the match, so it is found through the players.
    """
    tournaments, match_ids = tournaments_in(tx.lobby), {match.id for match in annulled}

    def voided(_: Transaction, tournament: Tournament) -> list[Event]:
        tables = [table for table in tournament.tables() if table.match in match_ids]
        return [events.TableEnded(table.round, table.number, "void") for table in tables]

    players = {player for match in annulled for player in match.players}
    for tournament in {one.id: one for player in players for one in tournaments.of_player(player)}.values():
        if voided(tx, tournament):
            tournaments.change_within(tx, tournament.id, voided)


def erase(lobby: Lobby, player: str) -> None:
    tournaments = tournaments_in(lobby)
    for tournament in tournaments.of_player(player):
        tournaments.change(tournament.id, partial(_without, player=player))
    lobby.transact(lambda tx: tx.write("DEL", lobby_keys.tournaments_of(player), lobby_keys.hosted_by(player)))


def _without(tx: Transaction, tournament: Tournament, player: str) -> list[Event]:
    """One that has started goes on without its host."""
    if tournament.is_over:
        return []
    new: list[Event] = [events.Left(player, "deleted")] if player in tournament.active else []
    if tournament.plan.host == player and tournament.status == "open":
        new += lifecycle.end(tx, tournament, "cancelled", "host")
    elif tournament.plan.host == player and tournament.paused_at:
        new.append(events.Paused(False))
    return new
