"""Writes batches of rows as CSV, NDJSON or Parquet, holding only a little at a time."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec

from meadhall.csv_files import BYTE_ORDER_MARK, csv_lines
from meadhall.pacing import off_loop
from meadhall_stats.exports.columns import Column
from meadhall_stats.exports.rows import Batch

ROW_GROUP_BYTES = 8 * 1024 * 1024
"""Larger groups take more memory while they wait; smaller ones make a longer index, which is held to the end."""
_encoder = msgspec.json.Encoder()


def do_without_cloud_stores() -> None:
    """For this whole process. pyarrow would otherwise load their clients with its Parquet writer, at 11 MiB."""
    absent: Any = None
    for store in ("s3", "gcs", "azure"):
        sys.modules.setdefault(f"pyarrow._{store}fs", absent)


def _csv(columns: Sequence[Column], batches: Iterable[Batch]) -> Iterator[bytes]:
    yield BYTE_ORDER_MARK + csv_lines([[column.name for column in columns]])
    for batch in batches:
        yield off_loop(partial(csv_lines, batch))


def _ndjson(columns: Sequence[Column], batches: Iterable[Batch]) -> Iterator[bytes]:
    shape = msgspec.defstruct("Row", [column.name for column in columns])

    def lines(batch: Batch) -> bytes:
        return _encoder.encode_lines([shape(*row) for row in batch])

    for batch in batches:
        yield off_loop(partial(lines, batch))


def _parquet(columns: Sequence[Column], batches: Iterable[Batch]) -> Iterator[bytes]:
    file = off_loop(lambda: _ParquetFile(columns))
    for lines in _ndjson(columns, batches):
        if written := off_loop(partial(file.add, lines)):
            yield written
    yield off_loop(file.close)


class _ParquetFile:
    """Takes NDJSON: given Python's own lists, pyarrow would import pandas, which costs more memory than the export."""

    def __init__(self, columns: Sequence[Column]) -> None:
        os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # its own pool keeps what it has once used
        import pyarrow
        from pyarrow import json, parquet

        types = {
            "text": pyarrow.string(),
            "integer": pyarrow.int64(),
            "number": pyarrow.float64(),
            "boolean": pyarrow.bool_(),
            "time": pyarrow.timestamp("ms", tz="UTC"),
        }
        schema = pyarrow.schema([(name, types[kind]) for name, kind in columns])
        reading, parsing = json.ReadOptions(use_threads=False), json.ParseOptions(explicit_schema=schema)
        self._table: Callable[[bytes], Any] = lambda lines: json.read_json(
            pyarrow.BufferReader(lines), reading, parsing
        )
        self._joined, self._pool = pyarrow.concat_tables, pyarrow.default_memory_pool()
        self._waiting: list[Any] = []
        self._sink = _Sink()
        ranged = [name for name, kind in columns if kind == "time" or name in ("game", "number")]
        self._writer = parquet.ParquetWriter(self._sink, schema, compression="zstd", write_statistics=ranged)

    def add(self, lines: bytes) -> bytes:
        """Returns the part of the file that is now ready, if any."""
        self._waiting.append(self._table(lines))
        if sum(table.nbytes for table in self._waiting) < ROW_GROUP_BYTES:
            return b""
        self._write_row_group()
        return self._sink.drain()

    def _write_row_group(self) -> None:
        if self._waiting:
            self._writer.write_table(self._joined(self._waiting))
            self._waiting.clear()
            self._pool.release_unused()

    def close(self) -> bytes:
        self._write_row_group()
        self._writer.close()
        return self._sink.drain()


class _Sink:
    closed = False

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: bytes) -> None:
        self._parts.append(bytes(data))

    def drain(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


class Format(NamedTuple):
    media_type: str
    write: Callable[[Sequence[Column], Iterable[Batch]], Iterator[bytes]]


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", _csv),
    "ndjson": Format("application/x-ndjson", _ndjson),
    "parquet": Format("application/vnd.apache.parquet", _parquet),
}
