"""The best players, one player's record and rating, and the record between two."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, and_, case, func, select

from meadhall.analysis.estimates import Rate, Z, rate
from meadhall.moments import rfc3339
from meadhall.players.shown_names import distinct_names
from meadhall.streams import keys
from meadhall_stats.questions.pages import Page, Place, newest_first
from meadhall_stats.selection import Filters, Selection, select_matches
from meadhall_stats.storage.database import AnyRow
from meadhall_stats.storage.schema import accounts, match_facts, seat_facts, standings

FEW_MATCHES = 200


class Standing(Struct, frozen=True):
    """A player in one game. The rating and its 95% interval are today's, and null before the first rated match."""

    played: int
    wins: int
    win_rate: Rate
    rating: float | None
    rating_low: float | None
    rating_high: float | None
    provisional: bool
    rated_matches: int


class Leader(Standing, frozen=True):
    rank: int
    id: str
    name: str
    is_bot: bool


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
    connection: Connection, filters: Filters, provisional: bool | None, offset: int, limit: int
) -> list[Leader]:
    """Established ratings come first. Filters keep the players who have such a match, and count only those matches."""
    selection = select_matches(connection, filters)
    standing, account = standings.c, accounts.c
    query = (
        select(standings, account.name, account.is_bot)
        .join(accounts, account.player == standing.player)
        .where(standing.ledger.in_(selection.ledgers.values()), standing.rated_matches > 0)
        .where(~account.deleted, ~account.banned)
        .order_by(standing.provisional, standing.rating.desc(), standing.player)
    )
    if provisional is not None:
        query = query.where(standing.provisional == provisional)
    if filters.narrows_games:
        query = query.where(_has_selected_match(connection, selection))
    rows = connection.execute(query.offset(offset).limit(limit)).all()
    names = distinct_names({row.player: row.name for row in rows})
    return [
        Leader(
            **_standing(row, played, wins),
            rank=offset + place,
            id=row.player,
            name=names[row.player],
            is_bot=row.is_bot,
        )
        for place, (row, played, wins) in enumerate(_with_counts(connection, selection, rows), start=1)
    ]


def games_of(connection: Connection, filters: Filters, player: str) -> dict[str, Standing]:
    selection = select_matches(connection, filters)
    query = select(standings).where(standings.c.player == player, standings.c.ledger.in_(selection.ledgers.values()))
    counted = _with_counts(connection, selection, connection.execute(query).all())
    games = {selection.game_of(row.ledger): Standing(**_standing(row, played, wins)) for row, played, wins in counted}
    return dict(sorted(games.items()))


def rating_history(
    connection: Connection, filters: Filters, player: str, before: Place | None, limit: int
) -> Page[RatingStep]:
    selection = select_matches(connection, filters)
    seat = seat_facts.c
    rated = [key for key, variant in selection.variants.items() if variant.rated]
    match_id = select(match_facts.c.match_id).where(
        match_facts.c.ledger == seat.ledger, match_facts.c.number == seat.number
    )
    query = select(
        *seat[
            "ledger", "number", "ended_at", "rank", "rating_before", "rating_after", "deviation_after", "provisional"
        ],
        match_id.scalar_subquery().label("match_id"),
    ).where(seat.player == player, seat.variant.in_(rated))
    page = newest_first(connection, selection, seat_facts, query, before, limit)

    def step(row: AnyRow) -> RatingStep:
        game = selection.game_of(row.ledger)
        match = (game, row.match_id, keys.match_url(game, row.match_id), rfc3339(row.ended_at), row.rank)
        low, high = _interval(row.rating_after, row.deviation_after)
        return RatingStep(*match, row.rating_before, row.rating_after, low, high, row.provisional)

    return Page([step(row) for row in page.items], page.next)


def versus(connection: Connection, filters: Filters, player: Person, other: Person) -> Versus:
    selection, seat = select_matches(connection, filters), seat_facts.c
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


def _with_counts(connection: Connection, selection: Selection, rows: Sequence[AnyRow]) -> list[tuple[AnyRow, int, int]]:
    """Rows of `standings` with their matches and wins. A filter sees no private match, or it could date one."""
    if not selection.filters.narrows_games:
        return [(row, row.played, row.wins) for row in rows]
    seat = seat_facts.c
    wins: ColumnElement[int] = func.sum(case((seat.rank == 1, 1), else_=0))
    query = select(seat.player, seat.ledger, func.count(), wins).group_by(seat.player, seat.ledger)
    theirs = and_(seat.player.in_({row.player for row in rows}), selection.holds(seat_facts))
    counts = {
        (player, ledger): (played, won) for player, ledger, played, won in connection.execute(query.where(theirs))
    }
    return [(row, *counts.get((row.player, row.ledger), (0, 0))) for row in rows]


def _standing(row: AnyRow, played: int, wins: int) -> dict[str, Any]:
    low, high = (None, None) if row.rating is None else _interval(row.rating, row.deviation)
    return {
        "played": played,
        "wins": wins,
        "win_rate": rate(wins, played),
        "rating": row.rating,
        "rating_low": low,
        "rating_high": high,
        "provisional": row.provisional,
        "rated_matches": row.rated_matches,
    }


def _interval(rating: float, deviation: float) -> tuple[float, float]:
    return round(rating - Z * deviation, 2), round(rating + Z * deviation, 2)
