"""A sheet holds the cells of many rows, such as matches, so that those of any choice of rows are quickly added up.

Cells of one width are a section, ordered by key and stored column by column in the narrowest type. A column that is
constant, or the product of two others, as the sums of squares of a single match are, is stored as that fact alone.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations_with_replacement, count
from typing import Any, TypeAlias

import msgspec
import numpy
from msgspec import Struct
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[Any]
Mask: TypeAlias = NDArray[numpy.bool_]

_TYPES = ("<i1", "<i2", "<i4", "<i8")
_TOO_LARGE = 2**63


class _Column(Struct, array_like=True):
    kind: str
    """One of `_TYPES`, or `json` for larger numbers, `constant` or `product`."""
    data: memoryview
    operands: tuple[int, ...]
    """The constant, or the places of the factors."""
    bits: int
    """No value needs more, without its sign."""


class _Section(Struct, array_like=True):
    keys: list[str]
    starts: memoryview
    rows: memoryview
    columns: list[_Column]

    def values(self, chosen: Numbers) -> Numbers:
        """By column. Python's own numbers if a sum could overflow, as a month's squared milliseconds do."""
        may_overflow = max(column.bits for column in self.columns) + len(chosen).bit_length() > 63
        found = numpy.empty((len(self.columns), len(chosen)), object if may_overflow else numpy.int64)
        for values, column in zip(found, self.columns, strict=True):
            if column.kind == "constant":
                values.fill(column.operands[0])
            elif column.kind == "product":
                numpy.multiply(found[column.operands[0]], found[column.operands[1]], values)
            elif column.kind == "json":
                values[:] = numpy.array(msgspec.json.decode(column.data), object)[chosen]
            else:
                values[:] = numpy.frombuffer(column.data, column.kind).take(chosen)
        return found

    def cells_in(self, wanted: Mask) -> Numbers:
        return wanted.take(numpy.frombuffer(self.rows, "<u2")).nonzero()[0]


_decode = msgspec.msgpack.Decoder(list[_Section]).decode


class Packer:
    def __init__(self) -> None:
        self._by_width: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))

    def add(self, row: int, key: str, sums: Sequence[int]) -> None:
        """There are fewer than 65,536 rows."""
        self._by_width[len(sums)][key] += (row, *sums)

    def sheet(self) -> bytes:
        return msgspec.msgpack.encode([_section(by_key, width) for width, by_key in self._by_width.items()])


def unpack(sheet: bytes, wanted: Mask) -> list[Numbers]:
    """The columns of the wanted rows' cells, in a sheet that has one key."""
    return [column for section in _decode(sheet) for column in section.values(section.cells_in(wanted))]


class Adder:
    """Adds up sheets by key."""

    def __init__(self) -> None:
        self._places: dict[int, dict[str, int]] = defaultdict(lambda: defaultdict(count().__next__))
        self._parts: dict[int, list[tuple[Numbers, Numbers]]] = defaultdict(list)

    def add(self, sheet: bytes, wanted: Mask) -> None:
        for section in _decode(sheet):
            if not len(chosen := section.cells_in(wanted)):
                continue
            width, bounds = len(section.columns), chosen.searchsorted(numpy.frombuffer(section.starts, "<i4"))
            present = (bounds[:-1] < bounds[1:]).nonzero()[0]
            starts, known = bounds[present], self._places[width]
            sums = numpy.add.reduceat(section.values(chosen), starts, axis=1)
            places = numpy.fromiter(map(known.__getitem__, section.keys), numpy.intp)
            self._parts[width].append((places[present], sums))

    def sums(self) -> Iterator[tuple[str, Sequence[int]]]:
        for width, parts in self._parts.items():
            places, sums = (numpy.concatenate(part, axis=-1) for part in zip(*parts, strict=True))
            if int(abs(sums).max()) * len(parts) >= _TOO_LARGE:
                sums = sums.astype(object)
            keys = list(self._places[width])
            added = numpy.zeros((width, len(keys)), sums.dtype)
            for total, column in zip(added, sums, strict=True):
                numpy.add.at(total, places, column)
            yield from ((keys[place], added[:, place].tolist()) for place in numpy.bincount(places).nonzero()[0])


def _section(by_key: dict[str, list[int]], width: int) -> _Section:
    flat = list(chain.from_iterable(by_key.values()))
    try:
        cells = numpy.array(flat, numpy.int64)
    except OverflowError:
        cells = numpy.array(flat, object)
    rows, *columns = cells.reshape(-1, 1 + width).T
    starts = numpy.cumsum([0, *map(len, by_key.values())]) // (1 + width)
    packed: list[_Column] = []
    for values in columns:
        packed.append(_column(values, columns, packed))
    return _Section(list(by_key), _bytes(starts, "<i4"), _bytes(rows, "<u2"), packed)


def _column(values: Numbers, columns: Sequence[Numbers], earlier: Sequence[_Column]) -> _Column:
    least, most, nothing = int(values.min()), int(values.max()), memoryview(b"")
    bits = max(-least, most).bit_length()
    if least == most and bits < 64:
        return _Column("constant", nothing, (most,), bits)
    for first, second in combinations_with_replacement(range(len(earlier)), 2):
        cannot_overflow = values.dtype == object or earlier[first].bits + earlier[second].bits < 64
        if cannot_overflow and numpy.array_equal(columns[first] * columns[second], values):
            return _Column("product", nothing, (first, second), max(bits, earlier[first].bits, earlier[second].bits))
    for kind in _TYPES:
        if bits < 8 * numpy.dtype(kind).itemsize:
            return _Column(kind, _bytes(values, kind), (), bits)
    return _Column("json", memoryview(msgspec.json.encode(values.tolist())), (), bits)


def _bytes(values: Numbers, kind: str) -> memoryview:
    return memoryview(values.astype(kind).tobytes())
