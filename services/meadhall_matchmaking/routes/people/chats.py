"""Reading and writing in chats."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import Schema, fields, validate

from meadhall.players.directory import names_among
from meadhall.presenting import about
from meadhall.streams.window_counters import digest
from meadhall.text.phrases import say
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.faults import Fault
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply, no_content
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall.web.waiting.long_poll import long_poll
from meadhall_matchmaking.chat import rooms
from meadhall_matchmaking.chat.chats import MOST_UNREAD, Chats
from meadhall_matchmaking.notifications.events import ChatMessageReply
from meadhall_matchmaking.notifications.wording import show_message
from meadhall_matchmaking.routes import idempotency, inputs
from meadhall_matchmaking.storage import chat_log
from meadhall_matchmaking.storage.chat_log import ChatMessage
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("chats", __name__, url_prefix="/v1", description="Chat at tables, in matches and between friends")
LONGEST_MESSAGE = 1000


def message_id(description: str, **more: Any) -> fields.String:
    is_an_id = validate.Regexp(rf"^({chat_log.ID}|0)\Z", error=Fault(say("Not the id of a message.")))
    return fields.String(validate=is_an_id, metadata=described(description), **more)


class NewMessageSchema(Schema):
    text = inputs.Text(LONGEST_MESSAGE, required=True, metadata={"examples": ["Well played!"]})


class MessagesSchema(inputs.WaitSchema):
    after = message_id("The id of the last message that you have.", load_default="0")
    limit = fields.Integer(load_default=200, validate=validate.Range(1, chat_log.KEPT_IN_A_ROOM))


class ReadMarkSchema(Schema):
    message = message_id("The id of the last message that you have read.", required=True)


class MyChatsSchema(inputs.LimitSchema):
    unread = fields.Boolean(load_default=False, metadata=described("Only chats with unread messages."))


class ChatReply(TypedDict):
    id: Annotated[str, about("That of the match, the table, the tournament or the other player.")]
    kind: rooms.Kind
    unread: Annotated[int, about(f"Counted up to {MOST_UNREAD}.")]
    last_message: ChatMessageReply


@blueprint.route("/chats/<chat_id>/messages", methods=["POST"])
@blueprint.doc(operationId="postMessage", security=TOKEN_REQUIRED, parameters=[inputs.IDEMPOTENCY_KEY])
@blueprint.arguments(NewMessageSchema)
@blueprint.replies(ChatMessageReply, status=201)
def post_message(body: dict[str, Any], chat_id: str) -> Response:
    """Write in a chat

    The id is that of a match, a table, a tournament or a friend. A match's spectators have a chat of their own under
    the same id. The reply comes once the message is on disk, and the others get the event `chat_message`.
    """
    chats, player = current(Chats), required_caller().player
    room, key = rooms.enter(chats.lobby, chat_id, player), idempotency.key_of(player)
    message = chats.post(room, player, body["text"], digest(f"{room.name} {key}") if key else "")
    return json_reply(_shown(chats.lobby, [message], room.members)[0], 201)


@blueprint.route("/chats/<chat_id>/messages")
@blueprint.doc(operationId="listMessages", security=TOKEN_REQUIRED)
@blueprint.arguments(MessagesSchema, location="query")
@blueprint.replies(ChatMessageReply, listed=True)
def list_messages(query: dict[str, Any], chat_id: str) -> Response:
    """Read a chat

    Oldest first. With `wait`, answers as soon as there is a message.
    """
    chats, player, limit = current(Chats), required_caller().player, query["limit"]
    room, after = rooms.enter(chats.lobby, chat_id, player), chat_log.number_in(query["after"])
    found = long_poll(rooms.subject_of(room.name), lambda: chats.read(room, player, after), bool, query["wait"])
    if query["wait"]:
        room = rooms.enter(chats.lobby, chat_id, player)  # they may have been put out meanwhile
    shown = _shown(chats.lobby, found, room.members)
    return list_reply(shown[:limit], after=found[limit - 1].id if len(found) > limit else None)


@blueprint.route("/chats/<chat_id>/read", methods=["PUT"])
@blueprint.doc(operationId="markChatRead", security=TOKEN_REQUIRED)
@blueprint.arguments(ReadMarkSchema)
@blueprint.replies(status=204)
def mark_read(body: dict[str, Any], chat_id: str) -> Response:
    """Say how far you have read

    The mark never moves back. Writing a message sets it too.
    """
    lobby, player = current(Lobby), required_caller().player
    chat_log.mark_read(
        lobby.store, player, rooms.enter(lobby, chat_id, player).name, chat_log.number_in(body["message"])
    )
    return no_content()


@blueprint.route("/me/chats")
@blueprint.doc(operationId="listMyChats", security=TOKEN_REQUIRED)
@blueprint.arguments(MyChatsSchema, location="query")
@blueprint.replies(ChatReply, listed=True)
def my_chats(query: dict[str, Any]) -> Response:
    """List your chats, with their unread counts

    Those with a message, newest first, on one page.
    """
    chats, player = current(Chats), required_caller().player
    found = chats.overviews(player, query["limit"], unread_only=query["unread"])
    last_messages = _shown(chats.lobby, [overview.last for overview in found])
    return list_reply(
        ChatReply(id=rooms.id_for(room, player), kind=rooms.kind_of(room), unread=unread, last_message=last)
        for (room, unread, _), last in zip(found, last_messages, strict=True)
    )


def _shown(lobby: Lobby, messages: Sequence[ChatMessage], members: Sequence[str] = ()) -> list[ChatMessageReply]:
    """A name is told apart from those of the other members too, who may have written on another page."""
    players = {*members, *(message.author for message in messages)}
    names = names_among({player: lobby.identity(player) for player in players})
    return [show_message(message, names[message.author]) for message in messages]
