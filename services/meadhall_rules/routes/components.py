"""A game's cards, maps and counts."""

from typing import Any

import msgspec
from flask import Response

from meadhall.translations.languages import translator
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import request_language
from meadhall.web.openapi.headers import IF_NONE_MATCH
from meadhall.web.replies import unless_unchanged
from meadhall.web.services import current
from meadhall_rules.matches import Matches
from meadhall_rules.presenter.replies import (
    ComponentsReply,
)
from meadhall_rules.routes.inputs import (
    ComponentsQuery,
)

blueprint = Blueprint("components", __name__, url_prefix="/v1/games/<game_id>", description="Cards, maps and counts.")


@blueprint.route("/components", methods=["GET"])
@blueprint.arguments(ComponentsQuery, location="query")
@blueprint.replies(ComponentsReply, headers=["ETag"])
@blueprint.replies(status=304, description="The `If-None-Match` is still the reply's `ETag`.", headers=["ETag"])
@blueprint.doc(operationId="getComponents", parameters=[IF_NONE_MATCH])
def get_components(query: dict[str, Any], game_id: str) -> Response:
    """A game's cards, maps and counts"""
    game, components = current(Matches).components(game_id, query.get("hash"))
    with translator(request_language.get(), game).speaking():
        shown = ComponentsReply(game=game.id, hash=components.hash, catalogue=game.catalogue(components.data))
    return unless_unchanged(msgspec.json.encode(shown))
