"""Finding matches, and annulling them."""

from collections.abc import Sequence
from typing import Any

from flask import Response
from marshmallow import Schema, fields, validate
from msgspec.structs import replace

from meadhall.errors import Invalid
from meadhall.operations.match_facts import MatchFacts
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.moderation import annulling, lookup
from meadhall_matchmaking.moderation.admin_keys import Scope
from meadhall_matchmaking.routes.admin.access import AdminBlueprint, warrant
from meadhall_matchmaking.routes.admin.inputs import PagesSchema, ReasonSchema
from meadhall_matchmaking.routes.match_facts import MatchFactsReply, show_facts
from meadhall_matchmaking.routes.players import identity_of
from meadhall_matchmaking.storage.lobby import Lobby

blueprint = AdminBlueprint("matches", __name__, "For moderators: matches, without anything of their play")


class FindMatchSchema(Schema):
    q = fields.String(
        required=True, validate=validate.Length(1, 500), metadata=described("A match's id, or any URL that has it.")
    )


class MatchesOfSchema(PagesSchema):
    status = fields.String(load_default="finished", validate=validate.OneOf(("running", "finished")))


class AnnulmentsSchema(ReasonSchema):
    matches = fields.List(
        fields.String(), required=True, validate=validate.Length(1, annulling.MOST_AT_ONCE), metadata=described("Ids.")
    )


@blueprint.operation("GET", "/matches", "adminFindMatch", Scope.READ)
@blueprint.arguments(FindMatchSchema, location="query")
@blueprint.replies(MatchFactsReply, listed=True)
def find_match(query: dict[str, Any]) -> Response:
    """Find a match by its id or URL

    The list has that match, or is empty.
    """
    found = lookup.matches(current(Lobby), current(Runtime).internal, [lookup.match_id_in(query["q"]) or ""])
    return list_reply(map(show_facts, found.values()))


@blueprint.operation("GET", "/matches/<match_id>", "adminGetMatch", Scope.READ)
@blueprint.replies(MatchFactsReply)
def get_match(match_id: str) -> Response:
    """Look at a match, a private one too"""
    return json_reply(show_facts(_all_of([match_id])[0]))


@blueprint.operation("GET", "/players/<player_id>/matches", "adminListMatchesOf", Scope.READ)
@blueprint.arguments(MatchesOfSchema, location="query")
@blueprint.replies(MatchFactsReply, listed=True)
def matches_of(query: dict[str, Any], player_id: str) -> Response:
    """List a player's matches

    Newest first, with private, aborted and annulled ones. The running ones come on one page.
    """
    lobby, player = current(Lobby), identity_of(player_id).id
    if query["status"] == "running":
        return list_reply(map(show_facts, lookup.running_of(lobby, player)))
    found, more = lookup.archived_of(lobby, current(Runtime).internal, player, query.get("cursor"), query["limit"])
    return list_reply(map(show_facts, found), cursor=more)


@blueprint.operation("POST", "/matches/<match_id>/annul", "adminAnnulMatch", Scope.ANNUL)
@blueprint.arguments(ReasonSchema, required=False)
@blueprint.replies(MatchFactsReply)
def annul_match(body: dict[str, Any], match_id: str) -> Response:
    """Annul a match

    A running one is called off. A finished one leaves all statistics, and its players get back what it did to their
    ratings. Its record stays as it is. They get the event `match_annulled`. It cannot be undone.
    """
    return json_reply(_annul(_all_of([match_id]), body.get("reason"))[0])


@blueprint.operation("POST", "/players/<player_id>/annul", "adminAnnulMatchesOf", Scope.ANNUL)
@blueprint.arguments(AnnulmentsSchema)
@blueprint.replies(MatchFactsReply, listed=True)
def annul_matches_of(body: dict[str, Any], player_id: str) -> Response:
    """Annul several matches of one player

    If one of them does not exist or is not theirs, none is annulled.
    """
    player, found = identity_of(player_id).id, _all_of(body["matches"])
    for match in found:
        if player not in match.players:
            raise Invalid("not_their_match", say("That player has no seat in the match {match}.", match=match.id))
    return list_reply(_annul(found, body.get("reason"), player))


def _all_of(match_ids: Sequence[str]) -> list[MatchFacts]:
    found = lookup.matches(current(Lobby), current(Runtime).internal, match_ids)
    if found.keys() != set(match_ids):
        raise lookup.no_such_match()
    return [found[match_id] for match_id in dict.fromkeys(match_ids)]


def _annul(found: Sequence[MatchFacts], reason: str | None, player: str | None = None) -> list[MatchFactsReply]:
    """A match that was running is shown so: the lobby hears of its end a moment later."""
    annulling.annul(current(Lobby), current(Runtime).internal, found, warrant(reason), player)
    return [show_facts(replace(match, annulled=True)) for match in found]
