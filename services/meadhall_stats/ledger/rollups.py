"""Keeps totals by variant and period, so that a question reads few rows however many matches there are."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, and_, delete, or_, select

from meadhall.analysis.totals import TOPICS, Outcome, Totals, merged, totals_of
from meadhall_stats.ledger.variants import short_hash
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import upsert

SPANS = (64, 8, 1)
"""The lengths of periods in days. Each starts on a day whose number it divides."""
FIGURE_KINDS = ("points", "numbers", "picks", "series")

decode_totals: Callable[[bytes], Totals] = msgspec.json.Decoder(Totals).decode


class Counted(NamedTuple):
    variant: int
    day: int
    outcome: Outcome
    players: Sequence[str]


def add(connection: Connection, ledger: int, matches: Iterable[Counted]) -> None:
    groups: dict[tuple[int, int], list[Counted]] = defaultdict(list)
    for match in matches:
        groups[match.day, match.variant].append(match)
    _add_totals(connection, ledger, groups)
    _add_attendance(connection, ledger, groups)


def remove(connection: Connection, ledger: int, match: Counted) -> None:
    """Leaves the rows as if the match had never been added. Its facts must be gone already."""
    table = schema.totals
    periods = or_(*(and_(table.c.span == span, table.c.day == match.day - match.day % span) for span in SPANS))
    its_own = (table.c.ledger == ledger, table.c.topic.in_(TOPICS), periods, table.c.variant == match.variant)
    rows = []
    for row in connection.execute(delete(table).where(*its_own).returning(table)).all():
        if left := _without(decode_totals(row.sums), totals_of(row.topic, [match.outcome])):
            rows.append(row._asdict() | {"sums": _encoded(left)})
    upsert(connection, table, rows)
    _recount_attendance(connection, ledger, match.day, match.variant)


def packed(players: Iterable[str], earlier: bytes = b"") -> bytes:
    """A set of players, as a hash of 8 bytes for each."""
    hashes = {earlier[start : start + 8] for start in range(0, len(earlier), 8)}
    return b"".join(sorted(hashes.union(short_hash(player.encode()) for player in players)))


def _add_totals(connection: Connection, ledger: int, groups: dict[tuple[int, int], list[Counted]]) -> None:
    parts: dict[tuple[str, int, int, int], list[Totals]] = defaultdict(list)
    for (day, variant), matches in groups.items():
        for topic in TOPICS:
            if new := totals_of(topic, (match.outcome for match in matches)):
                for span in SPANS:
                    parts[topic, span, day - day % span, variant].append(new)
    table = schema.totals
    key = (table.c.topic, table.c.span, table.c.day, table.c.variant)
    # Column by column, which both databases answer from the index; a few rows too many may come.
    wanted = [column.in_(set(values)) for column, values in zip(key, zip(*parts, strict=True), strict=True)]
    for topic, span, day, variant, sums in connection.execute(
        select(*key, table.c.sums).where(table.c.ledger == ledger, *wanted)
    ):
        if (topic, span, day, variant) in parts:
            parts[topic, span, day, variant].append(decode_totals(sums))
    rows = [
        {
            "ledger": ledger,
            "topic": topic,
            "span": span,
            "day": day,
            "variant": variant,
            "sums": _encoded(merged(found)),
        }
        for (topic, span, day, variant), found in parts.items()
    ]
    upsert(connection, table, rows)


def _add_attendance(connection: Connection, ledger: int, groups: dict[tuple[int, int], list[Counted]]) -> None:
    table = schema.attendance
    days, variants = map(set, zip(*groups, strict=True))
    query = select(table).where(table.c.ledger == ledger, table.c.day.in_(days), table.c.variant.in_(variants))
    stored = {(row.day, row.variant): (row.matches, row.players) for row in connection.execute(query)}
    rows = []
    for (day, variant), matches in groups.items():
        count, earlier = stored.get((day, variant), (0, b""))
        players = packed((player for match in matches for player in match.players), earlier)
        rows.append(
            {"ledger": ledger, "day": day, "variant": variant, "matches": count + len(matches), "players": players}
        )
    upsert(connection, table, rows)


def _without(whole: Totals, part: Totals) -> Totals:
    negated: Totals = {
        group: {name: [-one for one in sums] for name, sums in named.items()} for group, named in part.items()
    }
    left = {
        group: {name: sums for name, sums in named.items() if any(sums)}
        for group, named in merged([whole, negated]).items()
    }
    return {group: named for group, named in left.items() if named}


def _recount_attendance(connection: Connection, ledger: int, day: int, variant: int) -> None:
    """From the seats, since a player of the removed match may have played another that day."""
    match, seat, start = schema.match_facts.c, schema.seat_facts.c, day * schema.DAY_MS
    seats = connection.execute(
        select(seat.number, seat.player)
        .join(schema.match_facts, and_(match.ledger == seat.ledger, match.number == seat.number))
        .where(match.ledger == ledger, match.ended_at.between(start, start + schema.DAY_MS - 1))
        .where(match.variant == variant)
    ).all()
    key = {"ledger": ledger, "day": day, "variant": variant}
    connection.execute(delete(schema.attendance).filter_by(**key))
    if seats:
        players = packed(row.player for row in seats if row.player)
        upsert(
            connection, schema.attendance, [{**key, "matches": len({row.number for row in seats}), "players": players}]
        )


def _encoded(totals: Totals) -> bytes:
    return msgspec.json.encode(totals, order="sorted")
