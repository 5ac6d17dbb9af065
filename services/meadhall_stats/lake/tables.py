"""The tables, and a file's worth of each. Columns and rows are the exports' own."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

from meadhall_stats.exports.columns import COLUMNS, Column
from meadhall_stats.exports.formats import FORMATS
from meadhall_stats.exports.rows import Batch, Export
from meadhall_stats.selection import Filters
from meadhall_stats.storage.database import Database

MATCHES_A_FILE = {"seats": 10_000, "matches": 50_000, "decisions": 500, "events": 500}
"""In the order of writing, names first. Each is a multiple of the smallest.

They decide the files' names, so changing one takes a new `manifest.FORMAT`: old and new files would overlap.
"""
_OF_ONE_EVENT = ("command", "position", "type", "data")


def columns_of(table: str) -> Sequence[Column]:
    """Without `game`, which is in the folder's name. pyarrow refuses to find it in both."""
    left_out = ("game", *_OF_ONE_EVENT) if table == "decisions" else ("game",)
    return [column for column in COLUMNS[_export_of(table)] if column.name not in left_out]


def parquet_of(database: Database, table: str, game: str, first: int, last: int) -> Iterator[bytes]:
    """Of the game's public matches with those numbers, a little at a time."""
    export, columns = _export_of(table), columns_of(table)
    batches: Iterable[Batch] = Export(export, Filters(), None, {game: first - 1}, {game: last}).batches(database)
    if table == "decisions":
        batches = filter(None, map(_actions_in, batches))
    kept = itemgetter(*map(COLUMNS[export].index, columns))
    return FORMATS["parquet"].write(columns, (list(map(kept, batch)) for batch in batches))


def _export_of(table: str) -> str:
    return "events" if table == "decisions" else table


def _actions_in(events: Batch) -> Batch:
    """One row of each version in which a seat acted."""
    names = [column.name for column in COLUMNS["events"]]
    command, position = names.index("command"), names.index("position")
    return [row for row in events if row[command] == "act" and not row[position]]
