"""The caller's own account, tables and matches."""

import math
from contextlib import suppress
from typing import Annotated, Any

from flask import Response
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from meadhall.players.shown_names import tag_of
from meadhall.presenting import Moment, about, show_moment
from meadhall.runtime import Runtime
from meadhall.streams.store import Unavailable
from meadhall.web.authentication import required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import offered_by
from meadhall.web.openapi import TOKEN_REQUIRED
from meadhall.web.replies import json_reply, list_reply, no_content
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.accounts import identities, mutes, passwords
from meadhall_matchmaking.accounts.identities import Account
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch, RatingChange
from meadhall_matchmaking.moderation.annulling import is_annulled
from meadhall_matchmaking.people import presence
from meadhall_matchmaking.resignations import Resigner
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.routes.inputs import Name
from meadhall_matchmaking.routes.matches import ListedMatchReply, show_match
from meadhall_matchmaking.routes.players import PlayerReply, identity_of, show_player
from meadhall_matchmaking.routes.tables import TableReply, show_table
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tables import rematches, seating

blueprint = Blueprint("me", __name__, url_prefix="/v1/me", description="Your account, tables and matches")
SHORTEST_PASSWORD = 8


class MeReply(PlayerReply):
    username: Annotated[str | None, about("Null without a password.")]
    guest: Annotated[bool, about("A guest has no way to sign in again.")]
    language: Annotated[str | None, about("For what is sent to you unasked. Null until you choose one.")]
    tag: Annotated[str, about("Tells you from others of your name: a search for `Ada #k3f7` finds one player.")]
    hide_presence: bool
    muted_until: Annotated[Moment | None, about("A moderator has barred you from chat until then.")]


class OwnMatchReply(ListedMatchReply):
    rating: Annotated[RatingChange | None, about("The caller's, once a rated match has been counted.")]
    annulled: Annotated[bool, about("By a moderator. It counts for nothing.")]
    rematch: Annotated[TableReply | None, about("While one is on offer or being played.")]


def _offered(language: str) -> None:
    validate.OneOf(offered_by(current(Runtime).settings))(language)


class RenameSchema(Schema):
    """At least one field."""

    name = Name()
    language = fields.String(
        allow_none=True,
        validate=_offered,
        metadata=described("One of the server's languages, such as `fr`. Null takes the choice back."),
    )

    hide_presence = inputs.Switch(metadata=described("Others then never see you online, or your seat connected."))

    @validates_schema
    def _not_empty(self, given: dict[str, Any], **_: Any) -> None:
        if not given:
            raise ValidationError(self.fields["name"].error_messages["required"], "name")


class PasswordSchema(Schema):
    username = Name(required=True, metadata=described("Unique whatever its case, and never shown to other players."))
    password = inputs.password(SHORTEST_PASSWORD, required=True)
    current_password = inputs.password(shortest=1)


class MyMatchesSchema(inputs.GameFilterSchema):
    status = fields.String(load_default="running", validate=validate.OneOf(("running", "finished")))
    your_turn = fields.Boolean()
    offset = fields.Integer(load_default=0, validate=validate.Range(0, 10**9), metadata=described("From `next`."))


@blueprint.route("")
@blueprint.doc(operationId="getMe", security=TOKEN_REQUIRED)
@blueprint.replies(MeReply)
def get_me() -> Response:
    """Look at your account"""
    return json_reply(show_me(required_caller().player))


@blueprint.route("", methods=["PATCH"])
@blueprint.doc(operationId="renameMe", security=TOKEN_REQUIRED)
@blueprint.arguments(RenameSchema)
@blueprint.replies(MeReply)
def rename(body: dict[str, Any]) -> Response:
    """Change your name, your language or your visibility

    A new name shows in all your matches, past ones too. The language is that of webhooks about you, and of your events
    where a request names none.
    """
    player = required_caller().player

    def change(tx: Transaction) -> None:
        if "name" in body:
            identities.rename(tx, player, body["name"])
        if "language" in body:
            identities.set_language(tx, player, body["language"])
        if "hide_presence" in body:
            presence.set_hidden(tx, player, body["hide_presence"])

    current(Lobby).transact(change)
    current(Runtime).directory.forget(player)
    return json_reply(show_me(player))


@blueprint.route("/password", methods=["PUT"])
@blueprint.doc(operationId="setPassword", security=TOKEN_REQUIRED)
@blueprint.arguments(PasswordSchema)
@blueprint.replies(MeReply)
def set_password(body: dict[str, Any]) -> Response:
    """Set your username and password

    Changing a password takes `current_password`, and revokes all your other tokens.
    """
    caller, old = required_caller(), body.get("current_password")
    passwords.set_password(current(Lobby), caller.player, caller.token_id, body["username"], body["password"], old)
    current(Runtime).directory.forget(caller.player)
    return json_reply(show_me(caller.player))


@blueprint.route("", methods=["DELETE"])
@blueprint.doc(operationId="deleteMe", security=TOKEN_REQUIRED)
@blueprint.replies(status=204)
def delete_me() -> Response:
    """Delete your account

    You resign your running matches, and your messages and friendships are erased. All your matches stay, under the name
    "Deleted player".
    """
    lobby, runtime, player = current(Lobby), current(Runtime), required_caller().player
    lobby.transact(lambda tx: identities.erase(tx, player))
    runtime.directory.forget(player)
    with suppress(Unavailable):  # what is left undone here is done in the background
        Resigner(lobby, runtime.internal).resign(player)
    return no_content()


@blueprint.route("/tables")
@blueprint.doc(operationId="listMyTables", security=TOKEN_REQUIRED)
@blueprint.replies(TableReply, listed=True)
def my_tables() -> Response:
    """List your open tables

    Those that you host or sit at, and challenges and rematches that wait for you.
    """
    player = required_caller().player
    return list_reply([show_table(table, player) for table in seating.open_for(current(Lobby), player)])


@blueprint.route("/matches")
@blueprint.doc(operationId="listMyMatches", security=TOKEN_REQUIRED)
@blueprint.arguments(MyMatchesSchema, location="query")
@blueprint.replies(ListedMatchReply, listed=True)
def my_matches(query: dict[str, Any]) -> Response:
    """List your matches, across all games

    Those where it is your turn come first, by deadline; then the others, last played first.
    """
    lobby, player, found = current(Lobby), required_caller().player, []
    for known, progress in known_matches.load(lobby, known_matches.ids_of(lobby, player, query["status"])):
        turn = known_matches.turn_of(progress, player)
        status = "running" if progress.result is None else "finished"
        if inputs.passes(query, game=progress.game, status=status, your_turn=turn is not None):
            found.append(((turn is None, (turn and turn.due) or math.inf, -progress.at, known.id), known, progress))
    found.sort(key=lambda ranked: ranked[0])
    end = query["offset"] + query["limit"]
    items = [show_match(known, progress, player) for _, known, progress in found[query["offset"] : end]]
    return list_reply(items, offset=end if end < len(found) else None)


@blueprint.route("/matches/<match_id>")
@blueprint.doc(operationId="getMyMatch", security=TOKEN_REQUIRED)
@blueprint.replies(OwnMatchReply)
def my_match(match_id: str) -> Response:
    """Look at one of your matches

    With what it did to your rating, and its rematch. The lobby forgets a match about a week after its end.
    """
    lobby, player = current(Lobby), required_caller().player
    known, _, progress = rematches.played(lobby.get(lobby_keys.match(match_id), KnownMatch), player)
    _, table = rematches.latest(lobby, known)
    rematch = show_table(table, player) if table else None
    rating, annulled = known.ratings.get(player), is_annulled(lobby, known.id)
    return json_reply(
        OwnMatchReply(**show_match(known, progress, player), rating=rating, annulled=annulled, rematch=rematch)
    )


def show_me(player: str) -> MeReply:
    lobby = current(Lobby)
    account = lobby.get(lobby_keys.account(player), Account) or Account()
    return MeReply(
        **show_player(identity_of(player)),
        username=account.username,
        guest=not account.login_keys(),
        language=identities.language_of(lobby, player),
        tag=tag_of(player),
        hide_presence=presence.is_hidden(lobby, player),
        muted_until=show_moment(mutes.muted_until(lobby, player)),
    )
