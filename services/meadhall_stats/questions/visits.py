"""Who played on which days. A year of a busy site is millions of visits, which Python's sets take seconds to count."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

_DAY_BITS = numpy.uint64(16)
_DAY = numpy.uint64(0xFFFF)
_FIRST_ROOM = 2**20
"""Visits. Room that is never written to takes no memory."""


class Digest(NamedTuple):
    """All that any question needs of some days: each player's first two visits, and how many came on each day."""

    visits: NDArray[numpy.uint64]
    players_by_day: dict[int, int]


class Visits:
    """Each visit is one number, 48 bits of the player's hash and then the day, so one sort brings all into order.

    Among a million players, two are taken for one at about one site in 500.
    """

    def __init__(self, packed_by_day: Mapping[int, bytes]) -> None:
        self._visits, self._count = numpy.empty(_FIRST_ROOM, "<u8"), 0
        self._digested: dict[int, int] = {}
        for day, packed in packed_by_day.items():
            self.add(day, packed)

    def add(self, day: int, packed: bytes) -> None:
        """Before anything is asked."""
        self._append(numpy.frombuffer(packed, "<u8") & ~_DAY | numpy.uint64(day) & _DAY)

    def add_digest(self, digest: Digest) -> None:
        """Of days of which nothing else is added."""
        self._append(digest.visits)
        self._digested |= digest.players_by_day

    def digest(self) -> Digest:
        visits, is_first = self._in_order
        is_early = is_first.copy()
        is_early[1:] |= is_first[:-1]
        return Digest(visits[is_early], self.players_by_day())

    @cached_property
    def _in_order(self) -> tuple[NDArray[numpy.uint64], NDArray[numpy.bool_]]:
        """Each distinct visit, player by player, and whether it is that player's first."""
        visits = self._visits[: self._count]
        visits.sort()
        visits = visits[_starts_of_runs(visits)]
        return visits, _starts_of_runs(visits >> _DAY_BITS)

    @cached_property
    def _days(self) -> NDArray[numpy.uint16]:
        return self._in_order[0].astype(numpy.uint16)

    def players(self) -> int:
        return int(numpy.count_nonzero(self._in_order[1]))

    def players_by_day(self) -> dict[int, int]:
        return _counted(self._days) | self._digested

    def new_by_day(self) -> dict[int, int]:
        return _counted(self._days[self._in_order[1]])

    def back_by_first_day(self, within_days: int) -> dict[int, int]:
        is_first = self._in_order[1]
        firsts = numpy.flatnonzero(is_first[:-1] & ~is_first[1:])
        first_days, second_days = self._days[firsts], self._days[firsts + 1]
        return _counted(first_days[second_days - first_days <= within_days])

    def _append(self, visits: NDArray[numpy.uint64]) -> None:
        start, self._count = self._count, self._count + len(visits)
        if self._count > len(self._visits):
            earlier, self._visits = self._visits[:start], numpy.empty(2 * self._count, "<u8")
            self._visits[:start] = earlier
        self._visits[start : self._count] = visits


def _starts_of_runs(ordered: NDArray[numpy.uint64]) -> NDArray[numpy.bool_]:
    starts = numpy.ones(len(ordered), bool)
    starts[1:] = ordered[1:] != ordered[:-1]
    return starts


def _counted(days: NDArray[numpy.uint16]) -> dict[int, int]:
    counts = numpy.bincount(days)
    return {int(day): int(counts[day]) for day in numpy.flatnonzero(counts)}
