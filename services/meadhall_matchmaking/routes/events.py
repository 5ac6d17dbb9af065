"""The caller's own events, and tickets for the URLs of event streams and sockets."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from typing import Any, TypedDict

import msgspec
from flask import Response, request
from marshmallow import Schema, fields, validate

from meadhall.players.tokens import TICKET_S, Caller
from meadhall.runtime import Runtime
from meadhall.streams.notifier import Updates
from meadhall.text.phrases import say
from meadhall.translations.choice import chosen
from meadhall.web.authentication import TICKET_PARAMETER, new_ticket, required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.faults import Fault
from meadhall.web.language import names_a_language, offered_by, request_language
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described, invalid
from meadhall.web.waiting import sse
from meadhall.web.waiting.long_poll import long_poll
from meadhall.web.waiting.sockets.frames import AckFrame, PingFrame
from meadhall.web.waiting.sockets.handshake import open_socket
from meadhall.web.waiting.sockets.session import Channel
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.queue import activity
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("events", __name__, url_prefix="/v1", description="Your own events, across all games")
LATEST = "latest"
_AFTER = re.compile(rf"^({LATEST}|0|(0|[1-9][0-9]{{0,14}})-(0|[1-9][0-9]{{0,14}}))$")
_NOT_AN_ID = Fault(say("Must be the id of an event, 0 or {latest}.", latest=LATEST))
_STREAM_BATCH = 50
_LAST_EVENT_ID = {"in": "header", "name": "Last-Event-ID", "schema": {"type": "string"}, "description": "As `after`."}


class AfterSchema(Schema):
    after = fields.String(
        load_default="0",
        validate=validate.Regexp(_AFTER, error=_NOT_AN_ID),
        metadata=described(f"An event's id, or `{LATEST}` for new events only. `Last-Event-ID` overrides it."),
    )


class EventsQuerySchema(inputs.WaitSchema, inputs.LimitSchema, AfterSchema):
    pass


class NewStreamTicketSchema(Schema):
    read_only = fields.Boolean(load_default=False, metadata=described("A socket opened with it cannot play."))


class StreamTicketReply(TypedDict):
    ticket: str
    expires_in_s: int


@blueprint.route("/me/events")
@blueprint.doc(security=TOKEN_REQUIRED, operationId="getMyEvents", parameters=[TICKET_PARAMETER, _LAST_EVENT_ID])
@blueprint.arguments(EventsQuerySchema, location="query")
@blueprint.replies(inbox.PlayerEventReply, listed=True, files=[sse.MEDIA_TYPE])
def my_events(query: dict[str, Any]) -> Response:
    """Follow your events

    Match found, your turn, match ended, rating changed and more, oldest first: a list, or server-sent events with
    `Accept: text/event-stream`. Reading them keeps your live tickets from lapsing. If the request names no language,
    they are in your account's.
    """
    lobby, caller = current(Lobby), required_caller(allow_ticket=True)
    player, language, after = caller.player, _settle_language(lobby, caller), _begin(lobby, caller, query)
    if sse.wants_stream():
        return _stream(lobby, caller, after, language)
    limit = query["limit"]
    with activity.listening(lobby, player):
        events = long_poll(
            inbox.subject_of(player),
            lambda: inbox.read(lobby, player, after, limit + 1, language),
            bool,
            query["wait"],
            is_presence=True,
        )
    return list_reply(events[:limit], after=events[limit - 1]["id"] if len(events) > limit else None)


@blueprint.route("/me/socket", websocket=True)
@blueprint.doc(security=TOKEN_REQUIRED, operationId="openMySocket", parameters=[TICKET_PARAMETER])
@blueprint.arguments(AfterSchema, location="query")
@blueprint.socket(sends=[inbox.PlayerEventReply, AckFrame], takes=[PingFrame])
def open_my_socket(query: dict[str, Any]) -> Response:
    """Follow your events over a WebSocket

    The server sends a frame for each event. While it is open, your live tickets do not lapse.
    """
    lobby, caller = current(Lobby), required_caller(allow_ticket=True)
    player, language = caller.player, _settle_language(lobby, caller)
    pull = _updates(lobby, caller, _begin(lobby, caller, query), language)
    return open_socket(Channel(inbox.subject_of(player), caller, pull, while_open=activity.listening(lobby, player)))


@blueprint.route("/stream-tickets", methods=["POST"])
@blueprint.doc(security=TOKEN_REQUIRED, operationId="createStreamTicket")
@blueprint.arguments(NewStreamTicketSchema, required=False)
@blueprint.replies(StreamTicketReply, status=201)
def new_stream_ticket(body: dict[str, Any]) -> Response:
    """Get a ticket for the URL of an event stream or a socket

    A browser's `EventSource` and `WebSocket` send no headers, so they add `?ticket=` instead. The ticket opens your own
    events or a match's, for a minute. It can change nothing, except by playing on a match's socket.
    """
    ticket = new_ticket(replace(required_caller(), is_read_only=body["read_only"]))
    return json_reply(StreamTicketReply(ticket=ticket, expires_in_s=TICKET_S), 201, {"Cache-Control": "no-store"})


def _settle_language(lobby: Lobby, caller: Caller) -> str:
    """The caller's own becomes that of a request which names none."""
    if not names_a_language(request.environ) and (own := identities.language_of(lobby, caller.player)):
        request_language.set(chosen(own, offered_by(current(Runtime).settings)))
    return request_language.get()


def _begin(lobby: Lobby, caller: Caller, query: dict[str, Any]) -> str:
    """Notes that the caller is there, and gives the id after which they want events."""
    after: str = request.headers.get("Last-Event-ID") or query["after"]
    if not _AFTER.fullmatch(after):
        raise invalid({"after": _NOT_AN_ID})
    activity.note(lobby, [caller.player])
    return inbox.newest_id(lobby, caller.player) if after == LATEST else inbox.START if after == "0" else after


def _updates(lobby: Lobby, caller: Caller, after: str, language: str) -> Callable[[], Updates]:
    def pull() -> Updates:
        nonlocal after
        events = inbox.read(lobby, caller.player, after, _STREAM_BATCH, language)
        after = events[-1]["id"] if events else after
        return Updates([(event["id"], msgspec.json.encode(event)) for event in events], len(events) == _STREAM_BATCH)

    return pull


def _stream(lobby: Lobby, caller: Caller, after: str, language: str) -> Response:
    pull, present = _updates(lobby, caller, after, language), ExitStack()
    response = sse.event_stream(inbox.subject_of(caller.player), caller, lambda: sse.news_of(pull()))
    present.enter_context(activity.listening(lobby, caller.player))
    response.call_on_close(present.close)
    return response
