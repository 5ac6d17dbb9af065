"""The caller's friends, blocks and recent rivals."""

from typing import Annotated, Any, TypedDict

from flask import Response

from meadhall.moments import rfc3339
from meadhall.players.directory import Identity, names_among
from meadhall.presenting import Moment, about
from meadhall.streams import keys
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply, no_content
from meadhall.web.services import current
from meadhall_matchmaking import quotas
from meadhall_matchmaking.accounts import blocks
from meadhall_matchmaking.people import blocking, friends, presence, rivals
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = Blueprint("people", __name__, url_prefix="/v1/me", description="Your friends, blocks and rivals")


class NamedReply(TypedDict):
    id: str
    name: Annotated[str, about("With a tag such as `#k3f7`, where it could be taken for another.")]


class FriendReply(NamedReply):
    status: Annotated[friends.Status, about("`asked` has yet to answer you, and `asking` waits for your answer.")]
    online: Annotated[bool, about("False for one who hides it, or is not yet a friend.")]


class RivalReply(NamedReply):
    game: str
    match: Annotated[str, about("Your latest together.")]
    started_at: Moment


@blueprint.route("/friends")
@blueprint.doc(operationId="listFriends", security=TOKEN_REQUIRED)
@blueprint.replies(FriendReply, listed=True)
def list_friends() -> Response:
    """List your friends, and requests either way

    By name, on one page.
    """
    lobby, player = current(Lobby), required_caller().player
    return list_reply(_show_friends(lobby, player, friends.of(lobby, player)))


@blueprint.route("/friends/<player_id>", methods=["PUT"])
@blueprint.doc(operationId="addFriend", security=TOKEN_REQUIRED)
@blueprint.replies(FriendReply)
def add_friend(player_id: str) -> Response:
    """Ask a player to be your friend, or accept"""
    lobby, player = current(Lobby), required_caller().player
    if player_id not in friends.of(lobby, player):
        quotas.count_invitation(lobby, player)
    status = lobby.transact(lambda tx: friends.ask(tx, player, player_id))
    return json_reply(_show_friends(lobby, player, {player_id: status})[0])


@blueprint.route("/friends/<player_id>", methods=["DELETE"])
@blueprint.doc(operationId="removeFriend", security=TOKEN_REQUIRED)
@blueprint.replies(status=204)
def remove_friend(player_id: str) -> Response:
    """End a friendship, or decline or withdraw a request"""
    player = required_caller().player
    current(Lobby).transact(lambda tx: friends.end(tx, player, player_id))
    return no_content()


@blueprint.route("/blocks")
@blueprint.doc(operationId="listBlocks", security=TOKEN_REQUIRED)
@blueprint.replies(NamedReply, listed=True)
def list_blocks() -> Response:
    """List those whom you have blocked

    By name, on one page.
    """
    lobby = current(Lobby)
    return list_reply(_named(lobby, blocks.made_by(lobby, required_caller().player)))


@blueprint.route("/blocks/<player_id>", methods=["PUT"])
@blueprint.doc(operationId="block", security=TOKEN_REQUIRED)
@blueprint.replies(status=204)
def block(player_id: str) -> Response:
    """Block a player

    You two no longer meet in the queue or at a table, read each other's messages, or see each other online. It ends a
    friendship. They are not told, and a running match goes on.
    """
    player = required_caller().player
    current(Lobby).transact(lambda tx: blocking.block(tx, player, player_id))
    return no_content()


@blueprint.route("/blocks/<player_id>", methods=["DELETE"])
@blueprint.doc(operationId="unblock", security=TOKEN_REQUIRED)
@blueprint.replies(status=204)
def unblock(player_id: str) -> Response:
    """Lift a block"""
    player = required_caller().player
    current(Lobby).transact(lambda tx: blocking.unblock(tx, player, player_id))
    return no_content()


@blueprint.route("/rivals")
@blueprint.doc(operationId="listRivals", security=TOKEN_REQUIRED)
@blueprint.arguments(inputs.LimitSchema, location="query")
@blueprint.replies(RivalReply, listed=True)
def list_rivals(query: dict[str, Any]) -> Response:
    """List whom you have played lately

    From your running matches and those of the past week, latest first.
    """
    found = rivals.recent(current(Lobby), required_caller().player, query["limit"])
    names = names_among({rival.identity.id: rival.identity for rival in found})
    return list_reply(
        RivalReply(id=who.id, name=names[who.id], game=game, match=match, started_at=rfc3339(at))
        for who, game, match, at in found
    )


def _named(lobby: Lobby, players: list[str]) -> list[NamedReply]:
    found = lobby.get_all([keys.identity(player) for player in players], Identity)
    names = names_among({identity.id: identity for identity in found if not identity.deleted})
    return [{"id": player, "name": names[player]} for player in sorted(names, key=lambda one: names[one].casefold())]


def _show_friends(lobby: Lobby, player: str, statuses: dict[str, friends.Status]) -> list[FriendReply]:
    online = presence.connected_among(lobby, player, [other for other in statuses if statuses[other] == "friends"])
    return [
        FriendReply(**named, status=statuses[named["id"]], online=named["id"] in online)
        for named in _named(lobby, list(statuses))
    ]
