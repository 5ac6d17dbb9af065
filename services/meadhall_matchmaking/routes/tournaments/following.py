"""Listing and looking at tournaments."""

from collections.abc import Iterator
from typing import Any, TypedDict, get_args

from flask import Response
from marshmallow import Schema, fields, validate

from meadhall.csv_files import BYTE_ORDER_MARK, csv_lines
from meadhall.errors import NotFound
from meadhall.pacing import paced
from meadhall.text.phrases import say
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_OPTIONAL, TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.routes.replies import START_WAIT_S
from meadhall_matchmaking.routes.tournaments import replies
from meadhall_matchmaking.routes.tournaments.replies import RoundReply, TournamentReply, TournamentStandingReply
from meadhall_matchmaking.storage import listing, lobby_keys
from meadhall_matchmaking.tournaments import commands
from meadhall_matchmaking.tournaments.log import Tournaments
from meadhall_matchmaking.tournaments.state import Status, Tournament

blueprint = Blueprint("tournaments", __name__, url_prefix="/v1", description="Following tournaments")
_COLUMNS = (
    "round",
    "table",
    "match",
    "status",
    "seat",
    "player",
    "name",
    "rank",
    "points",
    "final_rank",
    "final_points",
)


class InvitedSchema(Schema):
    invitation_code = fields.String(
        validate=validate.Length(1, 40), metadata=described("That of a private tournament.")
    )


class TournamentQuerySchema(InvitedSchema, inputs.WaitSchema):
    after = fields.Integer(validate=validate.Range(min=0), metadata=described("The `version` that you have."))


class TournamentsQuerySchema(inputs.GameFilterSchema):
    status = fields.String(
        validate=validate.OneOf([*(one for one in get_args(Status) if one != "cancelled"), "current"]),
        metadata=described("`current` is open or running."),
    )
    cursor = fields.String(validate=validate.Regexp(listing.CURSOR), metadata=described("From `next`."))


class OwnTournamentsQuerySchema(Schema):
    status = fields.String(validate=validate.OneOf(["current"]), metadata=described("Only open and running ones."))


class StandingsQuerySchema(InvitedSchema):
    limit = fields.Integer(load_default=200, validate=validate.Range(1, 1000))
    offset = fields.Integer(load_default=0, validate=validate.Range(0, 10**9), metadata=described("From `next`."))


class ExportQuerySchema(InvitedSchema):
    format = fields.String(load_default="json", validate=validate.OneOf(("json", "csv")))


class TournamentExportReply(TypedDict):
    tournament: TournamentReply
    standings: list[TournamentStandingReply]
    rounds: list[RoundReply]


@blueprint.route("/tournaments")
@blueprint.doc(operationId="listTournaments", security=TOKEN_OPTIONAL)
@blueprint.arguments(TournamentsQuerySchema, location="query")
@blueprint.replies(TournamentReply, listed=True)
def list_tournaments(query: dict[str, Any]) -> Response:
    """List tournaments

    Newest first, without private and cancelled ones.
    """
    tournaments, viewer, status = current(Tournaments), inputs.viewer(), query.get("status")
    wanted = {None: ("open", "running", "finished"), "current": ("open", "running")}.get(status, (status,))

    def load(ids: list[str]) -> dict[str, Tournament]:
        found: dict[str, Tournament] = {}
        for one in filter(None, map(tournaments.find, ids)):
            if one.status in wanted:
                found[one.id] = one
            if len(found) > query["limit"]:  # each is a log to read
                break
        return found

    index = lobby_keys.listed_tournaments("all" if "finished" in wanted else "current", query.get("game"))
    found, cursor = listing.page(tournaments.lobby, index, load, query.get("cursor"), query["limit"])
    return list_reply([show(one, viewer) for one in found], cursor=cursor)


@blueprint.route("/me/tournaments")
@blueprint.doc(operationId="listMyTournaments", security=TOKEN_REQUIRED)
@blueprint.arguments(OwnTournamentsQuerySchema, location="query")
@blueprint.replies(TournamentReply, listed=True)
def my_tournaments(query: dict[str, Any]) -> Response:
    """List the tournaments that you host or have joined

    The latest 100, on one page.
    """
    player = required_caller().player
    found = current(Tournaments).of_player(player)
    return list_reply(show(one, player) for one in found if not (one.is_over and "status" in query))


@blueprint.route("/tournaments/<tournament_id>")
@blueprint.doc(operationId="getTournament", security=TOKEN_OPTIONAL)
@blueprint.arguments(TournamentQuerySchema, location="query")
@blueprint.replies(TournamentReply)
def get_tournament(query: dict[str, Any], tournament_id: str) -> Response:
    """Look at a tournament

    With `wait`, answers as soon as its version is above `after`, or without `after` once it is over.
    """
    viewer = inputs.viewer()
    tournament = long_poll(
        tournament_id,
        lambda: _visible(tournament_id, query),
        lambda found: found.version > query["after"] if "after" in query else found.is_over,
        query["wait"],
    )
    own = tournament.match_of(viewer) if query["wait"] else None
    if own is not None:  # a table's match becomes playable a moment after the version that tells of it
        long_poll(tournament_id, lambda: known_matches.load(current(Tournaments).lobby, [own]), bool, START_WAIT_S)
    return json_reply(show(tournament, viewer))


@blueprint.route("/tournaments/<tournament_id>/rounds/<int:number>")
@blueprint.doc(operationId="getTournamentRound", security=TOKEN_OPTIONAL)
@blueprint.arguments(InvitedSchema, location="query")
@blueprint.replies(RoundReply)
def get_round(query: dict[str, Any], tournament_id: str, number: int) -> Response:
    """A round's tables and byes

    Rounds count from 1. In an arena, a round is the tables that were paired at one moment.
    """
    tournament = _visible(tournament_id, query)
    if not 1 <= number <= len(tournament.rounds):
        raise NotFound("round_not_found", say("That round has not been paired."))
    return json_reply(replies.show_rounds(current(Tournaments).lobby, tournament, range(number, number + 1))[0])


@blueprint.route("/tournaments/<tournament_id>/standings")
@blueprint.doc(operationId="getTournamentStandings", security=TOKEN_OPTIONAL)
@blueprint.arguments(StandingsQuerySchema, location="query")
@blueprint.replies(TournamentStandingReply, listed=True)
def get_standings(query: dict[str, Any], tournament_id: str) -> Response:
    """The standings, best first

    Before the start, they are those who have joined.
    """
    tournaments, tournament = current(Tournaments), _visible(tournament_id, query)
    ranked, end = tournaments.standings(tournament), query["offset"] + query["limit"]
    shown = replies.show_standings(tournaments.lobby, tournament, ranked[query["offset"] : end])
    return list_reply(shown, offset=end if end < len(ranked) else None)


@blueprint.route("/tournaments/<tournament_id>/export")
@blueprint.doc(operationId="exportTournament", security=TOKEN_OPTIONAL)
@blueprint.arguments(ExportQuerySchema, location="query")
@blueprint.replies(TournamentExportReply, files=["text/csv"])
def export(query: dict[str, Any], tournament_id: str) -> Response:
    """Download all rounds and the standings

    The CSV has a row for each seat and each bye.
    """
    tournaments, tournament = current(Tournaments), _visible(tournament_id, query)
    whole = TournamentExportReply(
        tournament=show(tournament, None),
        standings=replies.show_standings(tournaments.lobby, tournament, tournaments.standings(tournament)),
        rounds=replies.show_rounds(tournaments.lobby, tournament, range(1, len(tournament.rounds) + 1)),
    )
    headers = {"Content-Disposition": f'attachment; filename="{tournament.id}.{query["format"]}"'}
    if query["format"] == "json":
        return json_reply(whole, headers=headers)
    body = BYTE_ORDER_MARK + csv_lines([_COLUMNS, *paced(_rows(whole))])
    return Response(body, headers=headers, content_type="text/csv; charset=utf-8")


def show(tournament: Tournament, viewer: str | None) -> TournamentReply:
    tournaments = current(Tournaments)
    ranked = tournaments.standings(tournament) if viewer in tournament.entrants and tournament.rounds else ()
    return replies.show_tournament(tournaments.lobby, tournament, viewer, ranked)


def shown_of(player: str) -> list[TournamentReply]:
    return [show(one, player) for one in current(Tournaments).of_player(player)]


def _visible(tournament_id: str, query: dict[str, Any]) -> Tournament:
    return commands.visible(current(Tournaments).load(tournament_id), inputs.viewer(), query.get("invitation_code"))


def _rows(whole: TournamentExportReply) -> Iterator[tuple[object, ...]]:
    final = {one["player"]: (one["rank"], one["points"]) for one in whole["standings"]}
    for played in whole["rounds"]:
        for number, table in enumerate(played["tables"], 1):
            for seat, player in enumerate(table["players"]):
                rank, points = (values[seat] if values else None for values in (table["ranks"], table["points"]))
                where = (played["round"], number, table["match"], table["status"], seat)
                yield *where, player, table["names"][seat], rank, points, *final.get(player, ())
        for player, name in zip(played["byes"], played["bye_names"], strict=True):
            yield played["round"], None, None, "bye", None, player, name, None, 1.0, *final.get(player, ())
