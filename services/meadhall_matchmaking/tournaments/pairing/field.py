"""The players to be paired, with all of their past that matters, and what pairing gives."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Self

from msgspec import Struct

Tables = list[list[str]]
Meetings = Mapping[str, Mapping[str, int]]
"""How often two players have sat together, under each of the two."""


class Round(Struct, frozen=True):
    tables: Tables
    byes: list[str] = []

    @property
    def players(self) -> set[str]:
        return {player for table in self.tables for player in table} | set(self.byes)


@dataclass(frozen=True)
class Field:
    players: Sequence[str]
    points: Mapping[str, float] = field(default_factory=dict)
    met: Meetings = field(default_factory=dict)
    byes: Mapping[str, int] = field(default_factory=dict)
    seats: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """Those that each has had, in order."""

    def repeats_at(self, table: Sequence[str]) -> int:
        return sum(self.met.get(one, {}).get(other, 0) for one, other in permutations(table, 2)) // 2

    def extra_byes(self) -> dict[str, int]:
        """Beyond those of whoever has had the fewest."""
        fewest = min(self.byes.get(player, 0) for player in self.players)
        return {player: self.byes.get(player, 0) - fewest for player in self.players}

    def is_fresh(self, paired: Round) -> bool:
        """Whether nobody would meet again, or have a bye out of turn."""
        extra = self.extra_byes()
        return not any(map(self.repeats_at, paired.tables)) and not any(extra[player] for player in paired.byes)

    def spread(self, tables: Iterable[Sequence[str]]) -> float:
        """How unlike the scores are that meet."""
        points = self.points
        return sum(
            (points.get(one, 0) - points.get(other, 0)) ** 2
            for table in tables
            for one, other in permutations(table, 2)
        )

    def after(self, paired: Round) -> Self:
        met = {player: Counter(self.met.get(player, {})) for player in self.players}
        seats = dict(self.seats)
        for table in paired.tables:
            for seat, player in enumerate(table):
                met[player].update(other for other in table if other != player)
                seats[player] = [*seats.get(player, ()), seat]
        return replace(self, met=met, byes=Counter(self.byes) + Counter(paired.byes), seats=seats)
