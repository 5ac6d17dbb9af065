"""How a length or a wait is spread, from counts of values cut to two significant digits."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil, floor

from msgspec import Struct

from meadhall.analysis.estimates import DIGITS, Mean, mean

MOST_BINS = 20


class Bin(Struct, frozen=True):
    """The values from `start` up to `end`. The last bin may have no end."""

    start: float
    end: float | None
    count: int


class Spread(Struct, frozen=True):
    """Percentiles are good to two significant digits, and estimated beyond those."""

    mean: Mean
    p10: float | None
    median: float | None
    p90: float | None
    histogram: list[Bin]


def coarse(value: int) -> int:
    return value - value % _step(value)


def spread(sums: Sequence[int], counts: Mapping[int, int], unit: int = 1) -> Spread:
    if not counts:
        return Spread(mean(sums), None, None, None, [])
    cut = _share_cut(counts, total=sums[2])
    p10, median, p90 = (round(_percentile(counts, share, cut) / unit, DIGITS) for share in (0.1, 0.5, 0.9))
    return Spread(mean(sums, unit), p10, median, p90, _histogram(counts, unit))


def _step(value: int) -> int:
    """From one coarse value to the next."""
    step: int = 10 ** max(0, len(str(value)) - 2)
    return step


def _share_cut(counts: Mapping[int, int], total: int) -> float:
    """Of all that `coarse` could have cut from these values, how much it did. Their exact total tells."""
    most = sum((_step(value) - 1) * times for value, times in counts.items())
    cut = total - sum(value * times for value, times in counts.items())
    return min(1.0, max(0.0, cut / most)) if most else 0.0


def _percentile(counts: Mapping[int, int], share: float, cut: float) -> float:
    """Between two values it lies in proportion, as with SQL's `percentile_cont`."""
    place = round(share * (sum(counts.values()) - 1), 6)
    below, above = _nth(counts, floor(place) + 1, cut), _nth(counts, ceil(place) + 1, cut)
    return below + (above - below) * (place - floor(place))


def _nth(counts: Mapping[int, int], wanted: int, cut: float = 0.0) -> int:
    """Counted from 1, the least first. What was `cut` is given back, spread evenly among equal coarse values."""
    for value in sorted(counts):
        if wanted <= counts[value]:
            break
        wanted -= counts[value]
    off_centre = (2 * wanted - 1) / counts[value] - 1
    return value + round((_step(value) - 1) * (cut + off_centre * min(cut, 1 - cut)))


def _histogram(counts: Mapping[int, int], unit: int) -> list[Bin]:
    """Bins of one round width. The slowest few share the last bin, so that one outlier does not flatten the rest."""
    top = _nth(counts, ceil(round(0.98 * sum(counts.values()), 6)))
    widths = (step * 10**power * unit / 100 for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if width >= 1 and top < width * MOST_BINS)
    beyond = int(top // width) + 1
    bins = Counter[int]()
    for value, times in counts.items():
        bins[min(int(value // width), beyond)] += times
    return [
        Bin(place * width / unit, None if place == beyond else (place + 1) * width / unit, bins[place])
        for place in range(min(bins), max(bins) + 1)
    ]
