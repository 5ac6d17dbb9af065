"""What the workers, the lobby and the operator ask of the rules service."""

from flask import Response, request

from meadhall.web.blueprint import Blueprint
from meadhall.web.bodies import json_body
from meadhall.web.replies import json_reply, no_content
from meadhall.web.services import current
from meadhall_rules import bot_seats, maintenance
from meadhall_rules.matches import Matches
from meadhall_rules.moves import Answer
from meadhall_rules.routes.inputs import match_in_path

blueprint = Blueprint("rules internal", __name__, url_prefix="/internal/games/<game_id>")


@blueprint.route("/matches/<match_id>/due", methods=["POST"])
def run_due(game_id: str, match_id: str) -> Response:
    return json_reply({"next_due": maintenance.run_due(*match_in_path(game_id, match_id))})


@blueprint.route("/matches/<match_id>/habits", methods=["POST"])
def follow_habits(game_id: str, match_id: str) -> Response:
    maintenance.follow_habits(*match_in_path(game_id, match_id))
    return no_content()


@blueprint.route("/matches/<match_id>/bots", methods=["GET"])
def get_bot_turns(game_id: str, match_id: str) -> Response:
    return json_reply(bot_seats.turns(*match_in_path(game_id, match_id)))


@blueprint.route("/matches/<match_id>/bots", methods=["POST"])
def post_bot_action(game_id: str, match_id: str) -> Response:
    body = json_body()
    move = Answer(body["decision"], body["action"])
    return json_reply(bot_seats.answer(*match_in_path(game_id, match_id), body["seat"], move))


@blueprint.route("/matches/<match_id>/seen", methods=["GET"])
def get_seen(game_id: str, match_id: str) -> Response:
    seat, after, up_to = request.args.get("seat", type=int), int(request.args["after"]), int(request.args["up_to"])
    return json_reply(bot_seats.seen(*match_in_path(game_id, match_id), seat, after, up_to))


@blueprint.route("/matches/<match_id>/record", methods=["GET"])
def get_record(game_id: str, match_id: str) -> Response:
    matches, address = match_in_path(game_id, match_id)
    return Response(matches.record_for_workers(address), content_type="application/json")


@blueprint.route("/matches/<match_id>/call-off", methods=["POST"])
def call_off(game_id: str, match_id: str) -> Response:
    return json_reply({"version": maintenance.call_off(*match_in_path(game_id, match_id))})


@blueprint.route("/matches/<match_id>/no-shows", methods=["GET"])
def get_no_shows(game_id: str, match_id: str) -> Response:
    return json_reply({"seats": maintenance.no_shows(*match_in_path(game_id, match_id))})


@blueprint.route("/matches/<match_id>/resign", methods=["POST"])
def resign(game_id: str, match_id: str) -> Response:
    maintenance.resign(*match_in_path(game_id, match_id), json_body()["player"])
    return no_content()


@blueprint.route("/matches/<match_id>", methods=["DELETE"])
def retire(game_id: str, match_id: str) -> Response:
    maintenance.retire(*match_in_path(game_id, match_id))
    return no_content()


@blueprint.route("/components/<components_hash>", methods=["GET"])
def get_stored_components(game_id: str, components_hash: str) -> Response:
    _, components = current(Matches).components(game_id, components_hash)
    return Response(components.stored, content_type="application/json")
