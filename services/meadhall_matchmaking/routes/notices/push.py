"""The caller's Web Push subscriptions."""

import base64
import re
from typing import Annotated, Any, TypedDict

from cryptography.hazmat.primitives.asymmetric import ec
from flask import Response, request
from marshmallow import Schema, ValidationError, fields, validate

from meadhall.moments import now_ms, rfc3339
from meadhall.notices import push_services
from meadhall.notices.destinations import Subscription, subscription_id
from meadhall.presenting import Moment, about, show_moment
from meadhall.text.phrases import say
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.faults import Fault
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply, no_content
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.notices import subscribing
from meadhall_matchmaking.storage import push_subscriptions
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("push", __name__, url_prefix="/v1/me/push-subscriptions", description="Web Push")
LONGEST_ENDPOINT = 2048
_LONGEST_ORIGIN = 300
_YEAR_9000_MS = 221_845_392_000_000


def _decoded(text: str, size: int) -> bytes:
    bare = text.rstrip("=")
    if len(bare) != -(-size * 4 // 3) or len(text) > len(bare) + 2 or not re.fullmatch(r"[\w+/-]+", bare, re.ASCII):
        raise ValidationError(Fault(say("Must be {size} bytes in base64url.", size=size)))
    return base64.urlsafe_b64decode(f"{bare}==")


def _require_point(text: str) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(text, 65))
    except ValueError:
        raise ValidationError(Fault(say("Must be a public key on the curve P-256."))) from None


class PushKeysSchema(Schema):
    p256dh = fields.String(required=True, validate=_require_point)
    auth = fields.String(required=True, validate=lambda text: _decoded(text, 16))


class BrowserSubscriptionSchema(Schema):
    """What `PushSubscription.toJSON()` gives."""

    endpoint = fields.String(required=True, validate=validate.Length(1, LONGEST_ENDPOINT))
    expires_at = fields.Float(
        data_key="expirationTime",
        allow_none=True,
        validate=validate.Range(0, _YEAR_9000_MS),
        metadata=described("Unix milliseconds."),
    )
    keys = fields.Nested(PushKeysSchema, required=True)


class PushSubscriptionReply(TypedDict):
    id: str
    endpoint: str
    token_id: Annotated[str, about("The subscription ends with this token.")]
    created_at: Moment
    expires_at: Moment | None


@blueprint.route("", methods=["POST"])
@blueprint.doc(operationId="addPushSubscription", security=TOKEN_REQUIRED)
@blueprint.arguments(BrowserSubscriptionSchema)
@blueprint.replies(PushSubscriptionReply, status=201)
def subscribe(body: dict[str, Any]) -> Response:
    """Have notices pushed to this browser

    Posting an endpoint again renews it, or takes it over from another player. You keep your ten newest.
    """
    caller, origin, expires_at = required_caller(), request.origin or "", body.get("expires_at")
    subscription = Subscription(
        endpoint=body["endpoint"],
        **body["keys"],
        token_id=caller.token_id,
        created_at=now_ms(),
        expires_at=None if expires_at is None else int(expires_at),
        site=push_services.origin_of(origin[:_LONGEST_ORIGIN]) if origin.startswith("https://") else None,
    )
    kept = current(Lobby).transact(lambda tx: subscribing.subscribe(tx, caller.player, subscription))
    return json_reply(_show(kept), 201)


@blueprint.route("")
@blueprint.doc(operationId="listPushSubscriptions", security=TOKEN_REQUIRED)
@blueprint.replies(PushSubscriptionReply, listed=True)
def list_subscriptions() -> Response:
    """List your push subscriptions"""
    lobby, player = current(Lobby), required_caller().player
    return list_reply(
        map(_show, push_subscriptions.of(lobby, player).living(lobby.identity(player), now_ms()).values())
    )


@blueprint.route("/<subscription>", methods=["DELETE"])
@blueprint.doc(operationId="removePushSubscription", security=TOKEN_REQUIRED)
@blueprint.replies(status=204)
def unsubscribe(subscription: str) -> Response:
    """End a push subscription"""
    player = required_caller().player
    current(Lobby).transact(lambda tx: push_subscriptions.drop(tx, player, subscription))
    return no_content()


def _show(one: Subscription) -> PushSubscriptionReply:
    return {
        "id": subscription_id(one.endpoint),
        "endpoint": one.endpoint,
        "token_id": one.token_id,
        "created_at": rfc3339(one.created_at),
        "expires_at": show_moment(one.expires_at),
    }
