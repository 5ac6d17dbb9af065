"""The channels that the server offers, and what the caller wants to hear by each."""

from typing import Annotated, Any, TypedDict, cast

from flask import Response
from marshmallow import Schema, fields

from meadhall.notices import vapid
from meadhall.presenting import about
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply
from meadhall.web.services import current
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.notices import choices
from meadhall_matchmaking.notifications import topics
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

blueprint = Blueprint("notices", __name__, url_prefix="/v1", description="What you are told of while you are away")


class NoticeChannelsReply(TypedDict):
    push_key: Annotated[str | None, about("The `applicationServerKey` to subscribe with. Null if push is off.")]
    email: Annotated[bool, about("Whether the server sends e-mail, and so can reset a password.")]


class NoticeTopicsReply(TypedDict):
    turns: bool
    deadlines: bool
    results: bool
    challenges: Annotated[bool, about("With rematches, and the start of a live match.")]
    friends: bool
    chat: bool
    tournaments: bool
    moderation: bool


class NoticeChoicesReply(TypedDict):
    push: NoticeTopicsReply
    email: NoticeTopicsReply


_TopicsSchema = Schema.from_dict({topic: inputs.Switch() for topic in topics.ALL}, name="TopicChangesSchema")


class ChoiceChangesSchema(Schema):
    """What is left out stays as it is."""

    push = fields.Nested(_TopicsSchema)
    email = fields.Nested(_TopicsSchema)


@blueprint.route("/notices")
@blueprint.doc(operationId="getNoticeChannels")
@blueprint.replies(NoticeChannelsReply)
def get_channels() -> Response:
    """See how this server can reach a player"""
    settings = current(Lobby).notices
    push_key = vapid.public_key(settings.push_secret) if settings.has_push else None
    return json_reply(NoticeChannelsReply(push_key=push_key, email=settings.has_email))


@blueprint.route("/me/notices")
@blueprint.doc(operationId="getNoticeChoices", security=TOKEN_REQUIRED)
@blueprint.replies(NoticeChoicesReply)
def get_choices() -> Response:
    """See what you are told of, by channel"""
    return _reply(required_caller().player)


@blueprint.route("/me/notices", methods=["PATCH"])
@blueprint.doc(operationId="changeNoticeChoices", security=TOKEN_REQUIRED)
@blueprint.arguments(ChoiceChangesSchema)
@blueprint.replies(NoticeChoicesReply)
def change_choices(body: dict[str, Any]) -> Response:
    """Choose what you are told of"""
    player = required_caller().player

    def change(tx: Transaction) -> None:
        identities.active_identity(tx, player)
        choices.change(tx, player, body)

    current(Lobby).transact(change)
    return _reply(player)


def _reply(player: str) -> Response:
    wishes = choices.of(current(Lobby), player)
    push, email = (cast("NoticeTopicsReply", wishes.by_topic(channel)) for channel in choices.CHANNELS)
    return json_reply(NoticeChoicesReply(push=push, email=email))
