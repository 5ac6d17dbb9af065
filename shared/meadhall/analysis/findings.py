"""What the totals of each topic say."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from meadhall.analysis.estimates import DIGITS, NO_SUMS, Difference, Mean, Rate, Z, difference, mean, rate
from meadhall.analysis.spread import Spread, spread
from meadhall.analysis.totals import CERTAIN, Totals
from meadhall.engine.definition.figures import Figure
from meadhall.engine.definition.position import RESIGNATION, TIMEOUT
from meadhall.engine.log.clock import MINUTE_MS
from meadhall.text.phrases import render, say

_TURN_ORDER = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_SCORE = render(say("Score"))
_Label = Annotated[str, Meta(description="For people. The identifier itself, where the game has no words for it.")]


class Side(Struct, frozen=True):
    side: str
    wins: Rate
    rank: Mean
    score: Mean
    label: _Label = ""


class Sides(Struct, frozen=True):
    """`fair_share` is the win rate that all would have if none had an advantage. `seats` are named by number."""

    matches: int
    fair_share: float | None
    sides: list[Side]
    seats: list[Side]


class Pick(Struct, frozen=True):
    """`lift` is the win rate of the seats with this pick, less that of the seats that had the figure without it.

    `adjusted_lift` is the same after each seat's chance of winning by the ratings at its table has been taken off.
    """

    figure: str
    title: str
    pick: str
    picked: Rate
    wins: Rate
    wins_without: Rate
    lift: Difference
    label: _Label = ""
    adjusted_lift: Difference = Difference()


class Source(Struct, frozen=True):
    key: str
    title: str
    winners: Mean
    losers: Mean
    all: Mean


class Points(Struct, frozen=True):
    """`points` are where the score came from; `numbers` are the game's other counts."""

    score: Source
    points: list[Source]
    numbers: list[Source]


class Round(Struct, frozen=True):
    round: int
    winners: Mean
    losers: Mean


class Series(Struct, frozen=True):
    key: str
    title: str
    rounds: list[Round]


class Share(Struct, frozen=True):
    name: str
    share: Rate
    label: _Label = ""


class Leaving(Struct, frozen=True):
    """The matches that somebody left in this way, and at which steps the seats left."""

    matches: Rate
    steps: list[Share]


class Lengths(Struct, frozen=True):
    matches: int
    decisions: Spread
    minutes: Spread
    endings: list[Share]
    timeouts: Leaving
    resignations: Leaving


def sides(totals: Totals) -> Sides:
    matches, seats, winners = totals.get("all", {}).get("matches", (0, 0, 0))

    def listed(group: str) -> list[Side]:
        named = totals.get(group, {})
        return [
            Side(name, rate(named[name][0], named[name][1]), mean(named[name][1:7]), mean(named[name][7:]))
            for name in sorted(named, key=_side_order)
        ]

    return Sides(matches, round(winners / seats, DIGITS) if seats else None, listed("side"), listed("seat"))


def picks(totals: Totals, figures: Sequence[Figure]) -> list[Pick]:
    """In each figure, the surest advantage first."""
    found = []
    for figure, title in _titled(totals.get("all", {}), "picks", figures):
        all_seats, all_wins, *all_surplus = totals["all"][figure]
        of_figure = []
        for pick, (seats, wins, *surplus) in totals.get(f"pick:{figure}", {}).items():
            with_it, without = rate(wins, seats), rate(all_wins - wins, all_seats - seats)
            one = Pick(figure, title, pick, rate(seats, all_seats), with_it, without, difference(with_it, without))
            if surplus:
                rest = (whole - part for whole, part in zip(all_surplus, surplus, strict=True))
                adjusted = difference(_surplus(seats, *surplus), _surplus(all_seats - seats, *rest))
                one = replace(one, adjusted_lift=_within_a_whole(adjusted))
            of_figure.append(one)
        found += sorted(of_figure, key=lambda one: (-(one.wins.low or 0), one.pick))
    return found


def _within_a_whole(lift: Difference) -> Difference:
    """The margin of a few seats can reach past what any two win rates can differ by."""
    return Difference(*(None if one is None else max(-1.0, min(1.0, one)) for one in (lift.value, lift.low, lift.high)))


def points(totals: Totals, figures: Sequence[Figure]) -> Points:
    def source(group: str, key: str, title: str) -> Source:
        sums = totals.get(group, {}).get(key, NO_SUMS * 3)
        return Source(key, title, mean(sums[:6]), mean(sums[6:12]), mean(sums[12:]))

    def listed(kind: str) -> list[Source]:
        return [source(kind, key, title) for key, title in _titled(totals.get(kind, {}), kind, figures)]

    return Points(source("all", "score", _SCORE), listed("points"), listed("numbers"))


def series(totals: Totals, figures: Sequence[Figure]) -> list[Series]:
    def rounds(key: str) -> list[Round]:
        by_round = sorted((int(number), sums) for number, sums in totals[key].items())
        return [Round(number, mean(sums[:6]), mean(sums[6:])) for number, sums in by_round]

    return [Series(key, title, rounds(key)) for key, title in _titled(totals, "series", figures)]


def lengths(totals: Totals) -> Lengths:
    matches = sum(times for (times,) in totals.get("ending", {}).values())

    def spread_of(name: str, unit: int) -> Spread:
        counts = {int(value): times for value, (times,) in totals.get(name, {}).items()}
        return spread(totals.get("sums", {}).get(name, NO_SUMS), counts, unit)

    def leaving(reason: str) -> Leaving:
        (times,) = totals.get("left", {}).get(reason, (0,))
        return Leaving(rate(times, matches), shares_in(f"step:{reason}"))

    def shares_in(group: str) -> list[Share]:
        return shares({name: times for name, (times,) in totals.get(group, {}).items()})

    decisions, minutes = spread_of("decisions", 1), spread_of("duration_ms", MINUTE_MS)
    return Lengths(matches, decisions, minutes, shares_in("ending"), leaving(TIMEOUT), leaving(RESIGNATION))


def shares(counts: dict[str, int]) -> list[Share]:
    """The commonest first."""
    total = sum(counts.values())
    return [
        Share(name, rate(counts[name], total), name) for name in sorted(counts, key=lambda name: (-counts[name], name))
    ]


def _surplus(seats: int, total: int, squares: int) -> Mean:
    """The interval adds two even matches won and two lost, as Agresti and Coull do, or one upset would look certain."""
    if not seats:
        return Mean(0, None, None, None)
    value, centre = total / seats / CERTAIN, total / (seats + 4) / CERTAIN
    margin = Z * sqrt(((squares / CERTAIN**2 + 1) / (seats + 4) - centre**2) / (seats + 4))
    return Mean(seats, value, min(value, centre - margin), max(value, centre + margin))


def _titled(keys: Iterable[str], kind: str, figures: Sequence[Figure]) -> list[tuple[str, str]]:
    """In the game's order, followed by any that only an earlier release of it declared."""
    found = set(keys)
    titles = {figure.key: figure.title for figure in figures if figure.kind == kind and figure.key in found}
    return [*titles.items(), *((key, key) for key in sorted(found - set(titles)))]


def _side_order(name: str) -> tuple[int, str]:
    return _TURN_ORDER.index(name) if name in _TURN_ORDER else len(_TURN_ORDER), name
