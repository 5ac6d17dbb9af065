"""Adds up chosen matches from their sheets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy
from sqlalchemy import ColumnElement, Connection, Text, cast, func, select

from meadhall.analysis.totals import Totals
from meadhall_stats.sheets import blocks
from meadhall_stats.sheets.blocks import SEPARATOR, VISITS
from meadhall_stats.sheets.packing import Adder, Mask, Numbers, unpack
from meadhall_stats.storage.database import read_bulk
from meadhall_stats.storage.schema import match_facts, sheets

SHEETS_AT_ONCE = 64
"""Bounds the memory, and lets other requests have a turn."""


class Choice:
    """The matches of one ledger that pass `wanted`, up to its last sheet."""

    def __init__(self, connection: Connection, ledger: int, through: int, wanted: ColumnElement[bool]) -> None:
        self._connection, self._ledger, match = connection, ledger, match_facts.c
        listed = select(func.aggregate_strings(cast(match.number, Text), " "))
        numbers = connection.scalar(listed.where(match.ledger == ledger, match.number <= through, wanted))
        is_wanted = numpy.zeros(through, bool)
        if numbers:
            is_wanted[numpy.fromstring(numbers, numpy.int64, sep=" ") - 1] = True
        self._blocks = is_wanted.reshape(-1, blocks.BLOCK)

    def totals(self, topic: str) -> dict[str, Totals]:
        """By `part_of`."""
        adder, parts = Adder(), defaultdict[str, Totals](dict)
        for sheet, wanted in self._sheets(topic):
            adder.add(sheet, wanted)
        for key, sums in adder.sums():
            part, group, name = key.split(SEPARATOR, 2)
            parts[part].setdefault(group, {})[name] = sums
        return parts

    def visits(self) -> Iterator[tuple[int, int, bytes]]:
        """Each day with its number of matches, and its players as `rollups.packed` has them."""
        found: Sequence[list[Numbers]] = [unpack(sheet, wanted) for sheet, wanted in self._sheets(VISITS)]
        if found:
            days, players = map(numpy.concatenate, zip(*found, strict=True))
            order = days.argsort(kind="stable")
            each_day, starts = numpy.unique(days[order], return_index=True)
            for day, of_day in zip(each_day.tolist(), numpy.split(players[order], starts[1:]), strict=True):
                hashes = of_day[of_day >= 0].astype("<u8") << numpy.uint64(16)
                yield day, len(of_day) - len(hashes), hashes.tobytes()

    def _sheets(self, topic: str) -> Iterator[tuple[bytes, Mask]]:
        needed = numpy.flatnonzero(self._blocks.any(axis=1)).tolist()
        query = select(sheets.c.block, sheets.c.cells).filter_by(ledger=self._ledger, topic=topic)
        for _, some in groupby(needed, lambda block: block // SHEETS_AT_ONCE):
            run = list(some)
            for block, cells in read_bulk(self._connection, query.where(sheets.c.block.between(run[0], run[-1]))):
                yield cells, self._blocks[block]
