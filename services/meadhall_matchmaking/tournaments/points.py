"""Points, in whole units, so that equals are exactly equal."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from meadhall.pacing import paced
from meadhall_matchmaking.tournaments.state import Table, Tournament

T = TypeVar("T")
LARGEST_TABLE = 16
POINT = 2 * math.lcm(*range(1, LARGEST_TABLE))


def shares(table: Table) -> list[int]:
    """By seat. A played table gives the share of rivals that one has beaten, with a tie as half."""
    if (end := table.end) is None:
        return [0] * len(table.players)
    if end.outcome == "played":
        return [
            sum(against(rank, other) for other in without(end.ranks, seat)) * POINT // (2 * len(end.ranks) - 2)
            for seat, rank in enumerate(end.ranks)
        ]
    return [
        0 if player in end.absent else POINT if end.outcome == "walkover" else POINT // 2 for player in table.players
    ]


def points_of(tournament: Tournament) -> Counter[str]:
    points = Counter[str]()
    for played in tournament.rounds:
        points.update(dict.fromkeys(played.byes, POINT))
    for table in paced(tournament.tables()):
        points.update(dict(zip(table.players, shares(table), strict=True)))
    return points


def shown_shares(table: Table) -> list[float]:
    return list(map(shown, shares(table)))


def against(rank: int, other: int) -> int:
    """In halves."""
    return (rank < other) + (rank <= other)


def without(items: Sequence[T], place: int) -> list[T]:
    return [*items[:place], *items[place + 1 :]]


def shown(units: float) -> float:
    return round(units / POINT, 4)
