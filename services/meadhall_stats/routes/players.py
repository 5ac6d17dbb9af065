from functools import partial

from flask import Response

from meadhall.errors import Invalid
from meadhall.text.phrases import say
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall_stats.questions import players
from meadhall_stats.questions.pages import Place
from meadhall_stats.routes.queries import FilterQuery, LeaderboardQuery, PagedQuery
from meadhall_stats.routes.replies import page_reply, public_blueprint
from meadhall_stats.selection import Filters
from meadhall_stats.statistics import Statistics

blueprint = public_blueprint("players", "Ratings and records.")


@blueprint.route("/leaderboard")
@blueprint.arguments(LeaderboardQuery, location="query", as_kwargs=True)
@blueprint.replies(players.Leader, listed=True)
@blueprint.doc(operationId="getLeaderboard")
def leaderboard(filters: Filters, offset: int, limit: int, provisional: bool | None = None) -> Response:
    """The best players of a game

    By today's rating, established ones first. Filters keep the players who have such a match, and count only those.
    """
    ask = partial(players.leaderboard, filters=filters, provisional=provisional, offset=offset, limit=limit + 1)
    leaders = current(Statistics).database.read(ask)
    return list_reply(leaders[:limit], offset=offset + limit) if len(leaders) > limit else list_reply(leaders)


@blueprint.route("/players/<player>")
@blueprint.arguments(FilterQuery, location="query", as_kwargs=True)
@blueprint.replies(players.Player)
@blueprint.doc(operationId="getPlayerStats")
def one_player(filters: Filters, player: str) -> Response:
    """A player's matches, wins and rating in each game"""
    statistics = current(Statistics)
    person = statistics.person(player)
    games = statistics.database.read(partial(players.games_of, filters=filters, player=player))
    return json_reply(players.Player(person.id, person.name, person.is_bot, person.deleted, games))


@blueprint.route("/players/<player>/ratings")
@blueprint.arguments(PagedQuery, location="query", as_kwargs=True)
@blueprint.replies(players.RatingStep, listed=True)
@blueprint.doc(operationId="getRatingHistory")
def rating_history(filters: Filters, player: str, limit: int, before: Place | None = None) -> Response:
    """How a player's rating has moved

    One item for each rated public match, newest first.
    """
    statistics = current(Statistics)
    statistics.person(player)
    ask = partial(players.rating_history, filters=filters, player=player, before=before, limit=limit)
    return page_reply(statistics.database.read(ask))


@blueprint.route("/players/<player>/versus/<other>")
@blueprint.arguments(FilterQuery, location="query", as_kwargs=True)
@blueprint.replies(players.Versus)
@blueprint.doc(operationId="getVersus")
def versus(filters: Filters, player: str, other: str) -> Response:
    """The record between two players"""
    statistics = current(Statistics)
    first, second = statistics.person(player), statistics.person(other)
    if player == other:
        raise Invalid("invalid_request", say("A record is between two different players."))
    return json_reply(statistics.database.read(partial(players.versus, filters=filters, player=first, other=second)))
