"""Reads totals for any filters: whole days from the rollups where those will do, and the rest match by match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, Connection, FromClause, and_, false, or_, select, union_all

from meadhall.analysis.moves import is_of_moves, move_totals
from meadhall.analysis.totals import TOPICS, Totals, merged, totals_of
from meadhall_stats.ledger import outcomes, rollups
from meadhall_stats.selection import Filters, Selection
from meadhall_stats.sheets.blocks import part_of
from meadhall_stats.storage.database import AnyRow, read_bulk
from meadhall_stats.storage.schema import DAY_MS, match_facts, seat_facts, totals

if TYPE_CHECKING:  # numpy is loaded only once it is needed
    from meadhall_stats.sheets.reading import Choice

_DETAILS = {"picks": ["picks"], "rated_picks": ["picks"], "points": ["points", "numbers"], "series": ["series"]}


def whole_days(filters: Filters) -> range:
    return range(-(-filters.since // DAY_MS), filters.until // DAY_MS)


def part_days(filters: Filters) -> list[tuple[int, int]]:
    """The stretches that `whole_days` leaves over, each from one moment up to another."""
    days = whole_days(filters)
    if not days:
        return [(filters.since, filters.until)] if filters.since < filters.until else []
    ends = [(filters.since, days.start * DAY_MS), (days.stop * DAY_MS, filters.until)]
    return [(start, end) for start, end in ends if start < end]


def in_part_days(filters: Filters, facts: FromClause) -> ColumnElement[bool]:
    return or_(false(), *(and_(facts.c.ended_at >= start, facts.c.ended_at < end) for start, end in part_days(filters)))


def periods_covering(days: range, spans: Sequence[int] = rollups.SPANS) -> Iterator[tuple[int, range]]:
    """The fewest periods: for each run of them, their span and the days that it covers."""
    if not days:
        return
    span, *shorter = spans
    inner = range(-(-days.start // span) * span, days.stop // span * span)
    if inner:
        yield span, inner
        yield from periods_covering(range(days.start, inner.start), shorter)
        yield from periods_covering(range(inner.stop, days.stop), shorter)
    else:
        yield from periods_covering(days, shorter)


def has_rollups(filters: Filters) -> bool:
    return not filters.has_traits and filters.player is None


def one_by_one(
    connection: Connection, selection: Selection, *, beside_rollups: bool
) -> tuple[list["Choice"], ColumnElement[bool] | None]:
    """The selected matches that have sheets, and the condition on `match_facts` for the others, if there can be any.

    Sheets do not tell seats apart, so a player's matches all count as others.
    """
    filters, match, wanted = selection.filters, match_facts.c, selection.holds(match_facts)
    if beside_rollups:
        if not part_days(filters):
            return [], None
        wanted &= in_part_days(filters, match_facts)
    sealed = {ledger: selection.sealed_through.get(ledger, 0) for ledger in selection.ledgers.values()}
    if filters.player is not None or not any(sealed.values()):
        return [], wanted
    from meadhall_stats.sheets.reading import Choice

    chosen = [Choice(connection, ledger, through, wanted) for ledger, through in sealed.items() if through]
    return chosen, wanted & or_(*((match.ledger == key) & (match.number > through) for key, through in sealed.items()))


@dataclass(frozen=True)
class Gathered:
    """Rows as they were read. Adding them up is the slow part, and needs no connection."""

    selection: Selection
    stored: Sequence[AnyRow]
    loose_seats: Sequence[AnyRow]
    from_sheets: Sequence[tuple[str, str, Totals]] = ()
    """Each with its topic and its `part_of`."""

    def variants(self) -> set[int]:
        """Of sheets, only those of the topic `sides` tell, and name all that share a player count and options."""
        parts = {part for _, part, _ in self.from_sheets}
        in_sheets = {key for key, variant in self.selection.variants.items() if part_of("sides", variant) in parts}
        return in_sheets | {row.variant for row in chain(self.stored, self.loose_seats)}

    def totals(self, topic: str, only: set[int] | None = None) -> Totals:
        variants = self.selection.variants.keys() if only is None else only
        seats = [row for row in self.loose_seats if row.variant in variants]
        found = (outcome for _, outcome in outcomes.outcomes_in(seats, self.selection.filters.player))
        loose = move_totals(topic, found) if is_of_moves(topic) else totals_of(topic, found)
        stored = (sums for its_topic, variant, sums in self.stored if its_topic == topic and variant in variants)
        parts = {part_of(topic, self.selection.variants[key]) for key in variants}
        summed = (sums for its_topic, part, sums in self.from_sheets if its_topic == topic and part in parts)
        return merged(chain([loose], summed, map(rollups.decode_totals, stored)))


def gather(connection: Connection, selection: Selection, *topics: str) -> Gathered:
    filters = selection.filters
    uses_rollups = has_rollups(filters) and set(topics) <= TOPICS.keys()
    if any(map(is_of_moves, topics)):
        selection.require_whole()
    chosen, others = one_by_one(connection, selection, beside_rollups=uses_rollups)
    summed = [(topic, *part) for choice in chosen for topic in topics for part in _summed(choice, topic).items()]
    details = {
        kind for topic in topics for kind in ([outcomes.MOVES] if is_of_moves(topic) else _DETAILS.get(topic, []))
    }
    if others is not None and filters.player and "sides" not in topics:  # only a fair share needs the rivals
        others &= seat_facts.c.player == filters.player
    loose = [] if others is None else outcomes.read(connection, others, details, filters.player)
    return Gathered(selection, _rollups(connection, selection, topics) if uses_rollups else [], loose, summed)


def _summed(choice: "Choice", topic: str) -> dict[str, Totals]:
    if topic != "picks":
        return choice.totals(topic)
    return {
        part: {group: {name: sums[:2] for name, sums in named.items()} for group, named in found.items()}
        for part, found in choice.totals("rated_picks").items()
    }


def _rollups(connection: Connection, selection: Selection, topics: Sequence[str]) -> Sequence[AnyRow]:
    wanted = select(totals.c.topic, totals.c.variant, totals.c.sums).where(
        totals.c.ledger.in_(selection.ledgers.values()), totals.c.topic.in_(topics), selection.of_variants(totals)
    )
    runs = [
        wanted.where(totals.c.span == span, totals.c.day >= days.start, totals.c.day < days.stop)
        for span, days in periods_covering(whole_days(selection.filters))
    ]
    return read_bulk(connection, union_all(*runs)) if runs else []
