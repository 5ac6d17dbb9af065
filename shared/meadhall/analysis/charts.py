"""Three kinds of chart: estimates with intervals, lines with bands, and histograms."""

from collections.abc import Mapping, Sequence
from math import ceil
from statistics import median
from typing import NamedTuple, Protocol

from meadhall.analysis.notation import IN_ENGLISH, Notation
from meadhall.analysis.spread import Bin, Spread
from meadhall.analysis.svg import MARGIN, WIDTH, Canvas, Scale, Wording, number, percent, safe, text_width, wrapped
from meadhall.text.phrases import Phrase, say, say_count, sentences

PLOT_HEIGHT = 230
WIDEST_LABEL = 250
MOST_LABEL_LINES = 4
_AMOUNTS = {
    "decisions": say_count("{amount} decision", "{amount} decisions"),
    "minutes": say_count("{amount} minute", "{amount} minutes"),
    "seconds": say_count("{amount} second", "{amount} seconds"),
    "matches": say_count("{amount} match", "{amount} matches"),
    "tickets": say_count("{amount} ticket", "{amount} tickets"),
    "players": say_count("{amount} player", "{amount} players"),
}
_AXES = {"decisions": say("Decisions"), "minutes": say("Minutes"), "seconds": say("Seconds")}


class Estimate(Protocol):
    @property
    def value(self) -> float | None: ...
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...


class Reading(NamedTuple):
    value: float
    low: float | None = None
    high: float | None = None


class Row(NamedTuple):
    """One estimate for each name in the legend. A row with none is a heading."""

    label: str
    estimates: Sequence[Estimate] = ()
    counts: Sequence[int] = ()
    reference: float | None = None


def interval_chart(
    title: str,
    note: str,
    rows: Sequence[Row],
    wording: Wording = percent,
    legend: Sequence[str] = (),
    notation: Notation = IN_ENGLISH,
) -> str:
    canvas = Canvas(title, note, legend, notation)
    values = [value for row in rows for estimate in row.estimates for value in _extent(estimate)]
    if not values:
        return canvas.empty()
    values += [row.reference for row in rows if row.reference is not None] + [0] * (wording is percent)
    label_width = min(WIDEST_LABEL, max(text_width(row.label) for row in rows if row.estimates))
    counts_width = max((text_width(f"n = {notation.count(count)}") for row in rows for count in row.counts), default=0)
    figures_end = WIDTH - MARGIN - counts_width - 12
    scale = Scale.fitted(values, MARGIN + label_width + 20, figures_end - 68)
    y = canvas.top
    for row in rows:
        lines = wrapped(row.label, label_width if row.estimates else WIDTH - 4 * MARGIN, MOST_LABEL_LINES)
        height = 15 * max(len(row.estimates), len(lines)) + (9 if row.estimates else 13)
        for place, line in enumerate(lines):
            if row.estimates:
                canvas.text(scale.start - 16, _level(y, height, place, len(lines)) + 4, line, anchor="end")
            else:
                canvas.text(MARGIN, y + 19 + 15 * place, line, "group")
        if row.estimates:
            _draw_row(canvas, scale, row, y, height)
        for place, estimate in enumerate(row.estimates):
            shown = "–" if estimate.value is None else notation.figure(wording(estimate.value))
            canvas.text(figures_end, _level(y, height, place, len(row.estimates)) + 4, shown, anchor="end")
        for place, count in enumerate(row.counts):
            level = _level(y, height, place, len(row.estimates))
            canvas.text(WIDTH - MARGIN, level + 4, f"n = {notation.count(count)}", "faint", "end")
        y += height
    for tick in scale.ticks:
        canvas.text(scale(tick), y + 16, notation.figure(wording(tick)), "faint", "middle")
    return canvas.finish(y + 30)


def line_chart(
    title: str,
    note: str,
    lines: Mapping[str, Sequence[tuple[int, Estimate]]],
    x_wording: Wording | None = None,
    from_zero: bool = False,
    notation: Notation = IN_ENGLISH,
) -> str:
    """Points stand at whole numbers, such as rounds or days."""
    canvas = Canvas(title, note, list(lines) if len(lines) > 1 else (), notation)
    x_wording = x_wording or (lambda x: notation.figure(number(x)))
    points = [point for line in lines.values() for point in line if point[1].value is not None]
    if not points:
        return canvas.empty()
    centres = [estimate.value or 0 for _, estimate in points]
    # The interval of a round that two matches reached would dwarf all else, so bands may run off the chart.
    slack = max(max(centres) - min(centres), median(max(_extent(one)) - min(_extent(one)) for _, one in points))
    values = [
        one
        for _, estimate in points
        for one in _extent(estimate)
        if min(centres) - slack <= one <= max(centres) + slack
    ]
    y = _value_axis(canvas, values + [0] * from_zero, whole=from_zero)
    first, last = min(x for x, _ in points), max(x for x, _ in points)
    x = Scale(first, last, 76, WIDTH - 48)
    room = (x.end - x.start) // (text_width(x_wording(last)) + 30)
    for tick in range(first, last + 1, max(1, ceil((last - first) / room))):
        canvas.text(x(tick), y.start + 18, x_wording(tick), "faint", "middle")
    for colour, line in enumerate(lines.values()):
        band = [(at, one.low, one.high) for at, one in line if one.low is not None and one.high is not None]
        outline = [(x(at), y(low)) for at, low, _ in band] + [(x(at), y(high)) for at, _, high in reversed(band)]
        centre = [(at, one.value) for at, one in line if one.value is not None]
        canvas.add(f'<polygon class="band c{colour}" points="{_points(outline)}"/>')
        canvas.add(
            f'<polyline class="line c{colour}" points="{_points([(x(at), y(value)) for at, value in centre])}"/>'
        )
        for at, value in centre if len(centre) <= 40 else ():
            hint = say("{place}: {value}", place=x_wording(at), value=notation.figure(number(value)))
            canvas.dot(x(at), y(value), colour, notation.words(hint), radius=3)
    return canvas.finish(y.start + 32)


def histogram(title: str, spread: Spread, unit: str, counted: str = "matches", notation: Notation = IN_ENGLISH) -> str:
    if spread.median is None or spread.p90 is None:
        return Canvas(title, "", notation=notation).empty()
    note = say(
        "{counted}. The median is {median}; nine in ten are within {most}.",
        counted=amount_of(spread.mean.count, counted, notation),
        median=amount_of(spread.median, unit, notation),
        most=notation.figure(number(spread.p90)),
    )
    canvas, bins = Canvas(title, notation.words(note), notation=notation), spread.histogram
    y = _value_axis(canvas, [0, *(one.count for one in bins)], whole=True)
    x = Scale(0, max(len(bins), 4), 76, WIDTH - 32)
    every = ceil((text_width(number(bins[-1].start)) + 12) / (x(1) - x(0)))
    for place, one in enumerate(bins):
        reach, top = notation.words(_reach_of(one, unit, notation)), y(one.count)
        box = f'x="{x(place) + 1:g}" y="{top:g}" width="{x(1) - x(0) - 2:.1f}" height="{y.start - top:.1f}"'
        canvas.add(f'<rect class="solid c0" {box}><title>{safe(reach)}</title></rect>')
    edges = [notation.figure(number(one.start)) for one in bins]
    # Translators: it ends the axis of a histogram whose last bar has no upper limit.
    edges.append(notation.words(say("more")) if bins[-1].end is None else notation.figure(number(bins[-1].end)))
    for place in range(0, len(edges), every):
        canvas.text(x(place), y.start + 18, edges[place], "faint", "middle")
    axis = notation.words(_AXES[unit]) if unit in _AXES else unit.capitalize()
    canvas.text(WIDTH / 2, y.start + 38, axis, "faint", "middle")
    return canvas.finish(y.start + 52)


def amount_of(value: float, unit: str, notation: Notation) -> Phrase:
    """A number with its unit. One that no catalogue knows stays as it is."""
    english = number(value)
    amount, rounded = notation.figure(english), float(english.replace(",", ""))
    if unit not in _AMOUNTS:
        return sentences([amount, unit])
    return _AMOUNTS[unit].filled(amount=amount, count=int(rounded) if rounded.is_integer() else rounded)


def _reach_of(one: Bin, unit: str, notation: Notation) -> Phrase:
    """What a bar of a histogram says when it is pointed at."""
    count = notation.count(one.count)
    if one.end is None:
        return say("{start} or more: {count}", start=amount_of(one.start, unit, notation), count=count)
    start, end = notation.figure(number(one.start)), amount_of(one.end, unit, notation)
    return say("{start} up to {end}: {count}", start=start, end=end, count=count)


def _level(top: float, height: float, place: int, among: int) -> float:
    """The middle of one of several lines, which together are centred in a row."""
    return top + height / 2 + 15 * (place - (among - 1) / 2)


def _draw_row(canvas: Canvas, scale: Scale, row: Row, y: float, height: float) -> None:
    for tick in scale.ticks:
        canvas.line(scale(tick), y, scale(tick), y + height, "grid")
    if row.reference is not None:
        canvas.line(scale(row.reference), y, scale(row.reference), y + height, "mark")
    for place, estimate in enumerate(row.estimates):
        level = _level(y, height, place, len(row.estimates))
        if estimate.low is not None and estimate.high is not None:
            canvas.line(scale(estimate.low), level, scale(estimate.high), level, f"line c{place}")
        if estimate.value is not None:
            canvas.dot(scale(estimate.value), level, place, row.label)


def _value_axis(canvas: Canvas, values: Sequence[float], whole: bool) -> Scale:
    scale = Scale.fitted(values, canvas.top + 6 + PLOT_HEIGHT, canvas.top + 6, whole)
    for tick in scale.ticks:
        canvas.line(70, scale(tick), WIDTH - MARGIN, scale(tick), "grid")
        canvas.text(64, scale(tick) + 4, canvas.notation.figure(number(tick)), "faint", "end")
    return scale


def _extent(estimate: Estimate) -> list[float]:
    return [value for value in (estimate.value, estimate.low, estimate.high) if value is not None]


def _points(places: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in places)
