"""Recomputes a game's ratings and statistics from the archive, into a new ledger that then replaces the one in use."""

import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import msgspec
from sqlalchemy import Connection, delete, select, update

from meadhall.engine import AnyGame
from meadhall.engine.records.record import read_record
from meadhall.engine.records.summary import MatchSummary, summarise
from meadhall.moments import now_ms
from meadhall_stats import annulments
from meadhall_stats.archive import lock_game
from meadhall_stats.ledger.booking import Archived, enter, open_ledger
from meadhall_stats.ledger.removal import take_out
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import AnyRow, Database
from meadhall_stats.storage.schema import archive, games, ledgers

BATCH = 200
DELETED_AT_ONCE = 5000
SQLITE_POLL_S = 0.1
"""How often a waiting writer looks for SQLite's lock. Without a gap this long, the service would rarely get it."""
_decode_summary = msgspec.json.Decoder(MatchSummary).decode


class Superseded(Exception):
    """Another rebuild of the same game was started, and carries on instead."""


def archived_games(database: Database) -> dict[str, int]:
    """How many matches each game has."""
    query = select(games.c.game, games.c.last_number).order_by(games.c.game)
    return database.read(lambda connection: dict(connection.execute(query).all()))


@dataclass
class Rebuild:
    """With `rules`, each record is replayed and tallied afresh; without, the tallies in the archive are used."""

    database: Database
    game: str
    rules: AnyGame | None
    on_progress: Callable[[int, int], None] = lambda done, total: None
    unreplayable: dict[str, str] = field(default_factory=dict)
    """The matches that kept their archived tally, with the reason."""
    _taken_out: set[str] = field(default_factory=set, init=False)

    def run(self) -> int:
        """Returns the number of matches. If it is stopped at any point, the ledger in use is whole."""
        ledger, done = self.database.write(self._begin), 0
        while True:
            rows, total = self.database.read(partial(self._next_batch, after=done))
            tallied = [Archived(row.number, row.archived_at, self._tally(row)) for row in rows]
            changed = [new.summary for new, row in zip(tallied, rows, strict=True) if new.summary != _stored(row)]
            self._write(partial(self._advance, ledger=ledger, matches=tallied, changed=changed))
            done += len(rows)
            self.on_progress(done, total)
            if len(rows) < BATCH:
                break
        done = self.database.write(partial(self._switch, ledger=ledger, done=done))
        self.on_progress(done, done)
        self._discard_retired(done)
        return done

    def _write(self, work: Callable[[Connection], object]) -> None:
        self.database.write(work)
        if self.database.is_sqlite:
            time.sleep(SQLITE_POLL_S)

    def _begin(self, connection: Connection) -> int:
        in_use = lock_game(connection, self.game).ledger
        connection.execute(
            update(ledgers).where(ledgers.c.game == self.game, ledgers.c.ledger != in_use).values(retired=True)
        )
        return open_ledger(connection, self.game)

    def _next_batch(self, connection: Connection, after: int) -> tuple[Sequence[AnyRow], int]:
        columns = archive.c["number", "archived_at", "summary", *["record"] * (self.rules is not None)]
        query = select(*columns).where(archive.c.game == self.game, archive.c.number > after).order_by(archive.c.number)
        total = connection.execute(select(games.c.last_number).where(games.c.game == self.game)).scalar_one()
        return connection.execute(query.limit(BATCH)).all(), total

    def _tally(self, row: AnyRow) -> MatchSummary:
        stored = _stored(row)
        if self.rules is None:
            return stored
        try:
            # Through JSON, as a worker's tally comes.
            return _decode_summary(msgspec.json.encode(summarise(self.rules, read_record(zlib.decompress(row.record)))))
        except Exception as error:  # a game's own code runs here, and one bad match must not stop the rest
            self.unreplayable[stored.id] = repr(error)
            return stored

    def _advance(
        self, connection: Connection, ledger: int, matches: Sequence[Archived], changed: Sequence[MatchSummary] = ()
    ) -> None:
        progress = {"rebuilt_through": ledgers.c.rebuilt_through + len(matches), "touched_at": now_ms()}
        if not connection.execute(
            update(ledgers).where(ledgers.c.ledger == ledger, ~ledgers.c.retired).values(progress)
        ).rowcount:
            raise Superseded(f"Another rebuild of {self.game} has been started, and takes over.")
        for summary in changed:
            connection.execute(
                update(archive).where(archive.c.match_id == summary.id).values(summary=msgspec.json.encode(summary))
            )
        if matches:
            self._enter(connection, ledger, matches)

    def _enter(self, connection: Connection, ledger: int, matches: Sequence[Archived]) -> None:
        """An annulled match is taken out again where it was before, so that every rating comes out the same.

        Those after the last match wait for the next: until that is archived, more of them can come.
        """
        first, entered = matches[0].number, 0
        for annulled in annulments.settled_between(connection, self.game, first - 1, matches[-1].number - 1):
            earlier = annulled.after_number - first + 1
            enter(connection, ledger, matches[entered:earlier])
            entered = earlier
            self._take_out(connection, ledger, annulled)
        enter(connection, ledger, matches[entered:])

    def _take_out(self, connection: Connection, ledger: int, annulled: AnyRow) -> None:
        if annulled.match_id not in self._taken_out:  # it may have been settled anew meanwhile
            self._taken_out.add(annulled.match_id)
            take_out(connection, ledger, Archived(annulled.number, annulled.settled_at, _stored(annulled)))

    def _switch(self, connection: Connection, ledger: int, done: int) -> int:
        """Under the game's lock, so that no match slips between the ledgers. The last few were tallied just now."""
        state = lock_game(connection, self.game)
        while True:
            rows, _ = self._next_batch(connection, done)
            self._advance(connection, ledger, [Archived(row.number, row.archived_at, _stored(row)) for row in rows])
            done += len(rows)
            if len(rows) < BATCH:
                break
        for annulled in annulments.settled_between(connection, self.game, done, done):
            self._take_out(connection, ledger, annulled)
        annulments.carry_over(connection, self.game, ledger)
        connection.execute(update(games).where(games.c.game == self.game).values(ledger=ledger))
        connection.execute(update(ledgers).where(ledgers.c.ledger == state.ledger).values(retired=True))
        return done

    def _discard_retired(self, last_number: int) -> None:
        """In small transactions, since SQLite archives nothing while one is open."""
        retired = select(ledgers.c.ledger).where(ledgers.c.game == self.game, ledgers.c.retired)
        for ledger in self.database.read(lambda connection: connection.scalars(retired).all()):
            deletions = [
                delete(facts).where(facts.c.ledger == ledger, facts.c.number.between(start, start + DELETED_AT_ONCE))
                for start in range(0, last_number + 1, DELETED_AT_ONCE)
                for facts in (schema.seat_facts, schema.match_facts, schema.rating_moves)
            ]
            rest = (schema.standings, schema.totals, schema.attendance, ledgers)
            for deletion in [*deletions, *(delete(table).where(table.c.ledger == ledger) for table in rest)]:
                self._write(partial(Connection.execute, statement=deletion))


def _stored(row: AnyRow) -> MatchSummary:
    return _decode_summary(row.summary)
