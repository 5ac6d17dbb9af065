"""Matches to watch, and rematches. The matches themselves are the rules service's."""

from typing import Annotated, Any, Literal, TypedDict

from flask import Response

from meadhall.engine import Result
from meadhall.moments import rfc3339
from meadhall.presenting import Moment, about
from meadhall.streams import keys
from meadhall.streams.messages import MatchProgressed
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_OPTIONAL, TOKEN_REQUIRED
from meadhall.web.replies import list_reply
from meadhall.web.services import current
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.routes import inputs, replies
from meadhall_matchmaking.routes.idempotency import create_or_find_once
from meadhall_matchmaking.routes.tables import TableReply, table_reply
from meadhall_matchmaking.storage import listing, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tables import rematches

blueprint = Blueprint("lobby", __name__, url_prefix="/v1/matches", description="Matches to watch, and rematches")


class ListedMatchReply(TypedDict):
    id: str
    game: str
    match_url: str
    status: Literal["running", "finished"]
    version: int
    seats: list[replies.LobbySeatReply]
    seat: Annotated[int | None, about("The caller's.")]
    your_turn: bool
    has_left: Annotated[bool, about("The caller has resigned or run out of time.")]
    deadline: Annotated[Moment | None, about("The caller's, when it is their turn.")]
    live: bool
    rated: bool
    private: bool
    started_at: Moment
    updated_at: Moment
    result: Result | None
    tournament: Annotated[str | None, about("The id of the one that it belongs to.")]


@blueprint.route("")
@blueprint.doc(operationId="listMatches", security=TOKEN_OPTIONAL)
@blueprint.arguments(inputs.ListingSchema, location="query")
@blueprint.replies(ListedMatchReply, listed=True)
def list_matches(query: dict[str, Any]) -> Response:
    """List running matches to watch

    Newest first, without private ones.
    """
    lobby, player = current(Lobby), inputs.viewer()

    def load(ids: list[str]) -> dict[str, tuple[KnownMatch, MatchProgressed]]:
        return {
            known.id: (known, now)
            for known, now in known_matches.load(lobby, ids)
            if now.result is None and inputs.passes(query, live=now.live, rated=now.rated, players=len(now.seats))
        }

    index = lobby_keys.running_matches(query.get("game"))
    found, cursor = listing.page(lobby, index, load, query.get("cursor"), query["limit"])
    return list_reply([show_match(known, now, player) for known, now in found], cursor=cursor)


@blueprint.route("/<match_id>/rematch", methods=["POST"])
@blueprint.doc(operationId="requestRematch", security=TOKEN_REQUIRED, parameters=[inputs.IDEMPOTENCY_KEY])
@blueprint.arguments(inputs.EmptySchema, required=False)
@blueprint.replies(TableReply, status=201, headers=["Location"])
@blueprint.replies(TableReply, description="Accepted, or offered before.")
def rematch(_: object, match_id: str) -> Response:
    """Offer or accept a rematch

    A table on the same terms with the seats rotated, which starts when all the players have asked for it. If this
    match's rematch has ended too, it is a rematch of that one.
    """
    lobby, player = current(Lobby), required_caller().player

    def has_ended() -> bool:
        _, _, progress = rematches.played(lobby.get(lobby_keys.match(match_id), KnownMatch), player)
        return progress.result is not None

    # The caller may have heard of the end a moment before the lobby.
    long_poll(inbox.subject_of(player), has_ended, bool, replies.START_WAIT_S)
    table_id, status = create_or_find_once(lobby, player, lambda tx: rematches.ask(tx, match_id, player))
    return table_reply(table_id, player, status)


def show_match(known: KnownMatch, now: MatchProgressed, player: str | None) -> ListedMatchReply:
    seat, turn = known_matches.seat_of(now, player), known_matches.turn_of(now, player)
    return {
        "id": known.id,
        "game": now.game,
        "match_url": keys.match_url(now.game, known.id),
        "status": "running" if now.result is None else "finished",
        "version": now.version,
        "seats": replies.show_lobby_seats(now.seats),
        "seat": seat,
        "your_turn": turn is not None,
        "has_left": seat in now.left,
        "deadline": rfc3339(turn.due) if turn and turn.due else None,
        "live": now.live,
        "rated": now.rated,
        "private": now.private,
        "started_at": rfc3339(known.started_at),
        "updated_at": rfc3339(now.at),
        "result": now.result,
        "tournament": known.tournament,
    }
