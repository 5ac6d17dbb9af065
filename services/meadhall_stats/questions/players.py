"""The best players, one player's record and rating, and the record between two."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Double, Table, and_, case, cast, false, func, literal, null, select

from meadhall.analysis.estimates import Rate, Z, rate
from meadhall.moments import now_ms, rfc3339
from meadhall.players.shown_names import distinct_names
from meadhall.streams import keys
from meadhall.streams.messages import NEW_PLAYER_RATING
from meadhall_stats.ledger.proof import LEEWAY, Needs
from meadhall_stats.ledger.standings import Standing as KeptStanding
from meadhall_stats.questions.pages import AnySelect, Page, Place, newest_first
from meadhall_stats.selection import Filters, Selection, select_matches
from meadhall_stats.storage.database import AnyRow
from meadhall_stats.storage.schema import (
    DAY_MS,
    PRIVATE,
    PUBLIC,
    Facts,
    accounts,
    match_facts,
    performances,
    seat_facts,
    standings,
)

FEW_MATCHES = 200
INACTIVE_AFTER_MS = 90 * DAY_MS
"""Without a rated match. The view `ratings` has the same."""
PRIOR_MATCHES = 5
"""A performance counts so many more matches at a new player's rating, so that one lucky win does not top a season."""
Order: TypeAlias = Literal["rating", "performance"]


class Standing(Struct, frozen=True):
    """A player in one game. The rating and its 95% interval are today's, and null before the first rated match.

    `private_matches` are among `played`, but are listed for the player alone. `forks` are listed, but are not among
    `played` unless they were asked for. `needs` is null once the rating is established.
    """

    played: int
    wins: int
    win_rate: Rate
    rating: float | None
    rating_low: float | None
    rating_high: float | None
    provisional: bool
    rated_matches: int
    private_matches: int
    forks: int
    inactive: bool
    needs: Needs | None


class Leader(Standing, frozen=True):
    """`performance` is the rating that the selected matches alone suggest, if the list is in that order."""

    rank: int
    id: str
    name: str
    is_bot: bool
    performance: float | None = None


class Person(Struct, frozen=True):
    id: str
    name: str
    is_bot: bool
    deleted: bool


class Player(Person, frozen=True):
    games: dict[str, Standing]


class RatingStep(Struct, frozen=True):
    game: str
    match: str
    match_url: str
    ended_at: str
    rank: int
    rating_before: float
    rating: float
    rating_low: float
    rating_high: float
    provisional: bool
    private: bool = False


class Duel(Struct, frozen=True):
    """In a match of any size, a win is to rank above the other."""

    played: int
    wins: int
    ties: int
    losses: int
    win_rate: Rate


class Versus(Duel, frozen=True):
    player: Person
    other: Person
    games: dict[str, Duel]


def leaderboard(
    connection: Connection,
    filters: Filters,
    provisional: bool | None,
    offset: int,
    limit: int,
    order: Order | None = None,
) -> list[Leader]:
    """Established ratings come first. Filters keep the players who have such a match, and count only those matches."""
    selection = select_matches(connection, filters.without_forks())
    standing = standings.c
    listed = (
        select(standing.player)
        .join(accounts, accounts.c.player == standing.player)
        .where(standing.ledger.in_(selection.ledgers.values()), standing.rated_matches > 0)
        .where(~accounts.c.deleted, ~accounts.c.banned)
    )
    if provisional is not None:
        listed = listed.where(standing.provisional == provisional)
    is_season = order == "performance" or (order is None and filters.narrows_games and selection.is_whole)
    best = (_by_performance if is_season else _by_rating)(connection, selection, listed, offset + limit)[offset:]
    places = {row.player: place for place, row in enumerate(best)}
    page = listed.with_only_columns(standings, *accounts.c["name", "is_bot"]).where(standing.player.in_(places))
    rows = sorted(connection.execute(page), key=lambda row: places[row.player])
    performances_of = {row.player: round(row.performance, 2) for row in best if row.performance is not None}
    names = distinct_names({row.player: row.name for row in rows})
    return [
        Leader(
            **_standing(row, counts),
            rank=offset + place,
            id=row.player,
            name=names[row.player],
            is_bot=row.is_bot,
            performance=performances_of.get(row.player),
        )
        for place, (row, counts) in enumerate(_with_counts(connection, selection, rows), start=1)
    ]


def games_of(connection: Connection, filters: Filters, player: str) -> dict[str, Standing]:
    selection = select_matches(connection, filters.without_forks())
    query = select(standings).where(standings.c.player == player, standings.c.ledger.in_(selection.ledgers.values()))
    counted = _with_counts(connection, selection, connection.execute(query).all())
    games = {selection.game_of(row.ledger): Standing(**_standing(row, counts)) for row, counts in counted}
    return dict(sorted(games.items()))


def rating_history(
    connection: Connection, filters: Filters, player: str, before: Place | None, limit: int, with_private: bool = False
) -> Page[RatingStep]:
    """`with_private` is for the player alone."""
    selection = select_matches(connection, filters)
    rated = [key for key, variant in selection.variants.items() if variant.rated]

    def source(facts: Facts) -> tuple[Table, AnySelect]:
        match, seat = facts.matches.c, facts.seats.c
        match_id = select(match.match_id).where(match.ledger == seat.ledger, match.number == seat.number)
        query = select(
            *seat["ledger", "number", "ended_at", "rank"],
            *seat["rating_before", "rating_after", "deviation_after", "provisional"],
            match_id.scalar_subquery().label("match_id"),
            literal(facts is PRIVATE).label("private"),
        )
        return facts.seats, query.where(seat.player == player, seat.variant.in_(rated))

    page = newest_first(connection, selection, *source(PUBLIC), before, limit, *[source(PRIVATE)] * with_private)

    def step(row: AnyRow) -> RatingStep:
        game = selection.game_of(row.ledger)
        match = (game, row.match_id, keys.match_url(game, row.match_id), rfc3339(row.ended_at), row.rank)
        low, high = _interval(row.rating_after, row.deviation_after)
        return RatingStep(*match, row.rating_before, row.rating_after, low, high, row.provisional, row.private)

    return Page([step(row) for row in page.items], page.next)


def versus(connection: Connection, filters: Filters, player: Person, other: Person) -> Versus:
    selection, seat = select_matches(connection, filters.without_forks()), seat_facts.c
    # Grouped and not joined: that is one pass over one index, where a join may be planned as a probe for each match.
    lead = func.sum(case((seat.player == player.id, -seat.rank), else_=seat.rank)).label("lead")
    shared = (
        select(seat.ledger, lead)
        .where(seat.player.in_([player.id, other.id]), selection.holds(seat_facts))
        .group_by(seat.ledger, seat.number)
        .having(func.count() == 2)
        .subquery()
    )
    leads: dict[str, Counter[int]] = defaultdict(Counter)
    for ledger, places, times in connection.execute(select(shared, func.count()).group_by(*shared.c)):
        leads[selection.game_of(ledger)][max(-1, min(1, places))] += times
    games = {game: Duel(**_duel(leads[game])) for game in sorted(leads)}
    return Versus(**_duel(sum(leads.values(), Counter())), player=player, other=other, games=games)


def _duel(leads: Counter[int]) -> dict[str, Any]:
    played, wins = leads.total(), leads[1]
    return {"played": played, "wins": wins, "ties": leads[0], "losses": leads[-1], "win_rate": rate(wins, played)}


def _by_rating(connection: Connection, selection: Selection, listed: AnySelect, most: int) -> Sequence[AnyRow]:
    """Tier by tier. A rating far above the proven one goes by that, or a farmer would lead a young server."""
    standing, found = standings.c, list[AnyRow]()
    query = listed.add_columns(null().label("performance"))
    if selection.filters.narrows_games:
        query = query.where(_has_selected_match(connection, selection))
    is_inactive = func.coalesce(standing.last_rated_at < now_ms() - INACTIVE_AFTER_MS, false())
    by_rating = (standing.rating.desc(), standing.player)
    established = query.where(~standing.provisional).order_by(*by_rating)
    borne_out = case((standing.rating > standing.proven + LEEWAY, standing.proven), else_=standing.rating)
    provisional = query.where(standing.provisional).order_by(borne_out.desc(), *by_rating)
    for tier, activity in product((established, provisional), (~is_inactive, is_inactive)):
        if len(found) < most:
            found += connection.execute(tier.where(activity).limit(most - len(found)))
    return found


def _by_performance(connection: Connection, selection: Selection, listed: AnySelect, most: int) -> Sequence[AnyRow]:
    """Those who have only unrated matches among the selected come last."""
    selection.require_whole()
    played = performances.c
    points = cast(func.sum(played.points) + PRIOR_MATCHES * int(NEW_PLAYER_RATING), Double)
    mean = (points / cast(func.count(played.points) + PRIOR_MATCHES, Double)).label("performance")
    season = select(played.player, mean).where(selection.holds(performances)).group_by(played.player).subquery()
    query = listed.join(season, season.c.player == standings.c.player).add_columns(season.c.performance)
    order = (standings.c.provisional, season.c.performance.desc().nulls_last(), standings.c.player)
    return connection.execute(query.order_by(*order).limit(most)).all()


def _has_selected_match(connection: Connection, selection: Selection) -> ColumnElement[bool]:
    """Of few matches, the players are listed. Of many, a walk down the ratings soon finds a page of them."""
    seat = seat_facts.c
    some = select(match_facts.c.number).where(selection.holds(match_facts)).limit(FEW_MATCHES)
    if len(numbers := connection.scalars(some).all()) < FEW_MATCHES:
        players = select(seat.player).where(seat.ledger.in_(selection.ledgers.values()), seat.number.in_(numbers))
        return standings.c.player.in_(set(connection.scalars(players)) - {None})
    # As a value and not as EXISTS, which the planner may turn into a pass over all seats.
    one_match = select(seat.number).where(seat.player == standings.c.player, selection.holds(seat_facts))
    return one_match.limit(1).scalar_subquery().is_not(None)


class _Counts(NamedTuple):
    played: int = 0
    wins: int = 0
    private_matches: int = 0


def _with_counts(connection: Connection, selection: Selection, rows: Sequence[AnyRow]) -> list[tuple[AnyRow, _Counts]]:
    """Rows of `standings` with their matches and wins. A filter sees no private match, or it could date one."""
    if not selection.filters.narrows_games and selection.filters.forks != "in":
        return [(row, _Counts(row.played, row.wins, row.private_matches)) for row in rows]
    seat = seat_facts.c
    wins: ColumnElement[int] = func.sum(case((seat.rank == 1, 1), else_=0))
    query = select(seat.player, seat.ledger, func.count(), wins).group_by(seat.player, seat.ledger)
    theirs = and_(seat.player.in_({row.player for row in rows}), selection.holds(seat_facts))
    counts = {row[:2]: _Counts(*row[2:]) for row in connection.execute(query.where(theirs))}
    return [(row, counts.get((row.player, row.ledger), _Counts())) for row in rows]


def _standing(row: AnyRow, counts: _Counts) -> dict[str, Any]:
    low, high = (None, None) if row.rating is None else _interval(row.rating, row.deviation)
    return {
        **counts._asdict(),
        "win_rate": rate(counts.wins, counts.played),
        "rating": row.rating,
        "rating_low": low,
        "rating_high": high,
        "provisional": row.provisional,
        "rated_matches": row.rated_matches,
        "forks": row.forks,
        "inactive": row.last_rated_at is not None and row.last_rated_at < now_ms() - INACTIVE_AFTER_MS,
        "needs": KeptStanding.of(row._mapping).needs if row.provisional else None,
    }


def _interval(rating: float, deviation: float) -> tuple[float, float]:
    return round(rating - Z * deviation, 2), round(rating + Z * deviation, 2)
