"""Signing in, and the caller's tokens."""

from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from meadhall.moments import rfc3339
from meadhall.presenting import Moment, about
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.authentication import player_if_known, required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.faults import Fault
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import list_reply, no_content
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.accounts import identities, jwt_login, passwords
from meadhall_matchmaking.accounts.identities import Account
from meadhall_matchmaking.routes.idempotency import create_once
from meadhall_matchmaking.routes.inputs import IDEMPOTENCY_KEY, Name, password
from meadhall_matchmaking.routes.players import SignedInReply, signed_in
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("tokens", __name__, url_prefix="/v1/tokens", description="Signing in and out")


class SignInSchema(Schema):
    """Either `username` with `password`, or `jwt`."""

    username = Name()
    password = password(shortest=1)
    jwt = fields.String(validate=validate.Length(1, 16_384), metadata=described("From the operator's own login."))
    label = Name(80, metadata=described("Names the device in the list of tokens."))

    @validates_schema
    def _one_way(self, body: dict[str, Any], **_: Any) -> None:
        if body.keys() - {"label"} not in ({"username", "password"}, {"jwt"}):
            raise ValidationError(Fault(say("Give either username with password, or jwt.")))


class TokenReply(TypedDict):
    id: str
    label: Annotated[str | None, about("As given when signing in.")]
    created_at: Moment
    current: Annotated[bool, about("Whether this request was made with it.")]


@blueprint.route("", methods=["POST"])
@blueprint.doc(operationId="signIn", parameters=[IDEMPOTENCY_KEY])
@blueprint.arguments(SignInSchema)
@blueprint.replies(SignedInReply, status=201)
def sign_in(body: dict[str, Any]) -> Response:
    """Sign in

    Gives a new token for a username and password, or for a JWT of the operator's own login.
    """
    lobby = current(Lobby)
    if "jwt" in body:
        player_in = jwt_login.check(lobby, body["jwt"])
    else:
        player_in = passwords.check(lobby, body["username"], body["password"])
    return signed_in(
        create_once(lobby, player_if_known(), lambda tx: identities.issue_token(tx, player_in(tx), body.get("label")))
    )


@blueprint.route("")
@blueprint.doc(operationId="listTokens", security=TOKEN_REQUIRED)
@blueprint.replies(TokenReply, listed=True)
def list_tokens() -> Response:
    """List your tokens"""
    caller = required_caller()
    account = current(Lobby).get(lobby_keys.account(caller.player), Account) or Account()
    return list_reply(
        TokenReply(id=token, label=note.label, created_at=rfc3339(note.created_at), current=token == caller.token_id)
        for token, note in account.tokens.items()
    )


@blueprint.route("/<token_id>", methods=["DELETE"])
@blueprint.doc(operationId="revokeToken", security=TOKEN_REQUIRED)
@blueprint.replies(status=204)
def revoke_token(token_id: str) -> Response:
    """Revoke one of your tokens

    It stops working in every service, and its open streams close.
    """
    player = required_caller().player
    current(Lobby).transact(lambda tx: identities.revoke_tokens(tx, player, {token_id}))
    current(Runtime).directory.forget(player)
    return no_content()
