"""Opening, finding and joining tables."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from flask import Response, request
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from meadhall.bots.levels import LEVELS
from meadhall.engine.log.entries import Holder
from meadhall.moments import rfc3339
from meadhall.presenting import ForkReply, Moment, about
from meadhall.runtime import Runtime
from meadhall.streams import keys
from meadhall.streams.messages import Fork
from meadhall.text.phrases import say
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.faults import Fault
from meadhall.web.openapi import TOKEN_OPTIONAL, TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import blocks
from meadhall_matchmaking.people import presence
from meadhall_matchmaking.routes import inputs, replies
from meadhall_matchmaking.routes.idempotency import create_once
from meadhall_matchmaking.routes.inputs import EmptySchema, Switch
from meadhall_matchmaking.routes.seats import holders_of, seat_list
from meadhall_matchmaking.storage import listing, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tables import forks, seating
from meadhall_matchmaking.tables.invitation_codes import plain_code
from meadhall_matchmaking.tables.seating import Table

blueprint = Blueprint("tables", __name__, url_prefix="/v1/tables", description="Seats that fill up and become a match")


def _match_id(text: str) -> None:
    if not keys.is_match_id(text):
        raise ValidationError(Fault(say("Not the id of a match.")))


def _code(**more: Any) -> fields.String:
    return fields.String(validate=validate.Length(1, 40), metadata=described("That of a private table."), **more)


class ForkSchema(Schema):
    match = fields.String(required=True, validate=_match_id, metadata=described("The id of a finished match."))
    version = inputs.whole(1, 10**9, "The version to play on from.", required=True)


class NewTableSchema(inputs.TermsSchema):
    seats = seat_list(
        "In seat order: `me`, `open`, `bot:` and a level, or the id of a player to challenge.",
        ["me", "bot:easy"],
        "me",
        "open",
    )
    rated = Switch(load_default=False)
    private = Switch(load_default=False, metadata=described("Joined by invitation code, and hidden from strangers."))
    random_seating = Switch(load_default=False, metadata=described("Shuffles the seats when the table starts."))
    seed = fields.String(
        allow_none=True, validate=validate.Length(1, 256), metadata=described("Makes chance repeatable.")
    )
    fork = fields.Nested(ForkSchema, allow_none=True)

    @validates_schema
    def _consistent(self, body: dict[str, Any], **_: Any) -> None:
        if body["seats"].count("me") > 1:
            raise ValidationError(Fault(say('"me" may take only one seat.')), "seats")
        if body["private"] and all(seat.startswith("bot:") for seat in body["seats"]):
            raise ValidationError(
                Fault(say("Only its players can see a private match, and this one would have none.")), "private"
            )
        if body["rated"] and body.get("seed"):
            raise ValidationError(Fault(say("A table with a seed cannot be rated.")), "seed")
        if body["rated"] and body.get("fork"):
            raise ValidationError(Fault(say("A table with a fork cannot be rated.")), "fork")
        if body.get("fork") and body.get("options"):
            raise ValidationError(Fault(say("A fork keeps the options of its parent; leave them out.")), "options")


class TableReply(replies.RequestFields):
    status: Literal["open", "started", "cancelled"]
    reason: Annotated[str | None, about("Why it was cancelled: `host_left`, `declined`, `expired` or `start_failed`.")]
    host: str
    seats: list[replies.LobbySeatReply]
    seat: Annotated[int | None, about("The caller's.")]
    random_seating: bool
    seed_chosen: bool
    fork: ForkReply | None
    rematch_of: Annotated[str | None, about("The id of the match before.")]
    invitation_code: Annotated[str | None, about("That of a private table, while it is open.")]
    expires_at: Annotated[Moment | None, about("While it is open.")]


class LookSchema(inputs.WaitSchema):
    invitation_code = _code()


class JoinSchema(Schema):
    invitation_code = _code(allow_none=True)


class InvitationSchema(Schema):
    invitation_code = _code(required=True)


class FillSchema(Schema):
    bot = fields.String(load_default="easy", validate=validate.OneOf(LEVELS))


@blueprint.route("", methods=["POST"])
@blueprint.doc(operationId="openTable", security=TOKEN_REQUIRED, parameters=[inputs.IDEMPOTENCY_KEY])
@blueprint.arguments(NewTableSchema)
@blueprint.replies(TableReply, status=201, headers=["Location"])
def open_table(body: dict[str, Any]) -> Response:
    """Open a table

    A full table starts by itself, and the reply then normally has its `match_url`. A seat with a player's id is kept
    for them, and they get the event `challenge_received`.
    """
    player, runtime = required_caller().player, current(Runtime)
    seats = holders_of(body["seats"], me=Holder(player=player), open=seating.OPEN)
    fork, gone = Fork(**body["fork"]) if body.get("fork") else None, []
    if fork is not None:
        game = runtime.games.get(body["game"])
        parent = forks.parent_of(runtime.internal, request.headers["Authorization"], game.id, fork, len(seats))
        gone = forks.seats_gone(game, parent)
        seats = forks.without_people_in(gone, seats)
        # A fork shows its parent's history, so that of a private match is private too.
        body |= {"options": parent["options"], "private": body["private"] or parent["private"]}
    terms = inputs.terms_of(body, len(seats), rated=body["rated"], private=body["private"])

    reserved = {holder.player: seat for seat, holder in enumerate(seats) if holder.player and holder.player != player}
    if reserved:
        quotas.count_invitation(current(Lobby), player)

    def create(tx: Transaction) -> str:
        taken = [seating.OPEN if holder.player in reserved else holder for holder in seats]
        table = Table(
            id=seating.new_id(), host=player, terms=terms, seats=taken, reserved=reserved, fork=fork, gone=gone
        )
        table.seed, table.random_seating = body.get("seed"), body["random_seating"]
        seating.open_table(tx, table)
        return table.id

    return table_reply(create_once(current(Lobby), player, create), player, 201)


@blueprint.route("")
@blueprint.doc(operationId="listTables", security=TOKEN_OPTIONAL)
@blueprint.arguments(inputs.ListingSchema, location="query")
@blueprint.replies(TableReply, listed=True)
def list_tables(query: dict[str, Any]) -> Response:
    """List open tables

    Newest first, without private tables, those with no seat for a stranger, and those from which a block keeps you.
    """
    lobby, player = current(Lobby), inputs.viewer()

    def load(ids: list[str]) -> dict[str, Table]:
        tables = lobby.get_all([lobby_keys.table(table_id) for table_id in ids], Table)
        apart = blocks.apart_from(lobby, player, [other for table in tables for other in table.concerned])
        return {
            table.id: table
            for table in tables
            if table.status == "open"
            and table.free_seats
            and not apart & table.concerned
            and inputs.passes(query, live=table.terms.clock.is_live, rated=table.terms.rated, players=len(table.seats))
        }

    index = lobby_keys.open_tables(query.get("game"))
    found, cursor = listing.page(lobby, index, load, query.get("cursor"), query["limit"])
    return list_reply([show_table(table, player) for table in found], cursor=cursor)


@blueprint.route("/<table_id>")
@blueprint.doc(operationId="getTable", security=TOKEN_OPTIONAL)
@blueprint.arguments(LookSchema, location="query")
@blueprint.replies(TableReply)
def get_table(query: dict[str, Any], table_id: str) -> Response:
    """Look at a table

    With `wait`, answers as soon as the table has a `match_url` or is cancelled.
    """
    look = _looking_at(table_id, inputs.viewer(), query.get("invitation_code"))
    return json_reply(long_poll(table_id, look, replies.is_settled, query["wait"]))


@blueprint.route("/<table_id>/join", methods=["POST"])
@blueprint.doc(operationId="joinTable", security=TOKEN_REQUIRED)
@blueprint.arguments(JoinSchema, required=False)
@blueprint.replies(TableReply)
def join_table(body: dict[str, Any], table_id: str) -> Response:
    """Take the first open seat, or accept a challenge"""
    return _change(table_id, lambda tx, player: seating.join(tx, table_id, player, body.get("invitation_code")))


@blueprint.route("/join", methods=["POST"])
@blueprint.doc(operationId="joinTableByCode", security=TOKEN_REQUIRED)
@blueprint.arguments(InvitationSchema)
@blueprint.replies(TableReply)
def join_by_code(body: dict[str, Any]) -> Response:
    """Join a private table by its invitation code alone"""
    code = body["invitation_code"]
    table_id = current(Lobby).get(lobby_keys.invitation(plain_code(code)), str) or ""
    return _change(table_id, lambda tx, player: seating.join(tx, table_id, player, code))


@blueprint.route("/<table_id>/leave", methods=["POST"])
@blueprint.doc(operationId="leaveTable", security=TOKEN_REQUIRED)
@blueprint.arguments(EmptySchema, required=False)
@blueprint.replies(TableReply)
def leave_table(_: object, table_id: str) -> Response:
    """Give up a seat, or decline a challenge or a rematch

    The table is cancelled if its host leaves.
    """
    return _change(table_id, lambda tx, player: seating.leave(tx, table_id, player))


@blueprint.route("/<table_id>/fill", methods=["POST"])
@blueprint.doc(operationId="fillTable", security=TOKEN_REQUIRED)
@blueprint.arguments(FillSchema, required=False)
@blueprint.replies(TableReply)
def fill_table(body: dict[str, Any], table_id: str) -> Response:
    """Give the open seats to bots, and start

    For the host only.
    """
    return _change(table_id, lambda tx, player: seating.fill(tx, table_id, player, body["bot"]))


@blueprint.route("/<table_id>", methods=["DELETE"])
@blueprint.doc(operationId="cancelTable", security=TOKEN_REQUIRED)
@blueprint.replies(TableReply)
def cancel_table(table_id: str) -> Response:
    """Cancel an open table

    For the host only.
    """
    return _change(table_id, lambda tx, player: seating.cancel(tx, table_id, player))


def table_reply(table_id: str, player: str, status: int = 200) -> Response:
    shown = replies.once_playable(table_id, _looking_at(table_id, player))
    return json_reply(shown, status, {"Location": f"/v1/tables/{table_id}"} if status == 201 else None)


def show_table(table: Table, player: str | None) -> TableReply:
    is_open = table.status == "open"
    return {
        **replies.show_request(table.id, table.terms, table.created_at, table.match),
        "status": table.status,
        "reason": table.reason,
        "host": table.host,
        "seats": _show_seats(table, player),
        "seat": table.seats.index(Holder(player=player)) if player in table.players else None,
        "random_seating": table.random_seating,
        "seed_chosen": table.seed is not None,
        "fork": None if table.fork is None else {"match": table.fork.match, "version": table.fork.version},
        "rematch_of": table.rematch_of,
        "invitation_code": table.invitation_code if is_open else None,
        "expires_at": rfc3339(table.expires_at) if is_open else None,
    }


def _show_seats(table: Table, viewer: str | None) -> list[replies.LobbySeatReply]:
    awaited = {seat: player for player, seat in table.reserved.items() if table.seats[seat] == seating.OPEN}
    holders = [Holder(player=awaited[seat]) if seat in awaited else holder for seat, holder in enumerate(table.seats)]
    seats = replies.show_lobby_seats(holders)
    there = presence.connected_among(current(Lobby), viewer, table.players if table.status == "open" else ())
    for seat, shown in enumerate(seats):
        if seat in awaited:
            seats[seat] = {"open": True, "reserved_for": awaited[seat], "name": shown["name"]}
        elif shown.get("player") in there:
            shown["connected"] = True
    return seats


def _looking_at(table_id: str, player: str | None, code: str | None = None) -> Callable[[], TableReply]:
    return lambda: show_table(
        seating.visible(current(Lobby).get(lobby_keys.table(table_id), Table), player, code), player
    )


def _change(table_id: str, work: Callable[[Transaction, str], None]) -> Response:
    player = required_caller().player
    current(Lobby).transact(lambda tx: work(tx, player))
    return table_reply(table_id, player)
