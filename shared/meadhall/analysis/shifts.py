"""What differs between two sets of matches."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from meadhall.analysis import findings
from meadhall.analysis.estimates import NO_SUMS, Difference, Mean, Rate, difference, mean, p_value, rate
from meadhall.analysis.totals import Totals
from meadhall.engine.definition.figures import Figure
from meadhall.text.phrases import render, say

COMPARED_TOPICS = ("sides", "lengths", "picks", "points")
FALSE_DISCOVERIES = 0.05

Measure: TypeAlias = Literal["side_wins", "length", "ending", "leaving", "points", "numbers", "picked", "pick_wins"]
_Key: TypeAlias = tuple[Measure, str, str]


class Shift(Struct, frozen=True):
    """`before` and `after` are both rates or both means. `clear` allows for how many figures were compared."""

    measure: Measure
    key: str
    title: str
    unit: Literal["rate", "mean"]
    before: Mean
    after: Mean
    difference: Difference
    clear: bool


def shifts(before: Mapping[str, Totals], after: Mapping[str, Totals], figures: Sequence[Figure]) -> list[Shift]:
    """Both are totals by topic."""
    old, new = dict(_measures(before, figures)), dict(_measures(after, figures))
    pairs = {
        key: (old.get(key) or _absent(key, before, new[key]), new.get(key) or _absent(key, after, old[key]))
        for key in old | new
    }
    matches = min(findings.sides(totals["sides"]).matches for totals in (before, after))
    p_values = {key: p for key, pair in pairs.items() if (p := p_value(*pair, matches)) is not None}
    limit = _p_limit(list(p_values.values()))
    return [
        Shift(
            *key,
            unit="rate" if isinstance(first, Rate) else "mean",
            before=_as_mean(first),
            after=_as_mean(second),
            difference=difference(second, first),
            clear=key in p_values and p_values[key] <= limit,
        )
        for key, (first, second) in pairs.items()
    ]


def _measures(totals: Mapping[str, Totals], figures: Sequence[Figure]) -> Iterator[tuple[_Key, Rate | Mean]]:
    for side in findings.sides(totals["sides"]).sides:
        yield ("side_wins", side.side, side.side), side.wins
    lengths = findings.lengths(totals["lengths"])
    yield ("length", "decisions", render(say("Decisions"))), lengths.decisions.mean
    for ending in lengths.endings:
        yield ("ending", ending.name, ending.name), ending.share
    if lengths.minutes.mean.count:
        yield ("length", "minutes", render(say("Minutes"))), lengths.minutes.mean
        yield ("leaving", "timeout", render(say("Somebody ran out of time"))), lengths.timeouts.matches
        yield ("leaving", "resignation", render(say("Somebody resigned"))), lengths.resignations.matches
    points = findings.points(totals["points"], figures)
    for source in (points.score, *points.points):
        yield ("points", source.key, source.title), source.all
    for source in points.numbers:
        yield ("numbers", source.key, source.title), source.all
    for pick in findings.picks(totals["picks"], figures):
        key, title = f"{pick.figure}:{pick.pick}", f"{pick.title}: {pick.pick}"
        yield ("picked", key, title), pick.picked
        yield ("pick_wins", key, title), pick.wins


def _absent(key: _Key, totals: Mapping[str, Totals], like: Rate | Mean) -> Rate | Mean:
    """An ending or a pick that never came up has a rate of zero. Anything else is unknown."""
    measure, name, _ = key
    if measure == "ending":
        return rate(0, findings.sides(totals["sides"]).matches)
    if measure == "picked":
        return rate(0, totals["picks"].get("all", {}).get(name.partition(":")[0], (0,))[0])
    return rate(0, 0) if isinstance(like, Rate) else mean(NO_SUMS)


def _as_mean(figure: Rate | Mean) -> Mean:
    return Mean(figure.total, figure.value, figure.low, figure.high) if isinstance(figure, Rate) else figure


def _p_limit(p_values: list[float]) -> float:
    """Benjamini and Hochberg's limit. Of hundreds of figures, a plain 5% test would flag a dozen by chance."""
    limits = (FALSE_DISCOVERIES * place / len(p_values) for place in range(1, len(p_values) + 1))
    return max((p for p, limit in zip(sorted(p_values), limits, strict=True) if p <= limit), default=-1.0)
