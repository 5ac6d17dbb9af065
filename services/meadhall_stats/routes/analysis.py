from collections.abc import Sequence
from functools import partial

from flask import Response
from msgspec.structs import replace

from meadhall.analysis import findings
from meadhall.analysis.moves import Efforts, Play
from meadhall.engine.definition.figures import Figure
from meadhall.errors import NotFound
from meadhall.runtime import Runtime
from meadhall.text.phrases import say, with_commas
from meadhall.web.language import request_language
from meadhall.web.replies import json_reply, list_reply
from meadhall.web.services import current
from meadhall_stats.charts import CHARTS, Wish
from meadhall_stats.questions import activity, balance, matches, moves, waits
from meadhall_stats.questions.eras import Changed
from meadhall_stats.routes.queries import (
    ChangesQuery,
    ChartQuery,
    FilterQuery,
    GameQuery,
    NewcomersQuery,
    PicksQuery,
    PlaysQuery,
    WaitsQuery,
)
from meadhall_stats.routes.replies import is_caller, personal, public_blueprint
from meadhall_stats.selection import Filters
from meadhall_stats.statistics import Statistics, Status
from meadhall_stats.storage.database import Database
from meadhall_stats.words import Words

blueprint = public_blueprint("analysis", "Balance and activity. Every rate has its count and a 95% interval.")


def database() -> Database:
    return current(Statistics).database


def words_of(game_id: str | None) -> Words:
    return Words(request_language.get(), current(Runtime).games.by_id.get(game_id or ""))


def figures_of(filters: Filters) -> Sequence[Figure]:
    return current(Runtime).games.get(filters.game or "").figures


@blueprint.route("/games")
@blueprint.replies(matches.GameOverview, listed=True)
@blueprint.doc(operationId="listGameStats")
def games() -> Response:
    """Each game's figures, and the values that its filters can take"""
    found = database().read(partial(matches.overview, games=current(Runtime).games.by_id))
    return list_reply(replace(game, figures=words_of(game.id).titled(game.figures)) for game in found)


@blueprint.route("/sides")
@blueprint.arguments(FilterQuery, location="query", as_kwargs=True)
@blueprint.replies(balance.SideGroup, listed=True)
@blueprint.doc(operationId="listSideStats")
def sides(filters: Filters) -> Response:
    """Whether a seat or side has an advantage

    One item for each game, player count and set of options.
    """
    return list_reply(words_of(group.game).sides(group) for group in balance.side_groups(database(), filters))


@blueprint.route("/picks")
@blueprint.arguments(PicksQuery, location="query", as_kwargs=True)
@blueprint.replies(findings.Pick, listed=True)
@blueprint.doc(operationId="listPickStats")
def picks(filters: Filters, min_seats: int, figure: str | None = None) -> Response:
    """Which leaders, cards or openings go with winning

    By figure, and then by the lower end of the win rate's interval.
    """
    Wish(current(Statistics), filters, figure=figure).figure_of("picks")
    found = balance.picks(database(), filters, figures_of(filters))
    kept = [pick for pick in found if figure in (None, pick.figure) and pick.wins.total >= min_seats]
    return list_reply(map(words_of(filters.game).pick, kept))


@blueprint.route("/points")
@blueprint.arguments(GameQuery, location="query", as_kwargs=True)
@blueprint.replies(findings.Points)
@blueprint.doc(operationId="getPointStats")
def points(filters: Filters) -> Response:
    """Where winners' points come from, against losers'"""
    finding = partial(findings.points, figures=figures_of(filters))
    return json_reply(words_of(filters.game).points(balance.conclude(database(), filters, "points", finding)))


@blueprint.route("/series")
@blueprint.arguments(GameQuery, location="query", as_kwargs=True)
@blueprint.replies(findings.Series, listed=True)
@blueprint.doc(operationId="listSeriesStats")
def series(filters: Filters) -> Response:
    """How winners and losers stand, round by round"""
    finding = partial(findings.series, figures=figures_of(filters))
    return list_reply(words_of(filters.game).titled(balance.conclude(database(), filters, "series", finding)))


@blueprint.route("/lengths")
@blueprint.arguments(FilterQuery, location="query", as_kwargs=True)
@blueprint.replies(findings.Lengths)
@blueprint.doc(operationId="getLengthStats")
def lengths(filters: Filters) -> Response:
    """How long matches last, how they end, and where players run out of time"""
    return json_reply(Wish(current(Statistics), filters, language=request_language.get()).lengths())


@blueprint.route("/decisions")
@blueprint.arguments(PlaysQuery, location="query", as_kwargs=True)
@blueprint.replies(Play, listed=True)
@blueprint.doc(operationId="listDecisionStats")
def decisions(filters: Filters, step: str | None = None, round: int | None = None, type: str | None = None) -> Response:
    """What is played at a step or in a round, and how it goes with winning

    One item for each step and type of action. With `type`, one for each choice within that type.
    """
    game = current(Runtime).games.get(filters.game or "")
    return list_reply(moves.plays(database(), filters, game, step, round, type))


@blueprint.route("/steps")
@blueprint.arguments(GameQuery, location="query", as_kwargs=True)
@blueprint.replies(Efforts)
@blueprint.doc(operationId="getStepStats")
def steps(filters: Filters) -> Response:
    """Where players spend their time, undo and give up, by step and by round"""
    return json_reply(moves.efforts(database(), filters))


@blueprint.route("/activity")
@blueprint.arguments(FilterQuery, location="query", as_kwargs=True)
@blueprint.replies(activity.Activity)
@blueprint.doc(operationId="getActivityStats")
def daily_activity(filters: Filters) -> Response:
    """Matches and active players a day"""
    return json_reply(activity.activity(database(), filters))


@blueprint.route("/retention")
@blueprint.arguments(FilterQuery, location="query", as_kwargs=True)
@blueprint.replies(activity.Retention)
@blueprint.doc(operationId="getRetentionStats")
def retention(filters: Filters) -> Response:
    """Whether new players come back

    A player is new on the day of their first match that the filters select. The dates choose among those days.
    """
    return json_reply(activity.retention(database(), filters))


@blueprint.route("/queue")
@blueprint.arguments(WaitsQuery, location="query", as_kwargs=True)
@blueprint.replies(waits.Queue)
@blueprint.doc(operationId="getQueueStats")
def queue(filters: Filters) -> Response:
    """How long players wait in the queue"""
    return json_reply(waits.queue(database(), filters))


@blueprint.route("/tables")
@blueprint.arguments(WaitsQuery, location="query", as_kwargs=True)
@blueprint.replies(waits.Tables)
@blueprint.doc(operationId="getTableStats")
def tables(filters: Filters) -> Response:
    """How many tables never fill, and how long they wait"""
    return json_reply(database().read(partial(waits.tables, filters=filters)))


@blueprint.route("/newcomers")
@blueprint.arguments(NewcomersQuery, location="query", as_kwargs=True)
@blueprint.replies(waits.Newcomers)
@blueprint.doc(operationId="getNewcomerStats")
def newcomers(filters: Filters) -> Response:
    """How many newcomers reach and finish a first match"""
    return json_reply(database().read(partial(waits.newcomers, filters=filters)))


@blueprint.route("/changes")
@blueprint.arguments(ChangesQuery, location="query", as_kwargs=True)
@blueprint.replies(balance.Changes)
@blueprint.doc(operationId="getChangeStats")
def changes(filters: Filters, by: Changed, before: str | None = None, after: str | None = None) -> Response:
    """What a change of rules version or of components shifted"""
    found = balance.changes(database(), filters, figures_of(filters), by, before, after)
    return json_reply(replace(found, shifts=list(map(words_of(filters.game).shift, found.shifts))))


@blueprint.route("/charts/<name>.svg")
@blueprint.arguments(ChartQuery, location="query", as_kwargs=True)
@blueprint.doc(
    operationId="getChart",
    parameters=[{"in": "path", "name": "name", "schema": {"type": "string", "enum": list(CHARTS)}}],
)
@blueprint.replies(files=["image/svg+xml"])
def chart(name: str, filters: Filters, figure: str | None = None) -> Response:
    """One of the main answers as a chart"""
    if name not in CHARTS:
        detail = say("There is no chart {name!r}. The charts are: {names}.", names=with_commas(list(CHARTS)))
        raise NotFound("not_found", detail.filled(name=name[:60]))
    wish = Wish(current(Statistics), filters, filters.player, figure, request_language.get(), is_caller(filters.player))
    drawn = CHARTS[name](wish)
    headers = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return personal(Response(drawn, headers=headers, content_type="image/svg+xml; charset=utf-8"))


@blueprint.route("/status")
@blueprint.replies(Status)
@blueprint.doc(operationId="getStatsStatus")
def status() -> Response:
    """How far behind the statistics are

    It answers while the database is away, too.
    """
    return json_reply(current(Statistics).status())
