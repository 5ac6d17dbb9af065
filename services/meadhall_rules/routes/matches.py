"""Looking at a match and playing it."""

import hashlib
from operator import not_
from typing import Any

from flask import Response, request

from meadhall.web.authentication import optional_caller, required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.bodies import json_body
from meadhall.web.language import request_language
from meadhall.web.openapi import TOKEN_OPTIONAL, TOKEN_REQUIRED
from meadhall.web.openapi.headers import IF_NONE_MATCH
from meadhall.web.replies import json_reply
from meadhall.web.waiting.long_poll import long_poll
from meadhall_rules.moves import NoShowClaim, Resignation
from meadhall_rules.presenter.replies import (
    MatchFiguresReply,
    MatchReply,
    RecordReply,
    UnavailableReply,
)
from meadhall_rules.routes.inputs import (
    MATCH_PATH,
    ActionPostSchema,
    MatchQuery,
    answer_in,
    match_in_path,
)

blueprint = Blueprint("matches", __name__, url_prefix=MATCH_PATH, description="Playing and watching a match.")


@blueprint.route("", methods=["GET"])
@blueprint.arguments(MatchQuery, location="query")
@blueprint.replies(MatchReply, headers=["ETag"])
@blueprint.replies(status=304, description="The `If-None-Match` is still the match's `ETag`.", headers=["ETag"])
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getMatch", parameters=[IF_NONE_MATCH])
def get_match(query: dict[str, Any], game_id: str, match_id: str) -> Response:
    """The match as you may see it

    With `after` and `wait` this is a long poll. It also returns, unchanged, when the wait is over.
    """
    matches, address = match_in_path(game_id, match_id)
    caller, seat = optional_caller(), query.get("seat")
    if "after" in query:
        subscription = matches.subscribe(address, caller, after=query["after"], seat=seat)
        long_poll(match_id, subscription.is_waiting, not_, query.get("wait", 0), is_presence=True)
    reply = json_reply(
        matches.read(address, caller, seat=seat, version=query.get("version"), language=request_language.get())
    )
    reply.set_etag(hashlib.blake2b(reply.get_data() + request_language.get().encode(), digest_size=12).hexdigest())
    reply.headers.update({"Cache-Control": "private, no-cache", "Vary": "Authorization"})
    reply.make_conditional(request)
    return reply


@blueprint.route("/actions", methods=["POST"])
@blueprint.replies(MatchReply)
@blueprint.doc(
    security=TOKEN_REQUIRED,
    operationId="postAction",
    requestBody={"required": True, "content": {"application/json": {"schema": ActionPostSchema}}},
)
def post_action(game_id: str, match_id: str) -> Response:
    """Play an action

    The reply comes once the move is on disk. The same `decision` and action again give 200 and change nothing; another
    action for an answered decision, or a withdrawn decision, gives 409.
    """
    matches, address = match_in_path(game_id, match_id)
    return json_reply(matches.submit(address, required_caller(), answer_in(json_body()), request_language.get()))


@blueprint.route("/unavailable", methods=["GET"])
@blueprint.replies(UnavailableReply)
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getUnavailable")
def get_unavailable(game_id: str, match_id: str) -> Response:
    """What you cannot do now, and why

    Actions that a player may look for and that your `decision` does not offer, each with its `reason`. The list is
    empty unless you are asked.
    """
    matches, address = match_in_path(game_id, match_id)
    reply = matches.unavailable(address, optional_caller(), request_language.get())
    return json_reply(reply, headers={"Cache-Control": "no-store"})


@blueprint.route("/resign", methods=["POST"])
@blueprint.replies(MatchReply)
@blueprint.doc(security=TOKEN_REQUIRED, operationId="resign")
def resign(game_id: str, match_id: str) -> Response:
    """Resign

    At any moment. You rank below all who stay; if two or more do, they play on.
    """
    matches, address = match_in_path(game_id, match_id)
    return json_reply(matches.submit(address, required_caller(), Resignation(), request_language.get()))


@blueprint.route("/call-off", methods=["POST"])
@blueprint.replies(MatchReply)
@blueprint.doc(security=TOKEN_REQUIRED, operationId="callOff")
def call_off(game_id: str, match_id: str) -> Response:
    """Call off a live match whose other player never came

    Allowed once a rival who has never acted has been asked for a minute. The match counts for nothing.
    """
    matches, address = match_in_path(game_id, match_id)
    return json_reply(matches.submit(address, required_caller(), NoShowClaim(), request_language.get()))


@blueprint.route("/record", methods=["GET"])
@blueprint.replies(RecordReply)
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getRecord")
def get_record(game_id: str, match_id: str) -> Response:
    """The whole record of a finished match

    With its seed and all its secrets. `meadhall verify` checks it offline.
    """
    matches, address = match_in_path(game_id, match_id)
    return Response(matches.record(address, optional_caller()), content_type="application/json")


@blueprint.route("/figures", methods=["GET"])
@blueprint.replies(MatchFiguresReply)
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getFigures")
def get_figures(game_id: str, match_id: str) -> Response:
    """The breakdown of a finished match

    Where each seat's points came from, and the game's other figures. A match that was called off has no `seats`.
    """
    matches, address = match_in_path(game_id, match_id)
    return json_reply(matches.figures(address, optional_caller(), request_language.get()))
