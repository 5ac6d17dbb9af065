"""Opening and joining a tournament, and what its host does."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from flask import Response
from marshmallow import Schema, fields, validate

from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import mutes
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.routes.idempotency import create_once
from meadhall_matchmaking.routes.inputs import EmptySchema
from meadhall_matchmaking.routes.tournaments.following import show
from meadhall_matchmaking.routes.tournaments.inputs import NewTournamentSchema, plan_of
from meadhall_matchmaking.routes.tournaments.replies import TournamentReply
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tournaments import commands
from meadhall_matchmaking.tournaments.events import Event
from meadhall_matchmaking.tournaments.log import Decide, Tournaments
from meadhall_matchmaking.tournaments.state import Tournament

blueprint = Blueprint(
    "running tournaments", __name__, url_prefix="/v1/tournaments", description="Opening, joining and hosting"
)
FIRST_ROUND_WAIT_S = 3


class EntrySchema(Schema):
    invitation_code = fields.String(
        allow_none=True, validate=validate.Length(1, 40), metadata=described("That of a private tournament.")
    )


class StartSchema(Schema):
    fit_rounds = inputs.Switch(metadata=described("Plays fewer rounds than planned, if the field allows no more."))


class ReplaySchema(Schema):
    match = fields.String(required=True, validate=validate.Length(1, 40), metadata=described("That of the table."))


@blueprint.route("", methods=["POST"])
@blueprint.doc(operationId="openTournament", security=TOKEN_REQUIRED, parameters=[inputs.IDEMPOTENCY_KEY])
@blueprint.arguments(NewTournamentSchema)
@blueprint.replies(TournamentReply, status=201, headers=["Location"])
def open_tournament(body: dict[str, Any]) -> Response:
    """Open a tournament

    You are its host, and play only if you join.
    """
    lobby, player = current(Lobby), required_caller().player
    mutes.require_not_muted(lobby, player)  # its name is public text
    plan = plan_of(body, player)
    quotas.count_invitation(lobby, player)
    tournament_id = create_once(lobby, player, partial(commands.open_new, plan=plan))
    shown = show(current(Tournaments).load(tournament_id), player)
    return json_reply(shown, 201, {"Location": f"/v1/tournaments/{tournament_id}"})


@blueprint.route("/<tournament_id>/join", methods=["POST"])
@blueprint.doc(operationId="joinTournament", security=TOKEN_REQUIRED)
@blueprint.arguments(EntrySchema, required=False)
@blueprint.replies(TournamentReply)
def join(body: dict[str, Any], tournament_id: str) -> Response:
    """Join a tournament, or come back to it"""
    return _change(
        tournament_id, partial(commands.join, player=required_caller().player, code=body.get("invitation_code"))
    )


@blueprint.route("/<tournament_id>/leave", methods=["POST"])
@blueprint.doc(operationId="leaveTournament", security=TOKEN_REQUIRED)
@blueprint.arguments(EmptySchema, required=False)
@blueprint.replies(TournamentReply)
def leave(_: object, tournament_id: str) -> Response:
    """Withdraw

    You are paired no more. A match that you are playing goes on, and counts.
    """
    return _change(tournament_id, partial(commands.leave, player=required_caller().player))


@blueprint.route("/<tournament_id>/start", methods=["POST"])
@blueprint.doc(operationId="startTournament", security=TOKEN_REQUIRED)
@blueprint.arguments(StartSchema, required=False)
@blueprint.replies(TournamentReply)
def start(body: dict[str, Any], tournament_id: str) -> Response:
    """Start a tournament

    For the host only. The reply waits a moment for the first round's matches.
    """
    tournaments = current(Tournaments)

    def is_under_way(tournament: Tournament) -> bool:
        first_legs = [table.match for table in tournament.unfinished.values() if table.first_leg is None]
        playable = known_matches.load(tournaments.lobby, list(filter(None, first_legs)))
        return tournament.is_over or (bool(tournament.rounds) and len(playable) == len(first_legs))

    _as_host(tournament_id, partial(commands.start, fit_rounds=body.get("fit_rounds", False)))
    tournament = long_poll(tournament_id, partial(tournaments.load, tournament_id), is_under_way, FIRST_ROUND_WAIT_S)
    return json_reply(show(tournament, required_caller().player))


@blueprint.route("/<tournament_id>/pause", methods=["POST"])
@blueprint.doc(operationId="pauseTournament", security=TOKEN_REQUIRED)
@blueprint.arguments(EmptySchema, required=False)
@blueprint.replies(TournamentReply)
def pause(_: object, tournament_id: str) -> Response:
    """Hold back new tables, rounds and the end

    For the host only. Running matches go on.
    """
    return _as_host(tournament_id, partial(commands.pause, is_paused=True))


@blueprint.route("/<tournament_id>/resume", methods=["POST"])
@blueprint.doc(operationId="resumeTournament", security=TOKEN_REQUIRED)
@blueprint.arguments(EmptySchema, required=False)
@blueprint.replies(TournamentReply)
def resume(_: object, tournament_id: str) -> Response:
    """End a pause

    For the host only.
    """
    return _as_host(tournament_id, partial(commands.pause, is_paused=False))


@blueprint.route("/<tournament_id>/replay", methods=["POST"])
@blueprint.doc(operationId="replayTournamentTable", security=TOKEN_REQUIRED)
@blueprint.arguments(ReplaySchema)
@blueprint.replies(TournamentReply)
def replay(body: dict[str, Any], tournament_id: str) -> Response:
    """Have a table played again

    For the host only, once its match has ended and before the next round is paired.
    """
    return _as_host(tournament_id, partial(commands.replay, match_id=body["match"]))


@blueprint.route("/<tournament_id>/players/<player_id>", methods=["DELETE"])
@blueprint.doc(operationId="removeFromTournament", security=TOKEN_REQUIRED)
@blueprint.replies(TournamentReply)
def remove(tournament_id: str, player_id: str) -> Response:
    """Remove a player

    For the host only. They cannot come back, and rank last.
    """
    return _as_host(tournament_id, partial(commands.remove, player=player_id))


@blueprint.route("/<tournament_id>", methods=["DELETE"])
@blueprint.doc(operationId="cancelTournament", security=TOKEN_REQUIRED)
@blueprint.replies(TournamentReply)
def cancel(tournament_id: str) -> Response:
    """Cancel a tournament

    For the host only. Running matches go on, outside it. Cancelling an open one ends its series.
    """
    return _as_host(tournament_id, commands.cancel)


def _as_host(tournament_id: str, decide: Decide) -> Response:
    player = required_caller().player

    def if_host(tx: Transaction, tournament: Tournament) -> Sequence[Event]:
        commands.require_host(tournament, player)
        return decide(tx, tournament)

    return _change(tournament_id, if_host)


def _change(tournament_id: str, decide: Decide) -> Response:
    tournaments = current(Tournaments)
    tournaments.change(tournament_id, decide)
    return json_reply(show(tournaments.load(tournament_id), required_caller().player))
