"""Finding players, and muting, renaming and banning them."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypedDict

from flask import Response
from marshmallow import Schema, fields, validate

from meadhall.moments import rfc3339
from meadhall.players.directory import Identity, names_among
from meadhall.players.shown_names import tag_of
from meadhall.presenting import Moment, about, show_moment
from meadhall.runtime import Runtime
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.accounts import identities, mutes
from meadhall_matchmaking.moderation import lookup, sanctions
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.routes.admin.access import AdminBlueprint, warrant
from meadhall_matchmaking.routes.admin.inputs import ReasonSchema
from meadhall_matchmaking.routes.inputs import Name, Time
from meadhall_matchmaking.routes.players import LONGEST_QUERY, identity_of
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = AdminBlueprint("players", __name__, "For moderators: players")


class FindPlayersSchema(Schema):
    q = Name(LONGEST_QUERY, required=True, metadata=described("The start of a name, a tag such as `#k3f7`, or an id."))
    limit = fields.Integer(load_default=20, validate=validate.Range(1, 200))
    cursor = fields.String(validate=validate.Length(1, 200), metadata=described("From `next`."))


class MuteSchema(ReasonSchema):
    until = Time("When the mute ends.", sanctions.LONGEST_DAYS, required=True)


class BanSchema(ReasonSchema):
    until = Time("When the ban ends. Without it, the ban is for good.", sanctions.LONGEST_DAYS, allow_none=True)


class ImposedNameSchema(ReasonSchema):
    name = Name(required=True)


class PlayerReply(TypedDict):
    id: str
    name: str
    tag: str
    is_bot: bool
    created_at: Moment
    deleted: bool
    muted_until: Moment | None
    banned: bool
    banned_until: Annotated[Moment | None, about("Null for a ban that is for good, and without a ban.")]


@blueprint.operation("GET", "/players", "adminFindPlayers", Scope.READ)
@blueprint.arguments(FindPlayersSchema, location="query")
@blueprint.replies(PlayerReply, listed=True)
def find_players(query: dict[str, Any]) -> Response:
    """Find players, banned ones too"""
    services = current(Runtime).internal
    found, more = lookup.players(current(Lobby), services, query["q"], query.get("cursor"), query["limit"])
    return list_reply(_shown(found), cursor=more)


@blueprint.operation("GET", "/players/<player_id>", "adminGetPlayer", Scope.READ)
@blueprint.replies(PlayerReply)
def get_player(player_id: str) -> Response:
    """Look at a player, with their mute and their ban"""
    return _player_reply(player_id)


@blueprint.operation("POST", "/players/<player_id>/mute", "adminMute", Scope.MUTE)
@blueprint.arguments(MuteSchema)
@blueprint.replies(PlayerReply)
def mute(body: dict[str, Any], player_id: str) -> Response:
    """Bar a player from all chat for a time

    It replaces an earlier mute. They get the event `muted`.
    """
    return _act(sanctions.mute, player_id, **body)


@blueprint.operation("POST", "/players/<player_id>/unmute", "adminUnmute", Scope.MUTE)
@blueprint.arguments(ReasonSchema, required=False)
@blueprint.replies(PlayerReply)
def unmute(body: dict[str, Any], player_id: str) -> Response:
    """Lift a mute"""
    return _act(sanctions.unmute, player_id, **body)


@blueprint.operation("POST", "/players/<player_id>/rename", "adminRename", Scope.RENAME)
@blueprint.arguments(ImposedNameSchema)
@blueprint.replies(PlayerReply)
def rename(body: dict[str, Any], player_id: str) -> Response:
    """Change a player's name

    They get the event `renamed`, and may choose another name.
    """
    return _act(sanctions.rename, player_id, **body)


@blueprint.operation("POST", "/players/<player_id>/ban", "adminBan", Scope.BAN)
@blueprint.arguments(BanSchema, required=False)
@blueprint.replies(PlayerReply)
def ban(body: dict[str, Any], player_id: str) -> Response:
    """Ban a player, for a time or for good

    It replaces an earlier ban. They get 403 `banned` everywhere, with `until` if it ends, and lose their tickets and
    open tables. Their running matches are lost on time.
    """
    return _act(sanctions.ban, player_id, **body)


@blueprint.operation("POST", "/players/<player_id>/unban", "adminUnban", Scope.BAN)
@blueprint.arguments(ReasonSchema, required=False)
@blueprint.replies(PlayerReply)
def unban(body: dict[str, Any], player_id: str) -> Response:
    """Lift a ban"""
    return _act(sanctions.unban, player_id, **body)


def _act(sanction: Callable[..., None], player: str, reason: str | None = None, **terms: object) -> Response:
    current(Lobby).transact(lambda tx: sanction(tx, identities.other_identity(tx, player), warrant(reason), **terms))
    current(Runtime).directory.forget(player)
    return _player_reply(player)


def _player_reply(player: str) -> Response:
    return json_reply(_shown([identity_of(player)])[0])


def _shown(found: Sequence[Identity]) -> list[PlayerReply]:
    names = names_among({identity.id: identity for identity in found})
    return [
        {
            "id": identity.id,
            "name": names[identity.id],
            "tag": tag_of(identity.id),
            "is_bot": identity.is_bot,
            "created_at": rfc3339(identity.created_at),
            "deleted": identity.deleted,
            "muted_until": show_moment(mutes.muted_until(current(Lobby), identity.id)),
            "banned": identity.banned,
            "banned_until": show_moment(identity.banned_until),
        }
        for identity in found
    ]
