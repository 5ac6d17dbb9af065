"""The caller's key, the audit log, and how the installation is doing."""

from functools import cache
from typing import Annotated, Any, TypedDict

from flask import Response

from meadhall.moments import rfc3339
from meadhall.operations import readings
from meadhall.players.directory import names_among
from meadhall.presenting import Moment, about
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall_matchmaking.moderation import admin_keys, audit
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.routes.admin.access import AdminBlueprint, current_key
from meadhall_matchmaking.routes.admin.inputs import PagesAboutSchema
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = AdminBlueprint("oversight", __name__, "For the operator: the audit log and the installation's state")
_reader_of = cache(readings.Reader)
"""It holds connections."""


class KeyReply(TypedDict):
    id: str
    label: str
    scopes: list[str]
    created_at: Moment


class AuditEntryReply(TypedDict):
    id: str
    at: Moment
    actor: Annotated[str, about("A key's id, `command-line`, or `server` for a ban that ran out.")]
    actor_label: Annotated[str | None, about("The key's label, until it is revoked.")]
    act: Annotated[str, about("Such as `mute`, `ban`, `annul` or `close_report`.")]
    player: str | None
    player_name: Annotated[str | None, about("As it is now.")]
    reason: Annotated[str | None, about("It is erased when the player deletes their account.")]
    details: audit.Details


@blueprint.operation("GET", "/key", "adminGetKey", None)
@blueprint.replies(KeyReply)
def get_key() -> Response:
    """Look at the key that you call with"""
    key = current_key()
    return json_reply(KeyReply(id=key.id, label=key.label, scopes=key.scopes, created_at=rfc3339(key.created_at)))


@blueprint.operation("GET", "/audit", "adminListAudit", Scope.AUDIT)
@blueprint.arguments(PagesAboutSchema, location="query")
@blueprint.replies(AuditEntryReply, listed=True)
def list_audit(query: dict[str, Any]) -> Response:
    """Read the audit log

    Newest first.
    """
    lobby = current(Lobby)
    found, more = audit.page(lobby, query.get("player"), query.get("cursor"), query["limit"])
    labels = {key.id: key.label for key in admin_keys.listed(lobby)}
    names = names_among({entry.player: lobby.identity(entry.player) for entry in found if entry.player})
    shown = [
        AuditEntryReply(
            id=entry.id,
            at=rfc3339(entry.at),
            actor=entry.actor,
            actor_label=labels.get(entry.actor),
            act=entry.act,
            player=entry.player,
            player_name=names.get(entry.player or ""),
            reason=entry.reason,
            details=entry.details,
        )
        for entry in found
    ]
    return list_reply(shown, cursor=more)


@blueprint.operation("GET", "/status", "adminGetStatus", Scope.STATUS)
@blueprint.replies(readings.Status)
def get_status() -> Response:
    """See stores, roles, memory, lag and clocks

    What `meadhall admin status --json` prints.
    """
    return json_reply(_reader_of(current(Lobby).store).status())


@blueprint.operation("GET", "/lag", "adminGetLag", Scope.STATUS)
@blueprint.replies(readings.Lag)
def get_lag() -> Response:
    """See what waits for each consumer group and worker

    What `meadhall admin lag --json` prints.
    """
    return json_reply(readings.read_lag(current(Lobby).store))
