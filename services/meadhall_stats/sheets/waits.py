"""The totals of waits. Those of each past day's tickets are kept in a sheet, which has a row for each variant."""

import time
from array import array
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from sqlalchemy import ColumnElement, Connection, Double, Table, cast, func, select, update

from meadhall.analysis.totals import Totals, merged
from meadhall.moments import now_ms
from meadhall_stats.sheets.blocks import SEPARATOR
from meadhall_stats.storage.database import AnyRow, Database, insert_new, read_bulk
from meadhall_stats.storage.schema import DAY_MS, ticket_facts, variants, wait_sheets

SUMS = "sums"
"""The group with each outcome's count, sum and sum of squares. Each outcome's own group counts by coarse wait."""
PAUSE_S = 0.1
"""Between days, in which other writers get SQLite's lock."""


def totals_of(connection: Connection, facts: Table, *wanted: ColumnElement[bool]) -> Totals:
    """Of `ticket_facts` or `table_facts`, row by row."""
    return _totals(_grouped(connection, facts, wanted))


def in_sheets(connection: Connection, days: range, wanted: Collection[int]) -> Totals:
    query = select(wait_sheets).where(wait_sheets.c.day.between(days.start, days.stop - 1))
    if not (found := read_bulk(connection, query)):
        return {}
    import numpy

    from meadhall_stats.sheets.packing import Adder

    adder, totals = Adder(), defaultdict[str, dict[str, Sequence[int]]](dict)
    for sheet in found:
        adder.add(sheet.cells, numpy.array([variant in wanted for variant in array("q", sheet.variants)]))
    for key, sums in adder.sums():
        group, _, name = key.partition(SEPARATOR)
        totals[group][name] = sums
    return totals


def catch_up(database: Database) -> None:
    """Whichever release stored the tickets, and however late."""
    ticket = ticket_facts.c
    oldest = select(func.min(ticket.ended_at)).where(ticket.in_sheet.is_(None))
    while (ended_at := database.read(lambda connection: connection.scalar(oldest))) is not None:
        if ended_at // DAY_MS >= now_ms() // DAY_MS:
            break
        database.write(partial(write_day, day=ended_at // DAY_MS))
        time.sleep(PAUSE_S)


def write_day(connection: Connection, day: int) -> None:
    from meadhall_stats.sheets.packing import Packer

    ticket = ticket_facts.c
    insert_new(connection, wait_sheets, [{"day": day, "variants": b"", "cells": b""}])
    connection.execute(select(wait_sheets.c.day).filter_by(day=day).with_for_update())
    of_day = ticket.ended_at.between(day * DAY_MS, (day + 1) * DAY_MS - 1)
    connection.execute(update(ticket_facts).where(of_day, ticket.in_sheet.is_(None)).values(in_sheet=True))
    by_index = ticket.variant.in_(connection.scalars(select(variants.c.variant)).all())
    by_variant = defaultdict(list)
    for row in _grouped(connection, ticket_facts, (by_index, of_day, ticket.in_sheet.is_not(None)), ticket.variant):
        by_variant[row.variant].append(row)
    packer = Packer()
    for place, rows in enumerate(by_variant.values()):
        for group, named in _totals(rows).items():
            for name, sums in named.items():
                packer.add(place, SEPARATOR.join((group, name)), sums)
    written = {"variants": array("q", by_variant).tobytes(), "cells": packer.sheet()}
    connection.execute(update(wait_sheets).filter_by(day=day).values(written))


def _grouped(
    connection: Connection, facts: Table, wanted: Sequence[ColumnElement[bool]], *also_by: ColumnElement[int]
) -> Sequence[AnyRow]:
    wait, groups = cast(facts.c.wait_ms, Double), (facts.c.outcome, facts.c.coarse_wait_ms, *also_by)
    query = select(func.count(), func.sum(wait), func.sum(wait * wait), *groups).where(*wanted).group_by(*groups)
    return connection.execute(query).all()


def _totals(rows: Sequence[AnyRow]) -> Totals:
    return merged(
        {SUMS: {outcome: (count, round(total), round(squares))}, outcome: {str(coarse_wait): (count,)}}
        for count, total, squares, outcome, coarse_wait, *_ in rows
    )
