"""Reads an export's rows. Each batch is a transaction of its own, so that a slow reader holds no connection."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any, TypeAlias

import msgspec
from msgspec import Raw, Struct
from sqlalchemy import Boolean, Connection, column, select, table

from meadhall.moments import rfc3339
from meadhall.pacing import off_loop
from meadhall_stats.exports.columns import COLUMNS
from meadhall_stats.exports.cursor import Cursor
from meadhall_stats.selection import Filters, select_matches
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.schema import archive, match_facts, seat_facts

Batch: TypeAlias = Sequence[Sequence[Any]]
"""Rows of plain values, with times as RFC 3339."""

MATCHES_AT_ONCE = {"matches": 1000, "seats": 200, "events": 1}


@dataclass(frozen=True)
class Export:
    name: str
    filters: Filters
    player: str | None
    after: Cursor
    through: Cursor

    def batches(self, database: Database) -> Iterator[Batch]:
        """Game by game, in the order of archiving."""
        for game in sorted(self.through):
            done = self.after.get(game, 0)
            while done < self.through[game]:
                done, rows = database.read(partial(self._read, game=game, after=done))
                if rows:
                    yield off_loop(partial(_event_rows if self.name == "events" else self._plain, rows))

    def _read(self, connection: Connection, game: str, after: int) -> tuple[int, Batch]:
        numbers = self._numbers(connection, game, after)
        if not numbers:
            return self.through[game], []
        if self.name == "events":
            wanted = select(*archive.c["match_id", "game", "number", "record"]).order_by(archive.c.number)
            return numbers[-1], connection.execute(
                wanted.where(archive.c.game == game, archive.c.number.in_(numbers))
            ).all()
        of_view = [one for one in COLUMNS[self.name] if one.name != "metadata"]
        view = table(self.name, *(column(name, Boolean if kind == "boolean" else None) for name, kind in of_view))
        metadata = select(archive.c.metadata).where(archive.c.match_id == view.c.match_id).scalar_subquery()
        columns = (view.c.get(one.name, metadata) for one in COLUMNS[self.name])
        query = select(*columns).where(view.c.game == game, view.c.number.in_(numbers))
        order = (view.c.number, view.c.seat) if self.name == "seats" else (view.c.number,)
        return numbers[-1], connection.execute(query.order_by(*order)).all()

    def _numbers(self, connection: Connection, game: str, after: int) -> Sequence[int]:
        selection = select_matches(connection, replace(self.filters, game=game))
        facts = seat_facts if self.player else match_facts
        query = select(facts.c.number).where(
            selection.holds(facts), facts.c.number.between(after + 1, self.through[game])
        )
        if self.player:
            query = query.where(seat_facts.c.player == self.player)
        return connection.scalars(query.order_by(facts.c.number).limit(MATCHES_AT_ONCE[self.name])).all()

    def _plain(self, rows: Batch) -> Batch:
        times = [place for place, (_, kind) in enumerate(COLUMNS[self.name]) if kind == "time"]
        plain = [list(row) for row in rows]
        for row in plain:
            for place in times:
                if isinstance(row[place], datetime):
                    row[place] = rfc3339(round(row[place].timestamp() * 1000))
        return plain


class _Origin(Struct):
    inherited: int


class _Command(Struct):
    type: str
    origin: _Origin | None = None
    seat: int | None = None
    action: Raw = Raw()


class _Entry(Struct):
    version: int
    at: int
    command: _Command
    events: list[dict[str, Any]]
    undoes: int | None = None


class _Record(Struct):
    entries: list[_Entry]


_decode_record = msgspec.json.Decoder(_Record).decode


def _event_rows(records: Batch) -> Batch:
    """Events as they were stored, which needs none of the game's code. A version without events has one row."""
    rows: list[Sequence[Any]] = []
    for *match, record in records:
        entries = _decode_record(zlib.decompress(record)).entries
        undone = {entry.undoes for entry in entries}
        for entry in entries:
            command = entry.command
            action = bytes(command.action).decode() or None
            start = (
                *match,
                entry.version,
                rfc3339(entry.at),
                command.type,
                command.seat,
                action,
                entry.version in undone,
            )
            events: list[tuple[object, ...]] = [
                (place, event.pop("type"), msgspec.json.encode(event).decode())
                for place, event in enumerate(entry.events)
            ]
            # What a fork inherited is its parent's, which may be private.
            del events[: command.origin.inherited if command.origin else 0]
            rows += [start + event for event in events or [(None, None, None)]]
    return rows
