"""A match over a WebSocket."""

from functools import partial
from typing import Any

from flask import Response

from meadhall.web.authentication import TICKET_PARAMETER, optional_caller, require_may_act
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import request_language
from meadhall.web.openapi import TOKEN_OPTIONAL
from meadhall.web.waiting.sockets.frames import AckFrame, ActFrame, PingFrame
from meadhall.web.waiting.sockets.handshake import open_socket
from meadhall.web.waiting.sockets.session import Channel
from meadhall_rules.presenter.replies import VersionFrame
from meadhall_rules.routes.events import VERSIONS_IN_A_SEND
from meadhall_rules.routes.inputs import MATCH_PATH, EventsQuery, answer_in, match_in_path

blueprint = Blueprint("match socket", __name__, url_prefix=MATCH_PATH, description="A match over a WebSocket.")


@blueprint.route("/socket", methods=["GET"], websocket=True)
@blueprint.arguments(EventsQuery(exclude=["wait"]), location="query")
@blueprint.socket(sends=[VersionFrame, AckFrame], takes=[ActFrame, PingFrame])
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="openMatchSocket", parameters=[TICKET_PARAMETER])
def open_match_socket(query: dict[str, Any], game_id: str, match_id: str) -> Response:
    """Follow and play a match over a WebSocket

    The server sends a frame for each version above `after`, the newest with `match`. Send an `act` frame to play; its
    `id` comes back as `ack` once the move is on disk, or beside a `problem`.
    """
    matches, address = match_in_path(game_id, match_id)
    caller, language = optional_caller(allow_ticket=True), request_language.get()
    subscription = matches.subscribe(
        address, caller, after=query.get("after", 0), seat=query.get("seat"), language=language
    )

    def act(fields: dict[str, Any]) -> None:
        matches.submit(address, require_may_act(caller), answer_in(fields), language)

    return open_socket(Channel(match_id, caller, partial(subscription.updates, VERSIONS_IN_A_SEND), act))
