"""What matches add up to. Totals hold whole numbers alone, so any grouping or order gives the same figures."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from meadhall.analysis.estimates import sums_of
from meadhall.analysis.spread import coarse
from meadhall.engine.definition.figures import SeatFigures

MOST_ROUNDS = 60
CERTAIN = 10_000
"""The unit of a chance of winning."""

Totals: TypeAlias = dict[str, dict[str, Sequence[int]]]
"""Sums by group and name. The statistics service stores them, so a change of their shape needs a rebuild."""
Cell: TypeAlias = tuple[str, str, Sequence[int]]
_Waiting: TypeAlias = dict[str, dict[str, list[Sequence[int]]]]
_AT_ONCE = 64
"""Adding many sums at once is quickest; this bounds the memory."""


class Decision(Struct, frozen=True, array_like=True, gc=False):
    version: int
    at: int
    round: int
    step: str
    undone: bool
    type: str
    choice: str | None
    """The action's first field that holds text, in alphabetical order: mostly the card, figure or place."""
    by_person: bool
    thinking_ms: int


class SeatOutcome(Struct, frozen=True):
    rank: int
    score: int
    figures: SeatFigures
    left: str | None = None
    left_at_step: str | None = None
    win_chance: int | None = None
    """What the ratings at the table gave it, out of `CERTAIN`."""
    left_in_round: int | None = None
    moves: Sequence[Decision] = ()
    is_counted: bool = True
    """False for the rivals of a player who is asked about."""

    @property
    def won(self) -> bool:
        return self.rank == 1


class Outcome(Struct, frozen=True):
    reason: str
    decisions: int
    duration_ms: int | None
    """None in a simulation."""
    seats: Sequence[SeatOutcome]

    @property
    def counted(self) -> list[SeatOutcome]:
        return [seat for seat in self.seats if seat.is_counted]


def totals_of(topic: str, outcomes: Iterable[Outcome]) -> Totals:
    return _added(cell for outcome in outcomes for cell in TOPICS[topic](outcome))


def merged(parts: Iterable[Totals]) -> Totals:
    found: _Waiting = defaultdict(lambda: defaultdict(list))
    for count, part in enumerate(parts, start=1):
        for group, named in part.items():
            waiting = found[group]
            for name, sums in named.items():
                waiting[name].append(sums)
        if count % _AT_ONCE == 0:
            _add_up(found)
    return _add_up(found)


def _added(cells: Iterable[Cell]) -> Totals:
    found: _Waiting = defaultdict(lambda: defaultdict(list))
    for group, name, sums in cells:
        waiting = found[group][name]
        waiting.append(sums)
        if len(waiting) > _AT_ONCE:
            waiting[:] = [_column_sums(waiting)]
    return _add_up(found)


def _add_up(found: _Waiting) -> Totals:
    for named in found.values():
        for waiting in named.values():
            waiting[:] = [_column_sums(waiting)]
    return {group: {name: sums for name, (sums,) in named.items()} for group, named in found.items() if named}


def _column_sums(rows: list[Sequence[int]]) -> Sequence[int]:
    return rows[0] if len(rows) == 1 else tuple(map(sum, zip(*rows, strict=True)))


def _sides(outcome: Outcome) -> Iterator[Cell]:
    """Wins, then the sums of ranks, then those of scores."""
    yield "all", "matches", (1, len(outcome.seats), sum(seat.won for seat in outcome.seats))
    for number, seat in enumerate(outcome.seats):
        if seat.is_counted:
            sums = (int(seat.won), *sums_of([seat.rank]), *sums_of([seat.score]))
            yield "side", seat.figures.side, sums
            yield "seat", str(number), sums


def _lengths(outcome: Outcome) -> Iterator[Cell]:
    yield "ending", outcome.reason, (1,)
    for name, value in (("decisions", outcome.decisions), ("duration_ms", outcome.duration_ms)):
        if value is not None:
            yield "sums", name, sums_of([value])
            yield name, str(coarse(value)), (1,)
    for reason in {seat.left for seat in outcome.counted if seat.left}:
        yield "left", reason, (1,)
    for seat in outcome.counted:
        if seat.left:
            yield f"step:{seat.left}", seat.left_at_step or "", (1,)


def _picks(outcome: Outcome) -> Iterator[Cell]:
    """Seats and their wins."""
    for seat in outcome.counted:
        yield from _pick_cells(seat, (1, int(seat.won)))


def _rated_picks(outcome: Outcome) -> Iterator[Cell]:
    """Seats, their wins, their wins beyond what ratings foretold, and the squares of those."""
    for seat in outcome.counted:
        if seat.win_chance is not None:
            surplus = CERTAIN * seat.won - seat.win_chance
            yield from _pick_cells(seat, (1, int(seat.won), surplus, surplus * surplus))


def _pick_cells(seat: SeatOutcome, sums: Sequence[int]) -> Iterator[Cell]:
    for figure, picked in seat.figures.picks.items():
        yield "all", figure, sums
        group = f"pick:{figure}"
        for pick in set(picked):
            yield group, pick, sums


def _points(outcome: Outcome) -> Iterator[Cell]:
    """The sums of the winners, of the losers, and of both."""
    values: dict[tuple[str, str], tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for seat in outcome.counted:
        lost = not seat.won
        values["all", "score"][lost].append(seat.score)
        for kind, named in (("points", seat.figures.points), ("numbers", seat.figures.numbers)):
            for key, value in named.items():
                values[kind, key][lost].append(value)
    for (kind, key), (winners, losers) in values.items():
        yield kind, key, sums_of(winners) + sums_of(losers) + sums_of(winners + losers)


def _series(outcome: Outcome) -> Iterator[Cell]:
    """For each round, the sums of the winners and of the losers."""
    values: dict[tuple[str, int], tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for seat in outcome.counted:
        lost = not seat.won
        for key, series in seat.figures.series.items():
            for number, value in enumerate(series[:MOST_ROUNDS], start=1):
                values[key, number][lost].append(value)
    for (key, number), (winners, losers) in values.items():
        yield key, str(number), sums_of(winners) + sums_of(losers)


TOPICS: dict[str, Callable[[Outcome], Iterator[Cell]]] = {
    "sides": _sides,
    "lengths": _lengths,
    "picks": _picks,
    "rated_picks": _rated_picks,
    "points": _points,
    "series": _series,
}
