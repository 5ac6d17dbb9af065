"""What has happened in a match, as a list or as server-sent events."""

from operator import not_
from typing import Any

from flask import Response, request
from marshmallow import ValidationError

from meadhall.web.authentication import TICKET_PARAMETER, optional_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import request_language
from meadhall.web.openapi import TOKEN_OPTIONAL
from meadhall.web.replies import list_reply
from meadhall.web.validation import invalid
from meadhall.web.waiting import sse
from meadhall.web.waiting.long_poll import long_poll
from meadhall_rules.presenter.replies import MatchVersionReply
from meadhall_rules.routes.inputs import (
    MATCH_PATH,
    EventsQuery,
    match_in_path,
)

EVENTS_PAGE = 2000
VERSIONS_IN_A_SEND = 100

blueprint = Blueprint("match events", __name__, url_prefix=MATCH_PATH, description="What has happened in a match.")


@blueprint.route("/events", methods=["GET"])
@blueprint.arguments(EventsQuery, location="query")
@blueprint.replies(MatchVersionReply, listed=True, files=[sse.MEDIA_TYPE])
@blueprint.replies(status=204, description="A stream was asked for, and you have the last version.")
@blueprint.doc(
    security=TOKEN_OPTIONAL,
    operationId="getMatchEvents",
    parameters=[
        TICKET_PARAMETER,
        {"in": "header", "name": "Last-Event-ID", "schema": {"type": "integer"}, "description": "Wins over `after`."},
    ],
)
def get_events(query: dict[str, Any], game_id: str, match_id: str) -> Response:
    """The events of each version, as you may see them

    With `Accept: text/event-stream`, one message a version, whose `id` is the version. The newest also carries `match`
    and `server_time`. The stream closes after the last version of a finished match.
    """
    matches, address = match_in_path(game_id, match_id)
    caller = optional_caller(allow_ticket=True)
    if sse.wants_stream() and (last_id := request.headers.get("Last-Event-ID")):
        try:
            query |= EventsQuery().load({"after": last_id})
        except ValidationError as error:
            raise invalid({"Last-Event-ID": error.messages_dict["after"]}) from None
    subscription = matches.subscribe(
        address, caller, after=query.get("after", 0), seat=query.get("seat"), language=request_language.get()
    )
    if sse.wants_stream():
        if subscription.is_over():
            return Response(status=204)  # which tells an EventSource not to come back
        return sse.event_stream(match_id, caller, lambda: sse.news_of(subscription.updates(VERSIONS_IN_A_SEND)))
    long_poll(match_id, subscription.is_waiting, not_, query.get("wait", 0), is_presence=True)
    versions = subscription.pull(EVENTS_PAGE)
    reply = list_reply(versions.items, after=subscription.version if versions.has_more else None)
    reply.headers["Cache-Control"] = "no-store"
    return reply
