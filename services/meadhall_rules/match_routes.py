"""Looking at a match and playing it."""

import hashlib
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from msgspec import Raw

from meadhall.engine.log import Act, CallOff, Command, Resign, standing_events
from meadhall.engine.match import Match
from meadhall.engine.record import write_record
from meadhall.web.bodies import Blueprint, json_body, json_reply
from meadhall.web.callers import bearer_of, optional_caller, required_caller
from meadhall.web.openapi import TOKEN_OPTIONAL, TOKEN_REQUIRED
from meadhall.web.runtime import Shortcut, current
from meadhall_rules import access
from meadhall_rules.schemas import (
    ActionPostSchema,
    MatchFiguresSchema,
    MatchQuery,
    MatchSchema,
    RecordSchema,
    read_action_post,
)
from meadhall_rules.showing import shown_match, shown_seats
from meadhall_rules.slot import Slot
from meadhall_rules.umpire import Umpire
from meadhall_rules.waiting import wait_for_version

MATCH_PATH = "/v1/games/<game_id>/matches/<match_id>"
blueprint = Blueprint("matches", __name__, url_prefix=MATCH_PATH, description="Playing and watching a match.")


@blueprint.route("", methods=["GET"])
@blueprint.arguments(MatchQuery, location="query")
@blueprint.alt_response(200, schema=MatchSchema, success=True)
@blueprint.alt_response(304, description="The `If-None-Match` is still the match's `ETag`.", success=True)
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getMatch")
def get_match(query: dict[str, Any], game_id: str, match_id: str) -> Response:
    """The match as you may see it

    With `after` and `wait` this is a long poll. It also returns, unchanged, when the wait is over.
    """
    umpire = current(Umpire)
    game, caller = access.game_in_path(umpire.runtime, game_id), optional_caller()
    wait_for_version(umpire, game, match_id, caller, query)
    with umpire.cache.holding(game, match_id) as slot:
        match = slot.match()
        viewer = access.viewer_of(match, caller, query.get("seat"))
        version = query.get("version", match.version)
        access.require_version(match, version, "`version`")
        reply = json_reply(_shown(umpire, slot, slot.as_at(version), viewer))
    reply.set_etag(hashlib.blake2b(reply.get_data(), digest_size=12).hexdigest())
    reply.headers.update({"Cache-Control": "private, no-cache", "Vary": "Authorization"})
    reply.make_conditional(request)
    return reply


@blueprint.route("/actions", methods=["POST"])
@blueprint.doc(
    security=TOKEN_REQUIRED,
    operationId="postAction",
    requestBody={"required": True, "content": {"application/json": {"schema": ActionPostSchema}}},
    responses={"200": {"description": "OK", "content": {"application/json": {"schema": MatchSchema}}}},
)
def post_action(game_id: str, match_id: str) -> Response:
    """Play an action

    The reply comes once the move is on disk. The same `decision` and action again give 200 and change nothing; another
    action for an answered decision, or a withdrawn decision, gives 409.
    """
    return json_reply(_play(current(Umpire), request.environ, game_id, match_id))


def _play(umpire: Umpire, environ: WSGIEnvironment, game_id: str, match_id: str) -> Raw:
    game, caller = access.game_in_path(umpire.runtime, game_id), bearer_of(environ, umpire.runtime.directory)
    decision, action = read_action_post(json_body(environ))
    with umpire.cache.holding(game, match_id) as slot:
        seat = access.seat_of(slot.match(), caller)
        command = Act(seat, decision, access.posted_action(game, action))
        match = umpire.submit(slot, command, lambda match: access.require_still_seated(match, seat, decision))
        return _shown(umpire, slot, match, seat)


PLAYING = Shortcut("POST", f"{MATCH_PATH}/actions", _play)


@blueprint.route("/resign", methods=["POST"])
@blueprint.alt_response(200, schema=MatchSchema, success=True)
@blueprint.doc(security=TOKEN_REQUIRED, operationId="resign")
def resign(game_id: str, match_id: str) -> Response:
    """Resign

    At any moment. You rank below all who stay; if two or more do, they play on.
    """
    return _leave(game_id, match_id, Resign)


@blueprint.route("/call-off", methods=["POST"])
@blueprint.alt_response(200, schema=MatchSchema, success=True)
@blueprint.doc(security=TOKEN_REQUIRED, operationId="callOff")
def call_off(game_id: str, match_id: str) -> Response:
    """Call off a live match whose other player never came

    Allowed once a rival who has never acted has been asked for a minute. The match counts for nothing.
    """
    return _leave(game_id, match_id, CallOff)


@blueprint.route("/record", methods=["GET"])
@blueprint.alt_response(200, schema=RecordSchema, success=True)
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getRecord")
def get_record(game_id: str, match_id: str) -> Response:
    """The whole record of a finished match

    With its seed and all its secrets. `meadhall verify` checks it offline.
    """
    umpire = current(Umpire)
    game, caller = access.game_in_path(umpire.runtime, game_id), optional_caller()
    with umpire.cache.holding(game, match_id) as slot:
        access.viewer_of(slot.match(newest=True), caller)
        return record_reply(slot)


@blueprint.route("/figures", methods=["GET"])
@blueprint.alt_response(200, schema=MatchFiguresSchema, success=True)
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getFigures")
def get_figures(game_id: str, match_id: str) -> Response:
    """The breakdown of a finished match

    Where each seat's points came from, and the game's other figures. A match that was called off has no `seats`.
    """
    umpire = current(Umpire)
    game, caller = access.game_in_path(umpire.runtime, game_id), optional_caller()
    with umpire.cache.holding(game, match_id) as slot:
        match = slot.match(newest=True)
        access.viewer_of(match, caller)
        access.require_finished(match, "breakdown")
        counts = match.result is not None and match.result.ranks is not None
        seats = game.tally(match.position.state, standing_events(slot.entries(0, match.version))) if counts else ()
        return json_reply({"figures": game.figures, "seats": seats})


def record_reply(slot: Slot) -> Response:
    match = slot.match()
    access.require_finished(match, "record")
    return Response(write_record(match, slot.stored(0, match.version)), content_type="application/json")


def _leave(game_id: str, match_id: str, kind: type[Resign] | type[CallOff]) -> Response:
    umpire = current(Umpire)
    game, caller = access.game_in_path(umpire.runtime, game_id), required_caller()
    with umpire.cache.holding(game, match_id) as slot:
        seat = access.seat_of(slot.match(), caller)
        command: Command = kind(seat)
        return json_reply(_shown(umpire, slot, umpire.submit(slot, command), seat))


def _shown(umpire: Umpire, slot: Slot, match: Match, viewer: int | None) -> Raw:
    seats = shown_seats(match, umpire.runtime.directory)
    return shown_match(match, slot.loaded or match, viewer, seats, is_frozen=umpire.is_frozen(slot))
