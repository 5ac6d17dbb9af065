"""Registering, and a player's public face."""

from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import Schema

from meadhall.errors import Forbidden, NotFound
from meadhall.moments import rfc3339
from meadhall.players.directory import Identity
from meadhall.presenting import Moment, about
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.authentication import player_if_known
from meadhall.web.blueprint import Blueprint
from meadhall.web.replies import json_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.routes.idempotency import create_once
from meadhall_matchmaking.routes.inputs import IDEMPOTENCY_KEY, Name, Switch
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

blueprint = Blueprint("players", __name__, url_prefix="/v1/players", description="Registering")


class NewPlayerSchema(Schema):
    name = Name(required=True, metadata={"description": "In any script; need not be unique.", "examples": ["Ada"]})
    is_bot = Switch(load_default=False, metadata=described("Marks the player as a program, for good."))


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


@blueprint.route("/<player_id>")
@blueprint.replies(PlayerReply)
@blueprint.doc(operationId="getPlayer")
def get_player(player_id: str) -> Response:
    """Look a player up"""
    return json_reply(show_player(identity_of(player_id)))


def identity_of(player: str) -> Identity:
    """Read afresh: the cache may not yet have heard of a change made just now."""
    if (identity := current(Runtime).directory.fetch(player)) is None:
        raise NotFound("player_not_found", say("There is no such player."))
    return identity


def show_player(identity: Identity) -> PlayerReply:
    created_at = rfc3339(identity.created_at)
    return {"id": identity.id, "name": identity.name, "is_bot": identity.is_bot, "created_at": created_at}


def signed_in(token: str) -> Response:
    player, token_id = identities.ids_in(token)
    shown = SignedInReply(**show_player(identity_of(player)), token=token, token_id=token_id)
    return json_reply(shown, 201, {"Cache-Control": "no-store"})
