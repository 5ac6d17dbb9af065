"""Reporting a player to the moderators."""

from typing import Any, TypedDict

from flask import Response
from marshmallow import Schema, fields, validate

from meadhall.runtime import Runtime
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.moderation import reports
from meadhall_matchmaking.moderation.evidence import Claim
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.routes.idempotency import create_once
from meadhall_matchmaking.routes.people.chats import message_id
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("reports", __name__, url_prefix="/v1/reports", description="Telling the moderators of a player")
LONGEST_REASON = 1000


class NewReportSchema(Schema):
    player = fields.String(required=True, metadata=described("The id of the player whom you report."))
    reason = inputs.Text(LONGEST_REASON, required=True, metadata={"examples": ["Insults me after every move."]})
    match = fields.String(
        allow_none=True, validate=validate.Length(1, 30), metadata=described("The id of the match where it happened.")
    )
    message = message_id("The id of one of their messages, in a chat that you can read.", allow_none=True)


class FiledReportReply(TypedDict):
    id: str
    player: str


@blueprint.route("", methods=["POST"])
@blueprint.doc(operationId="reportPlayer", security=TOKEN_REQUIRED, parameters=[inputs.IDEMPOTENCY_KEY])
@blueprint.arguments(NewReportSchema)
@blueprint.replies(FiledReportReply, status=201)
def report_player(body: dict[str, Any]) -> Response:
    """Report a player

    Their name, the message with those around it, and the match's public facts are copied for the moderators. Without a
    `message`, the recent chat of the match is copied, or that between the two of you. The player is not told, and you
    get the event `report_closed` once a moderator has decided.
    """
    reporter, services, claim = required_caller().player, current(Runtime).internal, Claim(**body)
    report = create_once(current(Lobby), reporter, lambda tx: reports.file(tx, services, reporter, claim))
    return json_reply(FiledReportReply(id=report, player=claim.player), 201)
