"""Registering, searching, and a player's public face."""

from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import Schema, fields, validate

from meadhall.errors import Forbidden, NotFound
from meadhall.moments import rfc3339
from meadhall.players.directory import Identity, names_among
from meadhall.players.shown_names import tidied
from meadhall.presenting import Moment, about
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.authentication import player_if_known
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_OPTIONAL
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.people import search
from meadhall_matchmaking.routes.idempotency import create_once
from meadhall_matchmaking.routes.inputs import IDEMPOTENCY_KEY, Name, Switch, viewer
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

blueprint = Blueprint("players", __name__, url_prefix="/v1/players", description="Registering, and finding players")
LONGEST_QUERY = 60


class NewPlayerSchema(Schema):
    name = Name(required=True, metadata={"description": "In any script; need not be unique.", "examples": ["Ada"]})
    is_bot = Switch(load_default=False, metadata=described("Marks the player as a program, for good."))


class SearchSchema(Schema):
    q = Name(
        LONGEST_QUERY,
        required=True,
        metadata={"description": "The start of a name, or a whole name with its tag.", "examples": ["Ad"]},
    )
    limit = fields.Integer(load_default=20, validate=validate.Range(1, 200))
    cursor = fields.String(validate=validate.Length(1, 200), metadata=described("From `next`."))


class PlayerReply(TypedDict):
    id: str
    name: str
    is_bot: bool
    created_at: Moment


class SignedInReply(PlayerReply):
    token: Annotated[str, about("Shown only now. Send it as `Authorization: Bearer`.")]
    token_id: str


@blueprint.route("", methods=["POST"])
@blueprint.doc(operationId="register", parameters=[IDEMPOTENCY_KEY])
@blueprint.arguments(NewPlayerSchema)
@blueprint.replies(SignedInReply, status=201)
def register(body: dict[str, Any]) -> Response:
    """Register as a guest

    The token is all that a guest has. `PUT /v1/me/password` lets them sign in on another device.
    """
    lobby = current(Lobby)
    if not lobby.settings.guests:
        raise Forbidden("guests_off", say("This server takes no guests. Sign in with POST /v1/tokens."))
    quotas.count_registration(lobby)

    def create(tx: Transaction) -> str:
        return identities.issue_token(tx, identities.register(tx, body["name"], body["is_bot"]))

    return signed_in(create_once(lobby, player_if_known(), create))


@blueprint.route("")
@blueprint.doc(operationId="searchPlayers", security=TOKEN_OPTIONAL)
@blueprint.arguments(SearchSchema, location="query")
@blueprint.replies(PlayerReply, listed=True)
def search_players(query: dict[str, Any]) -> Response:
    """Find players by name

    Case and accents do not matter. Names that read alike get a tag, and so do all if there is more than one page.
    """
    cursor = query.get("cursor")
    found, more = search.search_as(current(Lobby), viewer(), query["q"], cursor, query["limit"])
    names = names_among({identity.id: identity for identity in found}, tag_all=bool(cursor or more))
    return list_reply([show_player(identity) | {"name": names[identity.id]} for identity in found], cursor=more)


@blueprint.route("/<player_id>")
@blueprint.replies(PlayerReply)
@blueprint.doc(operationId="getPlayer")
def get_player(player_id: str) -> Response:
    """Look a player up"""
    identity = identity_of(player_id)
    return json_reply(show_player(identity) | {"name": names_among({player_id: identity})[player_id]})


def identity_of(player: str) -> Identity:
    """Read afresh: the cache may not yet have heard of a change made just now."""
    if (identity := current(Runtime).directory.fetch(player)) is None:
        raise NotFound("player_not_found", say("There is no such player."))
    return identity


def show_player(identity: Identity) -> PlayerReply:
    created_at = rfc3339(identity.created_at)
    return {"id": identity.id, "name": tidied(identity.name), "is_bot": identity.is_bot, "created_at": created_at}


def signed_in(token: str) -> Response:
    player, token_id = identities.ids_in(token)
    shown = SignedInReply(**show_player(identity_of(player)), token=token, token_id=token_id)
    return json_reply(shown, 201, {"Cache-Control": "no-store"})
