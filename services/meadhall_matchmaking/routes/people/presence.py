"""Which seats of a match are connected. It is apart from the match, whose replies depend on its version alone."""

from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import fields, validate

from meadhall.presenting import about
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_OPTIONAL
from meadhall.web.replies import json_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.people import presence
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("presence", __name__, url_prefix="/v1/matches", description="Which seats are connected")


class PresenceSchema(inputs.WaitSchema):
    after = fields.String(validate=validate.Length(0, 64), metadata=described("The `state` that you have."))


class PresenceReply(TypedDict):
    connected: Annotated[list[bool | None], about("By seat. Null for a bot, and false for a player who hides it.")]
    state: Annotated[str, about("Give it as `after`, with `wait`, to hear of the next change.")]


@blueprint.route("/<match_id>/presence")
@blueprint.doc(operationId="getMatchPresence", security=TOKEN_OPTIONAL)
@blueprint.arguments(PresenceSchema, location="query")
@blueprint.replies(PresenceReply)
def match_presence(query: dict[str, Any], match_id: str) -> Response:
    """See which seats are connected

    A seat is while its player has a socket, an event stream or a long poll of the match open.
    """
    lobby, viewer = current(Lobby), inputs.viewer()
    now = known_matches.watched(lobby.get(lobby_keys.match(match_id), KnownMatch), viewer)

    def look() -> PresenceReply:
        there = presence.connected_among(lobby, viewer, known_matches.players_in(now), match_id)
        connected = [holder.player in there if holder.player else None for holder in now.seats]
        return {"connected": connected, "state": "".join("1" if seat else "0" for seat in connected)}

    return json_reply(
        long_poll(presence.subject_of(match_id), look, lambda seen: seen["state"] != query.get("after"), query["wait"])
    )
