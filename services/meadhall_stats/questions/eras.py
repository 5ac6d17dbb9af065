"""When each rules version or set of components was played, and in how many matches."""

from collections import Counter, defaultdict
from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, or_, select, true

from meadhall.moments import rfc3339
from meadhall_stats.questions.periods import has_rollups, in_part_days, whole_days
from meadhall_stats.selection import Selection
from meadhall_stats.storage.schema import DAY_MS, attendance, match_facts

Changed: TypeAlias = Literal["rules_version", "components"]


class Era(Struct, frozen=True):
    """The matches under one rules version, or with one set of components."""

    value: str
    matches: int
    first_ended_at: str
    last_ended_at: str


def eras_of(connection: Connection, selection: Selection, by: Changed) -> list[Era]:
    """Oldest first. Where rollups will do, only an era's first and last days are read match by match."""
    filters, match = selection.filters, match_facts.c
    era_of = {key: str(getattr(variant, by)) for key, variant in selection.variants.items()}
    counts, days, ends = Counter[str](), defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    uncounted: ColumnElement[bool] = true()
    if has_rollups(filters):
        uncounted, whole, row = in_part_days(filters, match_facts), whole_days(filters), attendance.c
        daily = select(row.variant, func.sum(row.matches), func.min(row.day), func.max(row.day)).where(
            row.ledger.in_(selection.ledgers.values()),
            selection.of_variants(attendance),
            row.day.between(whole.start, whole.stop - 1),
        )
        for variant, count, *span in connection.execute(daily.group_by(row.variant)):
            counts[era_of[variant]] += count
            days[era_of[variant]] += span

    edges = {day * DAY_MS for spans in days.values() for day in (min(spans), max(spans))}
    at_an_edge = (match.ended_at.between(start, start + DAY_MS - 1) for start in edges)
    singly = select(match.variant, func.count().filter(uncounted), func.min(match.ended_at), func.max(match.ended_at))
    singly = singly.where(selection.holds(match_facts), or_(uncounted, *at_an_edge))
    for variant, count, *span in connection.execute(singly.group_by(match.variant)):
        counts[era_of[variant]] += count
        ends[era_of[variant]] += span

    eras = [Era(value, counts[value], rfc3339(min(times)), rfc3339(max(times))) for value, times in ends.items()]
    return sorted(eras, key=lambda era: (int(era.value) if by == "rules_version" else 0, era.first_ended_at, era.value))
