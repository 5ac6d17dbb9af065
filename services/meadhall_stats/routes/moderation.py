"""What the lobby asks of the archive for moderators, and for a player's download. It covers private matches too."""

from functools import partial

from flask import Response, request
from sqlalchemy import select

from meadhall.web.blueprint import Blueprint
from meadhall.web.bodies import json_body
from meadhall.web.replies import json_reply, no_content
from meadhall.web.services import current
from meadhall_stats import annulments, seatings
from meadhall_stats.statistics import Statistics
from meadhall_stats.storage.schema import accounts

MOST_WITH_A_TAG = 50

blueprint = Blueprint("archive for moderation", __name__, url_prefix="/internal/archive")


@blueprint.route("/matches")
def matches() -> Response:
    read = partial(seatings.facts_of, match_ids=request.args.getlist("id"))
    return json_reply(current(Statistics).database.read(read))


@blueprint.route("/players/<player>/matches")
def matches_of(player: str) -> Response:
    ended_at, _, match_id = request.args.get("before", "").partition(".")
    before = (int(ended_at), match_id) if ended_at else None
    return json_reply(seatings.matches_of(current(Statistics).database, player, before, int(request.args["limit"])))


@blueprint.route("/players")
def players() -> Response:
    """The ids that begin in this way. The lobby has them in no order."""
    start, player = request.args["start"], accounts.c.player
    query = select(player).where(player >= start).order_by(player).limit(MOST_WITH_A_TAG)
    following = current(Statistics).database.read(lambda connection: connection.scalars(query).all())
    return json_reply([one for one in following if one.startswith(start)])


@blueprint.route("/annulments", methods=["POST"])
def annul() -> Response:
    annulments.annul(current(Statistics).database, json_body()["matches"])
    return no_content()
