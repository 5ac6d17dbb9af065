"""The list of games, and whether they can all be played."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypedDict

from flask import Response

from meadhall.bots import LEVELS
from meadhall.engine import AnyGame
from meadhall.errors import Problem
from meadhall.presenting import about
from meadhall.runtime import Runtime
from meadhall.streams import presence
from meadhall.text.phrases import say, with_commas
from meadhall.translations.descriptions import LabelsReply, description_of
from meadhall.translations.languages import translator
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import request_language
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current

NEEDED_TO_PLAY = ("matchmaking", "worker:timers", "worker:bots")

blueprint = Blueprint("games", __name__, description="What can be played here.")


class GameReply(TypedDict):
    id: str
    name: str
    min_players: int
    max_players: int
    designers: Sequence[str]
    summary: str
    how_to_play: Sequence[str]
    rules_version: int
    options: Annotated[dict[str, Any], about("A JSON Schema for each option, with its default.")]
    labels: LabelsReply
    bots: Sequence[str]
    view_by_seat: Annotated[
        Sequence[str], about("Fields of the view that have an item for each seat. It may omit any.")
    ]


class ReadinessReply(TypedDict):
    status: Literal["ready"]


@blueprint.route("/v1/games", methods=["GET"])
@blueprint.replies(GameReply, listed=True)
@blueprint.doc(operationId="listGames")
def list_games() -> Response:
    """The games"""
    return list_reply(map(_shown, current(Runtime).games.by_id.values()))


@blueprint.route("/v1/games/<game_id>", methods=["GET"])
@blueprint.replies(GameReply)
@blueprint.doc(operationId="getGame")
def get_game(game_id: str) -> Response:
    """One game"""
    return json_reply(_shown(current(Runtime).games.find(game_id)))


@blueprint.route("/readyz", methods=["GET"])
@blueprint.replies(ReadinessReply)
@blueprint.doc(operationId="getReadiness")
def get_readiness() -> Response:
    """200 once a match of every game can be played

    Statistics are not needed for that.
    """
    runtime = current(Runtime)
    needed = {*NEEDED_TO_PLAY, *(f"rules:{game}" for game in runtime.games.by_id)}
    if missing := sorted(needed - presence.present(runtime.store)):
        detail = say("Still waiting for: {services}.", services=with_commas(missing))
        raise Problem(503, "not_ready", detail, {"Retry-After": "1"})
    runtime.store.require_writable()
    return json_reply(ReadinessReply(status="ready"))


def _shown(game: AnyGame) -> GameReply:
    described = description_of(game, translator(request_language.get(), game))
    return {
        "id": game.id,
        "name": game.name,
        "min_players": game.min_players,
        "max_players": game.max_players,
        "designers": game.designers,
        "summary": described["summary"],
        "how_to_play": described["how_to_play"],
        "rules_version": game.rules_version,
        "options": described["options"],
        "labels": described["labels"],
        "bots": LEVELS,
        "view_by_seat": game.view_by_seat,
    }
