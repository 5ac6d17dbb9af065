"""The tables, and a file's worth of each. But for decisions, columns and rows are the exports' own."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from meadhall_stats.exports.columns import COLUMNS, Column
from meadhall_stats.exports.formats import FORMATS
from meadhall_stats.exports.rows import Export
from meadhall_stats.lake import decisions
from meadhall_stats.selection import Filters
from meadhall_stats.storage.database import Database

MATCHES_A_FILE = {"seats": 10_000, "matches": 50_000, "decisions": 500, "events": 500}
"""In the order of writing, names first. Each is a multiple of the smallest.

They decide the files' names, so changing one takes a new `manifest.FORMAT`: old and new files would overlap.
"""


def columns_of(table: str) -> Sequence[Column]:
    """Without `game`, which is in the folder's name. pyarrow refuses to find it in both."""
    return [column for column in _all_columns(table) if column.name != "game"]


def parquet_of(database: Database, table: str, game: str, first: int, last: int) -> Iterator[bytes]:
    """Of the game's public matches with those numbers, a little at a time."""
    if table == "decisions":
        batches = decisions.batches(database, game, first, last)
    else:
        batches = Export(table, Filters(), None, {game: first - 1}, {game: last}).batches(database)
    kept = itemgetter(*map(_all_columns(table).index, columns_of(table)))
    return FORMATS["parquet"].write(columns_of(table), (list(map(kept, batch)) for batch in batches))


def _all_columns(table: str) -> Sequence[Column]:
    return decisions.COLUMNS if table == "decisions" else COLUMNS[table]
