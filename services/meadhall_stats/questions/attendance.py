"""Reads how many matches ended on each day, and who played in them."""

from collections import Counter, OrderedDict, defaultdict
from collections.abc import Hashable
from itertools import chain

from sqlalchemy import ColumnElement, Connection, LargeBinary, and_, cast, func, literal_column, select

from meadhall.moments import now_ms
from meadhall_stats.ledger.rollups import packed
from meadhall_stats.questions.periods import has_rollups, one_by_one, periods_covering, whole_days
from meadhall_stats.questions.visits import Digest, Visits
from meadhall_stats.selection import Selection
from meadhall_stats.storage.database import read_bulk
from meadhall_stats.storage.schema import DAY_MS, attendance, match_facts, seat_facts

MOST_DIGESTS = 100
"""Each takes up to 16 bytes for each player who came in its period."""
_digests: OrderedDict[Hashable, Digest] = OrderedDict()
"""Of past periods. The key has each day's number of matches, so a late or annulled match makes a new one."""


def attendance_of(connection: Connection, selection: Selection) -> tuple[Counter[int], Visits]:
    filters, matches, visits = selection.filters, Counter[int](), Visits({})
    if has_rollups(filters):
        matches = _from_rollups(connection, selection, visits)
    chosen, others = one_by_one(connection, selection, beside_rollups=has_rollups(filters))
    loose = [] if others is None else _loose(connection, others, filters.player)
    for day, count, players in chain(loose, *(choice.visits() for choice in chosen)):
        matches[day] += count
        visits.add(day, players)
    return matches, visits


def _from_rollups(connection: Connection, selection: Selection, visits: Visits) -> Counter[int]:
    """The digests are for the question with the most to read, which is that about all kinds of match."""
    days = whole_days(selection.filters)
    counted = select(attendance.c.day, func.sum(attendance.c.matches)).where(_of_days(selection, days))
    matches = Counter(dict(connection.execute(counted.group_by(attendance.c.day)).all()))
    today = days.start if selection.filters.narrows_variants else max(days.start, min(days.stop, now_ms() // DAY_MS))
    for span, run in [*periods_covering(range(days.start, today)), (1, range(today, days.stop))]:
        if span == 1:
            _read_into(visits, connection, selection, run)
            continue
        for period in (range(start, start + span) for start in run[::span]):
            if any(counts := tuple(matches[day] for day in period)):
                visits.add_digest(_digest(connection, selection, period, counts))
    return matches


def _digest(connection: Connection, selection: Selection, period: range, counts: tuple[int, ...]) -> Digest:
    key = (connection.engine.url, *selection.ledgers.values(), period, counts)
    digest = _digests.pop(key, None) or _read_into(Visits({}), connection, selection, period).digest()
    _digests[key] = digest
    if len(_digests) > MOST_DIGESTS:
        _digests.popitem(last=False)
    return digest


def _read_into(visits: Visits, connection: Connection, selection: Selection, days: range) -> Visits:
    joined = func.group_concat if connection.dialect.name == "sqlite" else func.string_agg
    packs = cast(joined(attendance.c.players, literal_column("''")), LargeBinary)
    query = select(attendance.c.day, packs).where(_of_days(selection, days)).group_by(attendance.c.day)
    for day, players in read_bulk(connection, query):
        visits.add(day, players or b"")
    return visits


def _of_days(selection: Selection, days: range) -> ColumnElement[bool]:
    in_use = attendance.c.ledger.in_(selection.ledgers.values())
    return and_(in_use, attendance.c.day.between(days.start, days.stop - 1), selection.of_variants(attendance))


def _loose(connection: Connection, wanted: ColumnElement[bool], only: str | None) -> list[tuple[int, int, bytes]]:
    match, seat = match_facts.c, seat_facts.c
    query = (
        select(match.ended_at, seat.seat, seat.player)
        .join(seat_facts, and_(seat.ledger == match.ledger, seat.number == match.number))
        .where(wanted, *[seat.player == only] * bool(only))
    )
    matches, players = Counter[int](), defaultdict(set)
    for ended_at, number, player in connection.execute(query):
        matches[ended_at // DAY_MS] += bool(only) or number == 0
        players[ended_at // DAY_MS].add(player)
    return [(day, count, packed(filter(None, players[day]))) for day, count in matches.items()]
