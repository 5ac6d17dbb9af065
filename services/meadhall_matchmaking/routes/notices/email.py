"""The caller's e-mail address, and what the links in e-mail lead to."""

from typing import Annotated, Any, TypedDict
from urllib.parse import quote

from flask import Response
from marshmallow import Schema, ValidationError, fields, validate

from meadhall.notices.destinations import Address
from meadhall.presenting import about
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.faults import Fault
from meadhall.web.language import request_language
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply, no_content
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.notices import addresses, link_mail, password_reset
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.routes.me import SHORTEST_PASSWORD
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("email", __name__, url_prefix="/v1", description="Your address, and resetting a password")
LONGEST_ADDRESS = 254


class EmailAddress(fields.String):
    """In ASCII, which every mail server takes: a domain in another script becomes its `xn--` form."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        from email_validator import EmailNotValidError, validate_email  # large, and seldom needed

        text = validate.Length(1, LONGEST_ADDRESS)(super()._deserialize(value, attr, data, **kwargs).strip())
        try:
            # Only to allow the domain `.test`.
            found = validate_email(text, allow_smtputf8=False, check_deliverability=False, test_environment=True)
        except EmailNotValidError:
            raise ValidationError(Fault(say("Must be an e-mail address."))) from None
        return str(found.ascii_email)


class AddressSchema(Schema):
    address = EmailAddress(required=True, metadata={"format": "email"})


class OwnAddressSchema(AddressSchema):
    current_password = inputs.password(shortest=1)


class LinkSchema(Schema):
    token = fields.String(required=True, validate=validate.Length(1, 200), metadata=described("From the link."))


class NewPasswordSchema(LinkSchema):
    password = inputs.password(SHORTEST_PASSWORD, required=True)


class EmailReply(TypedDict):
    address: str | None
    verified: Annotated[bool, about("Until it is, the address gets no notices and resets no password.")]


class PasswordResetReply(TypedDict):
    username: Annotated[str, about("Sign in with it and the new password.")]


@blueprint.route("/me/email")
@blueprint.doc(operationId="getEmail", security=TOKEN_REQUIRED)
@blueprint.replies(EmailReply)
def get_address() -> Response:
    """Look at your e-mail address"""
    return _reply(addresses.of(current(Lobby), required_caller().player))


@blueprint.route("/me/email", methods=["PUT"])
@blueprint.doc(operationId="setEmail", security=TOKEN_REQUIRED)
@blueprint.arguments(OwnAddressSchema)
@blueprint.replies(EmailReply)
def set_address(body: dict[str, Any]) -> Response:
    """Give your e-mail address

    It replaces the one before, and is sent a link to verify it. It takes `current_password` if you have one. Giving an
    unverified address again, after a minute or more, sends another link.
    """
    player, password = required_caller().player, body.get("current_password")
    return _reply(addresses.give(current(Lobby), player, body["address"], password, request_language.get()))


@blueprint.route("/me/email", methods=["DELETE"])
@blueprint.doc(operationId="removeEmail", security=TOKEN_REQUIRED)
@blueprint.replies(status=204)
def remove_address() -> Response:
    """Remove your e-mail address"""
    player = required_caller().player
    current(Lobby).transact(lambda tx: addresses.remove(tx, player))
    return no_content()


@blueprint.route("/email/verify", methods=["POST"])
@blueprint.doc(operationId="verifyEmail")
@blueprint.arguments(LinkSchema)
@blueprint.replies(EmailReply)
def verify(body: dict[str, Any]) -> Response:
    """Verify an address by its link"""
    return _reply(current(Lobby).transact(lambda tx: addresses.verify(tx, body["token"])))


@blueprint.route("/email/unsubscribe", methods=["POST"])
@blueprint.doc(operationId="unsubscribeEmail")
@blueprint.arguments(LinkSchema, location="query")
@blueprint.replies(status=204)
def unsubscribe(query: dict[str, Any]) -> Response:
    """Stop all notices by e-mail

    This is the one-click address of RFC 8058. Any body is ignored.
    """
    current(Lobby).transact(lambda tx: addresses.unsubscribe(tx, query["token"]))
    return no_content()


@blueprint.route("/email/unsubscribe")
@blueprint.doc(operationId="openUnsubscribePage")
@blueprint.arguments(LinkSchema, location="query")
@blueprint.replies(status=303, description="To the web client's page.", headers=["Location"])
def open_unsubscribe_page(query: dict[str, Any]) -> Response:
    """Open the page for stopping e-mail

    For a mail program that opens the one-click address in a browser. It changes nothing, since scanners follow links.
    """
    lobby, reply = current(Lobby), no_content()
    link_mail.require_email(lobby)
    reply.status_code, reply.location = 303, f"{lobby.notices.site}/#/email/unsubscribe?token={quote(query['token'])}"
    return reply


@blueprint.route("/email/reset-link", methods=["POST"])
@blueprint.doc(operationId="requestPasswordReset")
@blueprint.arguments(AddressSchema)
@blueprint.replies(status=204)
def request_reset(body: dict[str, Any]) -> Response:
    """Ask for a link to reset a password

    One is sent for each account with a password that has verified the address. The reply is the same if there is none.
    """
    password_reset.request(current(Lobby), body["address"])
    return no_content()


@blueprint.route("/email/reset", methods=["POST"])
@blueprint.doc(operationId="resetPassword")
@blueprint.arguments(NewPasswordSchema)
@blueprint.replies(PasswordResetReply)
def reset(body: dict[str, Any]) -> Response:
    """Set a new password by its link

    The link works once. All the player's tokens are revoked.
    """
    player, username = password_reset.reset(current(Lobby), body["token"], body["password"])
    current(Runtime).directory.forget(player)
    return json_reply(PasswordResetReply(username=username))


def _reply(address: Address | None) -> Response:
    return json_reply(
        EmailReply(address=address.address if address else None, verified=bool(address and address.verified))
    )
