"""Asking for a hint."""

from typing import Any

from flask import Response
from marshmallow import Schema

from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import request_language
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply
from meadhall_rules.hints import hint_for
from meadhall_rules.presenter.replies import HintReply
from meadhall_rules.routes.inputs import MATCH_PATH, decision_field, match_in_path

blueprint = Blueprint("hints", __name__, url_prefix=MATCH_PATH, description="A bot's advice in a match against bots.")


class HintRequestSchema(Schema):
    decision = decision_field()


@blueprint.route("/hint", methods=["POST"])
@blueprint.doc(security=TOKEN_REQUIRED, operationId="requestHint")
@blueprint.arguments(HintRequestSchema)
@blueprint.replies(HintReply)
@blueprint.replies(HintReply, status=202, description="It is being computed. Ask again.", headers=["Retry-After"])
def request_hint(body: dict[str, Any], game_id: str, match_id: str) -> Response:
    """Ask what the hard bot would play in your place

    Only in an unrated match whose other seats are all bots. The bot knows what you know, and no more. Repeat the
    request until it gives 200; that changes nothing in the match.
    """
    hint = hint_for(*match_in_path(game_id, match_id), required_caller(), body["decision"], request_language.get())
    return json_reply(hint, 202, {"Retry-After": "1"}) if hint["status"] == "pending" else json_reply(hint)
