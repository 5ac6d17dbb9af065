"""The rows of the view `decisions`, which has no export. What is the same for a whole seat is left to `seats`."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from sqlalchemy import Boolean, Connection, column, select, table

from meadhall.moments import rfc3339
from meadhall_stats.exports.columns import Column
from meadhall_stats.exports.rows import Batch
from meadhall_stats.storage.database import Database

COLUMNS = (
    Column("match_id", "text"),
    Column("game", "text"),
    Column("number", "integer"),
    Column("version", "integer"),
    Column("at", "time"),
    Column("seat", "integer"),
    Column("action", "text"),
    Column("undone", "boolean"),
    Column("round", "integer"),
    Column("step", "text"),
    Column("type", "text"),
    Column("choice", "text"),
    Column("by_person", "boolean"),
    Column("thinking_s", "number"),
)
MATCHES_AT_ONCE = 4
_VIEW = table("decisions", *(column(name, Boolean if kind == "boolean" else None) for name, kind in COLUMNS))


def batches(database: Database, game: str, first: int, last: int) -> Iterator[Batch]:
    for start in range(first, last + 1, MATCHES_AT_ONCE):
        if rows := database.read(partial(_read, game=game, first=start, last=min(last, start + MATCHES_AT_ONCE - 1))):
            yield rows


def _read(connection: Connection, game: str, first: int, last: int) -> Batch:
    # A list and not a range, which PostgreSQL would not pass on to the tables that the view joins.
    query = select(_VIEW).where(_VIEW.c.game == game, _VIEW.c.number.in_(range(first, last + 1)))
    return [
        [rfc3339(round(value.timestamp() * 1000)) if isinstance(value, datetime) else value for value in row]
        for row in connection.execute(query.order_by(_VIEW.c.number, _VIEW.c.version))
    ]
