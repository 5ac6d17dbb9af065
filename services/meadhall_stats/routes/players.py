from functools import partial

from flask import Response

from meadhall.errors import Invalid
from meadhall.text.phrases import say
from meadhall.web.language import request_language
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall_stats.questions import players
from meadhall_stats.questions.pages import Place
from meadhall_stats.routes.queries import FilterQuery, LeaderboardQuery, PagedQuery
from meadhall_stats.routes.replies import is_caller, page_reply, personal, public_blueprint
from meadhall_stats.selection import Filters
from meadhall_stats.statistics import Statistics
from meadhall_stats.words import Words

blueprint = public_blueprint("players", "Ratings and records.")


@blueprint.route("/leaderboard")
@blueprint.arguments(LeaderboardQuery, location="query", as_kwargs=True)
@blueprint.replies(players.Leader, listed=True)
@blueprint.doc(operationId="getLeaderboard")
def leaderboard(
    filters: Filters, offset: int, limit: int, provisional: bool | None = None, order: players.Order | None = None
) -> Response:
    """The best players of a game

    Established players come first, and among them the active ones, by today's rating. Filters keep the players who
    have such a match, count only those, and rank by the performance in them.
    """
    ask = partial(players.leaderboard, filters=filters, provisional=provisional, offset=offset, order=order)
    found = current(Statistics).database.read(partial(ask, limit=limit + 1))
    leaders = list(map(Words(request_language.get()).standing, found))
    return list_reply(leaders[:limit], offset=offset + limit) if len(leaders) > limit else list_reply(leaders)


@blueprint.route("/players/<player>")
@blueprint.arguments(FilterQuery, location="query", as_kwargs=True)
@blueprint.replies(players.Player)
@blueprint.doc(operationId="getPlayerStats")
def one_player(filters: Filters, player: str) -> Response:
    """A player's matches, wins and rating in each game"""
    statistics = current(Statistics)
    person = statistics.person(player)
    found = statistics.database.read(partial(players.games_of, filters=filters, player=player))
    games = {game: Words(request_language.get()).standing(standing) for game, standing in found.items()}
    return json_reply(players.Player(person.id, person.name, person.is_bot, person.deleted, games))


@blueprint.route("/players/<player>/ratings")
@blueprint.arguments(PagedQuery, location="query", as_kwargs=True)
@blueprint.replies(players.RatingStep, listed=True)
@blueprint.doc(operationId="getRatingHistory")
def rating_history(filters: Filters, player: str, limit: int, before: Place | None = None) -> Response:
    """How a player's rating has moved

    One item for each rated public match, newest first. With the player's own token, the private ones are among them.
    """
    statistics = current(Statistics)
    statistics.person(player)
    ask = partial(players.rating_history, filters=filters, player=player, before=before, limit=limit)
    return personal(page_reply(statistics.database.read(partial(ask, with_private=is_caller(player)))))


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
