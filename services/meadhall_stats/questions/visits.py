"""Who played on which days. A year of a busy site is millions of visits, which Python's sets take seconds to count."""

from collections.abc import Mapping
from functools import cached_property

import numpy
from numpy.typing import NDArray

_DAY_BITS = numpy.uint64(16)
_DAY = numpy.uint64(0xFFFF)
_FIRST_ROOM = 2**22
"""Visits. Room that is never written to takes no memory."""


class Visits:
    """Each visit is one number, 48 bits of the player's hash and then the day, so one sort brings all into order.

    Among a million players, two are taken for one at about one site in 500.
    """

    def __init__(self, packed_by_day: Mapping[int, bytes]) -> None:
        self._visits, self._count = numpy.empty(_FIRST_ROOM, "<u8"), 0
        for day, packed in packed_by_day.items():
            self.add(day, packed)

    def add(self, day: int, packed: bytes) -> None:
        """Before anything is asked."""
        hashes = numpy.frombuffer(packed, "<u8")
        start, self._count = self._count, self._count + len(hashes)
        if self._count > len(self._visits):
            earlier, self._visits = self._visits[:start], numpy.empty(2 * self._count, "<u8")
            self._visits[:start] = earlier
        self._visits[start : self._count] = hashes & ~_DAY | numpy.uint64(day) & _DAY

    @cached_property
    def _in_order(self) -> tuple[NDArray[numpy.uint16], NDArray[numpy.bool_]]:
        """The day of each distinct visit, player by player, and whether it is that player's first."""
        visits = self._visits[: self._count]
        visits.sort()
        is_distinct, days = _starts_of_runs(visits), visits.astype(numpy.uint16)
        visits >>= _DAY_BITS
        return days[is_distinct], _starts_of_runs(visits)[is_distinct]

    def players(self) -> int:
        return int(numpy.count_nonzero(self._in_order[1]))

    def players_by_day(self) -> dict[int, int]:
        return _counted(self._in_order[0])

    def new_by_day(self) -> dict[int, int]:
        days, is_first = self._in_order
        return _counted(days[is_first])

    def back_by_first_day(self, within_days: int) -> dict[int, int]:
        days, is_first = self._in_order
        firsts = numpy.flatnonzero(is_first[:-1] & ~is_first[1:])
        first_days, second_days = days[firsts], days[firsts + 1]
        return _counted(first_days[second_days - first_days <= within_days])


def _starts_of_runs(ordered: NDArray[numpy.uint64]) -> NDArray[numpy.bool_]:
    starts = numpy.ones(len(ordered), bool)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def _counted(days: NDArray[numpy.uint16]) -> dict[int, int]:
    counts = numpy.bincount(days)
    return {int(day): int(counts[day]) for day in numpy.flatnonzero(counts)}
