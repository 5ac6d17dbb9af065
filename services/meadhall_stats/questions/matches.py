"""The list of finished matches, and what there is to ask about in each game."""

import json
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, Table, and_, func, or_, select

from meadhall.engine import AnyGame
from meadhall.engine.definition.figures import Figure
from meadhall.moments import rfc3339
from meadhall.players.shown_names import distinct_names
from meadhall.streams import keys
from meadhall_stats.questions.pages import AnySelect, Page, Place, newest_first
from meadhall_stats.selection import Filters, Selection, select_matches
from meadhall_stats.storage.database import AnyRow
from meadhall_stats.storage.schema import PRIVATE, PUBLIC, Facts, accounts, attendance, match_facts


class ListedSeat(Struct, frozen=True):
    seat: int
    player: str | None
    name: str | None
    bot: str | None
    side: str
    rank: int
    score: int
    rating_before: float | None
    rating_after: float | None
    left_by: str | None
    taken_over: bool


class ListedResult(Struct, frozen=True):
    ranks: list[int]
    scores: list[int]
    reason: str


class ListedMatch(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    match_url: str
    started_at: str
    ended_at: str
    players: int
    options: dict[str, Any]
    rules_version: int
    components: str
    rated: bool
    bots: bool
    live: bool
    seeded: bool
    forked: bool
    decisions: int
    result: ListedResult
    seats: list[ListedSeat]
    private: bool = False


class GameOverview(Struct, frozen=True):
    """The figures that a game declares, and the values that its matches have had for each filter."""

    id: str
    name: str
    matches: int
    figures: list[Figure]
    players: list[int]
    options: list[dict[str, Any]]
    rules_versions: list[int]
    components: list[str]


def finished(
    connection: Connection,
    filters: Filters,
    player: str | None,
    before: Place | None,
    limit: int,
    with_private: bool = False,
) -> Page[ListedMatch]:
    """`with_private` is for the player alone, and adds the private matches in which they sat."""
    selection = select_matches(connection, filters)
    kinds = [PUBLIC, PRIVATE] if player and with_private else [PUBLIC]

    def source(facts: Facts) -> tuple[Table, AnySelect]:
        table = facts.seats if player else facts.matches
        query = select(table.c.ledger, table.c.number, table.c.ended_at)
        return table, query.filter_by(player=player) if player else query

    page = newest_first(connection, selection, *source(PUBLIC), before, limit, *map(source, kinds[1:]))
    listed = {}
    for facts in kinds if page.items else ():
        for place, rows in groupby(_seats_of(connection, facts, page.items), lambda row: (row.ledger, row.number)):
            listed[place] = _listed(selection, list(rows), is_private=facts is PRIVATE)
    return Page([listed[row.ledger, row.number] for row in page.items], page.next)


def reasons_seen(connection: Connection, game: str | None) -> Sequence[str]:
    ledgers = select_matches(connection, Filters(game=game)).ledgers.values()
    return connection.scalars(select(match_facts.c.reason).where(match_facts.c.ledger.in_(ledgers)).distinct()).all()


def overview(connection: Connection, games: Mapping[str, AnyGame]) -> list[GameOverview]:
    selection = select_matches(connection, Filters())
    query = select(attendance.c.variant, func.sum(attendance.c.matches)).group_by(attendance.c.variant)
    counts = connection.execute(query.where(attendance.c.ledger.in_(selection.ledgers.values()))).all()

    def of(game: AnyGame) -> GameOverview:
        seen = {selection.variants[key]: count for key, count in counts if selection.variants[key].game == game.id}
        return GameOverview(
            id=game.id,
            name=game.name,
            matches=sum(seen.values()),
            figures=list(game.figures),
            players=sorted({variant.players for variant in seen}),
            options=[json.loads(options) for options in sorted({variant.options for variant in seen})],
            rules_versions=sorted({variant.rules_version for variant in seen}),
            components=sorted({variant.components for variant in seen}),
        )

    return [of(game) for game in games.values()]


def _seats_of(connection: Connection, facts: Facts, matches: list[AnyRow]) -> list[AnyRow]:
    match, seat = facts.matches.c, facts.seats.c
    wanted = [
        and_(match.ledger == ledger, match.number.in_([row.number for row in matches if row.ledger == ledger]))
        for ledger in sorted({row.ledger for row in matches})
    ]
    query = (
        select(
            facts.matches,
            *(seat.get(name, accounts.c.name) for name in ListedSeat.__struct_fields__),
            accounts.c.deleted,
        )
        .join_from(*facts, and_(seat.ledger == match.ledger, seat.number == match.number))
        .outerjoin(accounts, accounts.c.player == seat.player)
        .where(or_(*wanted))
        .order_by(seat.ledger, seat.number, seat.seat)
    )
    return list(connection.execute(query))


def _listed(selection: Selection, rows: list[AnyRow], is_private: bool) -> ListedMatch:
    match, variant = rows[0], selection.variants[rows[0].variant]
    names = distinct_names({row.player: row.name for row in rows if row.name is not None and not row.deleted})
    listed = [ListedSeat(*row[len(match_facts.c) : -1]) for row in rows]
    seats = [replace(seat, name=names[seat.player]) if seat.player in names else seat for seat in listed]
    return ListedMatch(
        **{name: getattr(variant, name) for name in variant.__struct_fields__ if name != "options"},
        id=match.match_id,
        match_url=keys.match_url(variant.game, match.match_id),
        started_at=rfc3339(match.started_at),
        ended_at=rfc3339(match.ended_at),
        options=json.loads(variant.options),
        decisions=match.decisions,
        result=ListedResult([seat.rank for seat in seats], [seat.score for seat in seats], match.reason),
        seats=seats,
        private=is_private,
    )
