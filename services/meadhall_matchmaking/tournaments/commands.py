"""What players and the host do. Each gives the events to append, and none for a repeat."""

from typing import Literal

from meadhall.errors import Forbidden, NotFound, NotNow
from meadhall.text.phrases import say
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import blocks, identities
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.queue import ratings
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Transaction
from meadhall_matchmaking.tables.invitation_codes import is_code
from meadhall_matchmaking.tournaments import events, lifecycle, log
from meadhall_matchmaking.tournaments.events import Event, Plan
from meadhall_matchmaking.tournaments.state import Tournament

MOST_JOINS = 10
MOST_HOST_ACTS = 1000
_TAKES_LATE_JOINERS = ("swiss", "arena")
_ENTRANTS_FOR_EACH_PLACE = 3
"""With those who have left, who stay in the log."""


def visible(tournament: Tournament, player: str | None, code: str | None = None) -> Tournament:
    is_insider = player == tournament.plan.host or player in tournament.entrants or player in tournament.guests
    if tournament.plan.terms.private and not is_insider and not is_code(code, tournament.invitation_code):
        raise log.no_such_tournament()
    return tournament


def open_new(tx: Transaction, plan: Plan) -> str:
    identities.active_identity(tx, plan.host)
    quotas.check_room(tx, tx.lobby.quotas.limit_tournaments, "tournaments", "SCARD", lobby_keys.hosted_by(plan.host))
    return lifecycle.create(tx, plan)


def join(tx: Transaction, tournament: Tournament, player: str, code: str | None) -> list[Event]:
    plan, entrant = visible(tournament, player, code).plan, tournament.entrants.get(player)
    if entrant and entrant.out is None:
        return []
    _require_not_over(tournament)
    identities.active_identity(tx, player)
    blocks.require_none(tx, player, [plan.host])
    if entrant and (entrant.out == "removed" or entrant.joins >= MOST_JOINS):
        raise Forbidden("cannot_rejoin", say("You cannot come back to this tournament."))
    if not entrant and tournament.status == "running" and plan.format not in _TAKES_LATE_JOINERS:
        raise NotNow("tournament_started", say("This tournament has started, and its format takes no late players."))
    if len(tournament.active) >= plan.most_players or (
        not entrant and len(tournament.entrants) >= _ENTRANTS_FOR_EACH_PLACE * plan.most_players + 100
    ):
        raise NotNow("tournament_full", say("This tournament is full."))
    quotas.check_room_for_match(tx, player)
    lifecycle.note_for(tx, player, tournament.id)
    return [events.Joined(player, ratings.rating_of(tx, player, plan.terms.game))]


def leave(_: Transaction, tournament: Tournament, player: str) -> list[Event]:
    """A match that is running goes on, and counts."""
    entrant = visible(tournament, player).entrants.get(player)
    return [events.Left(player, "withdrawn")] if entrant and entrant.out is None and not tournament.is_over else []


def start(tx: Transaction, tournament: Tournament, *, fit_rounds: bool = False) -> list[Event]:
    if tournament.started_at is not None:
        return []
    _require_not_over(tournament)
    return lifecycle.start(tx, tournament, fit_rounds=fit_rounds)


def pause(_: Transaction, tournament: Tournament, is_paused: bool) -> list[Event]:
    """Running matches go on, and nothing new begins."""
    if is_paused == (tournament.paused_at is not None):
        return []
    _require_running(tournament, is_counted=is_paused)
    return [events.Paused(is_paused)]


def remove(tx: Transaction, tournament: Tournament, player: str) -> list[Event]:
    if (entrant := tournament.entrants.get(player)) is None:
        raise NotFound("player_not_found", say("That player is not in this tournament."))
    if entrant.out in ("removed", "deleted"):
        return []
    _require_not_over(tournament)
    return put_out(tx, tournament, player, "removed")


def put_out(tx: Transaction, tournament: Tournament, player: str, why: Literal["removed", "absent"]) -> list[Event]:
    tell(tx, tournament, player, "tournament_dropped", reason=why)
    return [events.Left(player, why)]


def replay(_: Transaction, tournament: Tournament, match_id: str) -> list[Event]:
    if match_id in tournament.replayed:
        return []
    if (table := tournament.table_of(match_id)) is None:
        raise NotFound("match_not_found", say("That match is not one of this tournament's."))
    _require_running(tournament, is_counted=True)
    if table.end is None:
        raise NotNow("match_running", say("A table can be replayed once its match has ended."))
    if table.round < len(tournament.rounds) and tournament.plan.format != "arena":
        raise NotNow("round_over", say("The next round has been paired. Pause a tournament to hold that back."))
    if tournament.plan.format == "arena" and any(map(tournament.match_of, table.paired)):
        raise NotNow("match_running", say("One of that table's players is in another match."))
    return [events.TableReset(table.round, table.number)]


def cancel(tx: Transaction, tournament: Tournament, reason: str = "host") -> list[Event]:
    if tournament.status == "cancelled":
        return []
    _require_not_over(tournament)
    return lifecycle.end(tx, tournament, "cancelled", reason)


def require_host(tournament: Tournament, player: str) -> None:
    if visible(tournament, player).plan.host != player:
        raise Forbidden("not_the_host", say("Only the player who opened the tournament may do this."))


def tell(tx: Transaction, tournament: Tournament, player: str, kind: str, **facts: object) -> None:
    inbox.tell(tx, player, kind, game=tournament.plan.terms.game, tournament=tournament.id, **facts)


def _require_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise NotNow("tournament_over", say("This tournament is over."))


def _require_running(tournament: Tournament, *, is_counted: bool) -> None:
    _require_not_over(tournament)
    if tournament.status != "running":
        raise NotNow("tournament_open", say("This tournament has not started yet."))
    if is_counted and tournament.host_acts >= MOST_HOST_ACTS:
        raise NotNow("too_many_changes", say("This tournament has been paused and replayed too often."))
