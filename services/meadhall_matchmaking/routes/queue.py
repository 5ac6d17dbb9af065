"""Asking for a rated match against whoever fits."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from flask import Response
from marshmallow import ValidationError, fields, validate, validates_schema

from meadhall.bots.levels import LEVELS
from meadhall.presenting import about
from meadhall.text.phrases import say
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.faults import Fault
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking import scheduler
from meadhall_matchmaking.queue import activity, tickets
from meadhall_matchmaking.queue.tickets import Bots, Ticket
from meadhall_matchmaking.routes import inputs, replies
from meadhall_matchmaking.routes.idempotency import create_or_find_once
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("queue", __name__, url_prefix="/v1/queue", description="Rated matches against whoever fits")


class NewTicketSchema(inputs.TermsSchema):
    players = inputs.whole(1, inputs.MOST_SEATS, "The number of seats.", required=True)
    bots_after_s = inputs.whole(0, inputs.MOST_SECONDS, "Bots take the empty seats after this wait.", allow_none=True)
    bot = fields.String(validate=validate.OneOf(LEVELS), metadata=described("Their level; `easy` by default."))

    @validates_schema
    def _bot_needs_a_wait(self, body: dict[str, Any], **_: Any) -> None:
        if "bot" in body and body.get("bots_after_s") is None:
            raise ValidationError(Fault(say("Give bots_after_s too.")), "bot")


class TicketReply(replies.RequestFields):
    status: Literal["waiting", "matched", "cancelled"]
    reason: Annotated[str | None, about("Why it was cancelled: `withdrawn`, `lapsed` or `start_failed`.")]
    players: int
    bots_after_s: int | None
    bot: Annotated[str | None, about("The level of the bots, if any are wanted.")]


@blueprint.route("", methods=["POST"])
@blueprint.doc(operationId="enterQueue", security=TOKEN_REQUIRED, parameters=[inputs.IDEMPOTENCY_KEY])
@blueprint.arguments(NewTicketSchema)
@blueprint.replies(TicketReply, status=201, headers=["Location"])
@blueprint.replies(TicketReply, description="Your equal ticket, already waiting.", headers=["Location"])
def enter_queue(body: dict[str, Any]) -> Response:
    """Join the queue

    With a live clock, keep polling the ticket or listening to `/v1/me/events`, or it lapses.
    """
    lobby, player = current(Lobby), required_caller().player
    terms = inputs.terms_of(body, body["players"], rated=True)
    bots = None if body.get("bots_after_s") is None else Bots(body["bots_after_s"], body.get("bot", "easy"))
    ticket_id, status = create_or_find_once(
        lobby, player, lambda tx: tickets.enter(tx, player, terms, body["players"], bots)
    )
    if status == 200:
        activity.note(lobby, [player])
    scheduler.do(lobby, ticket_id)
    shown = replies.once_playable(ticket_id, _looking_at(ticket_id, player))
    return json_reply(shown, status, {"Location": f"/v1/queue/{ticket_id}"})


@blueprint.route("")
@blueprint.doc(operationId="listTickets", security=TOKEN_REQUIRED)
@blueprint.replies(TicketReply, listed=True)
def list_tickets() -> Response:
    """List your waiting tickets"""
    lobby, player = current(Lobby), required_caller().player
    activity.note(lobby, [player])
    return list_reply([show_ticket(ticket) for ticket in tickets.waiting_of(lobby, player)])


@blueprint.route("/<ticket_id>")
@blueprint.doc(operationId="getTicket", security=TOKEN_REQUIRED)
@blueprint.arguments(inputs.WaitSchema, location="query")
@blueprint.replies(TicketReply)
def get_ticket(query: dict[str, Any], ticket_id: str) -> Response:
    """Look at your ticket

    With `wait`, answers as soon as the ticket has a `match_url` or is cancelled.
    """
    lobby, player = current(Lobby), required_caller().player
    activity.note(lobby, [player])
    with activity.listening(lobby, player):
        return json_reply(long_poll(ticket_id, _looking_at(ticket_id, player), replies.is_settled, query["wait"]))


@blueprint.route("/<ticket_id>", methods=["DELETE"])
@blueprint.doc(operationId="cancelTicket", security=TOKEN_REQUIRED)
@blueprint.replies(TicketReply)
def cancel_ticket(ticket_id: str) -> Response:
    """Leave the queue

    The reply says which came first: `cancelled`, or `matched`, and then the match is on.
    """
    player = required_caller().player
    current(Lobby).transact(lambda tx: tickets.cancel(tx, ticket_id, player))
    return json_reply(replies.once_playable(ticket_id, _looking_at(ticket_id, player)))


def _looking_at(ticket_id: str, player: str) -> Callable[[], TicketReply]:
    return lambda: show_ticket(tickets.owned(current(Lobby).get(lobby_keys.ticket(ticket_id), Ticket), player))


def show_ticket(ticket: Ticket) -> TicketReply:
    return {
        **replies.show_request(ticket.id, ticket.terms, ticket.created_at, ticket.match),
        "status": ticket.status,
        "reason": ticket.reason,
        "players": ticket.players,
        "bots_after_s": ticket.bots.after_s if ticket.bots else None,
        "bot": ticket.bots.level if ticket.bots else None,
    }
