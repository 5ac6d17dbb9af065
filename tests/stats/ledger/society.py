"""Simulated players of known strength, rated by the service's own rules. `benchmarks.stats.farming` uses them too."""

import random
from collections.abc import Callable, Sequence
from itertools import combinations, count, cycle, islice

from msgspec.structs import replace

from meadhall.engine.definition.parts import Result, ranks_by
from meadhall_stats.ledger import standings
from meadhall_stats.ledger.ratings import BOTS
from meadhall_stats.ledger.standings import Standing
from tests.stats.tallies import won

SPREAD = 200
"""The standard deviation of honest players' true strengths."""
_TEMPLATE = won("p-a", "p-b", rated=True).summary


class Society:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.standings: dict[str, Standing] = {}
        self.strengths: dict[str, float] = {}
        self.established_after: dict[str, int] = {}
        self._numbers = count()

    def join(self, people: int = 1, strength: float | None = None) -> list[str]:
        names = [f"p-{next(self._numbers)}" for _ in range(people)]
        for name in names:
            self.standings[name] = Standing(name, 1)
            self.strengths[name] = self.chance.gauss(1500, SPREAD) if strength is None else strength
        return names

    def finish(self, best_first: Sequence[str], decisions: int = 60, resigned: bool = False) -> None:
        """A name that is a level is a bot. If the last `resigned`, that ended the match."""
        seats = [
            replace(_TEMPLATE.seats[0], player=None if name in BOTS else name, bot=name if name in BOTS else None)
            for name in best_first
        ]
        for seat in seats:
            seat.decisions = decisions
        seats[-1].left = "resignation" if resigned else None
        ranks = ranks_by(range(len(seats), 0, -1))
        result = Result(ranks, (0,) * len(seats), seats[-1].left or "rules")
        standings.rate(self.standings, replace(_TEMPLATE, seats=tuple(seats), result=result), BOTS)
        for name in best_first:
            if name in self.standings and not self.standings[name].provisional:
                self.established_after.setdefault(name, self.standings[name].rated_matches)

    def play(self, table: Sequence[str]) -> None:
        """Honestly: 400 points of strength are odds of ten to one, and one duel in twenty is given up at once."""
        finish = {name: self.chance.expovariate(10 ** ((self.strengths[name] - 1500) / 400)) for name in table}
        if len(table) == 2 and self.chance.random() < 0.05:
            self.finish(table, decisions=1, resigned=True)
        else:
            self.finish(sorted(table, key=finish.__getitem__))

    def mingle(self, people: Sequence[str], rounds: int, seats: int = 2, by_rating: bool = False) -> None:
        """Everybody plays once a round: with whoever comes, or with those of about their rating, as in the queue."""
        for _ in range(rounds):
            order = self.chance.sample(people, len(people))
            if by_rating:
                order.sort(key=lambda name: self.standings[name].skill.rating + self.chance.gauss(0, 100))
            for start in range(0, len(order) - seats + 1, seats):
                self.play(order[start : start + seats])

    def ring(self, accomplices: int) -> list[str]:
        """Each plays whole matches against up to twelve of the others, so that none looks like a throwaway."""
        ring = self.join(accomplices, strength=1500)
        for first, second in combinations(range(accomplices), 2):
            if min(second - first, accomplices - second + first) <= 6:
                self.finish(self.chance.sample([ring[first], ring[second]], 2))
        return ring

    def established(self, name: str) -> float | None:
        standing = self.standings[name]
        return None if standing.provisional else standing.rating


Scheme = Callable[[Society, str], Callable[[], None]]
"""Prepares, and gives what the farmer does for each further match."""


def guests_who_resign(society: Society, farmer: str) -> Callable[[], None]:
    return lambda: society.finish([farmer, *society.join()], decisions=0, resigned=True)


def guests_who_play_on(society: Society, farmer: str) -> Callable[[], None]:
    return lambda: society.finish([farmer, *society.join()])


def one_accomplice(society: Society, farmer: str) -> Callable[[], None]:
    accomplice = society.ring(3)[0]
    return lambda: society.finish([farmer, accomplice])


def a_ring_of(accomplices: int, seats: int = 2) -> Scheme:
    def scheme(society: Society, farmer: str) -> Callable[[], None]:
        turns = cycle(society.ring(accomplices))
        return lambda: society.finish([farmer, *society.chance.sample(list(islice(turns, seats - 1)), seats - 1)])

    return scheme


def the_bot(level: str) -> Scheme:
    return lambda society, farmer: lambda: society.finish([farmer, level])


def a_patient_ring_of(accomplices: int) -> Scheme:
    """It behaves as a real club would, in which the farmer wins four matches in five."""

    def scheme(society: Society, farmer: str) -> Callable[[], None]:
        turns, orders = cycle(society.ring(accomplices)), cycle([-1, 1, 1, 1, 1])
        return lambda: society.finish([farmer, next(turns)][:: next(orders)])

    return scheme


SCHEMES: dict[str, Scheme] = {
    "guests who resign at once": guests_who_resign,
    "guests who play to the end": guests_who_play_on,
    "one accomplice": one_accomplice,
    "a ring of 5": a_ring_of(5),
    "a ring of 30": a_ring_of(30),
    "a ring of 9, at tables of four": a_ring_of(9, seats=4),
    "the random bot": the_bot("random"),
    "the easy bot": the_bot("easy"),
}


def farm(society: Society, farmer: str, scheme: Scheme, matches: int) -> float | None:
    """The highest established rating that the farmer had at any moment."""
    once_more, reached = scheme(society, farmer), []
    for _ in range(matches):
        once_more()
        reached.append(society.established(farmer))
    return max(filter(None, reached), default=None)
