"""Recomputes a game's ratings and statistics from the archive, into a new ledger that then replaces the one in use."""

import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from meadhall.engine import AnyGame
from meadhall.engine.records.record import read_record
from meadhall.engine.records.summary import MatchSummary, summarise
from meadhall.moments import now_ms
from meadhall.pacing import off_loop
from meadhall.streams import messages
from meadhall_stats import annulments
from meadhall_stats.archive import anchors_in, lock_game, log_of
from meadhall_stats.ledger import standings
from meadhall_stats.ledger.booking import Archived, enter, open_ledger
from meadhall_stats.ledger.removal import take_out
from meadhall_stats.sheets import blocks
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import AnyRow, Database
from meadhall_stats.storage.schema import PRIVATE, PUBLIC, archive, games, ledgers, sheets

BATCH = 200
FILLED_AT_ONCE = 25
"""Few, since the same process answers requests."""
DELETED_AT_ONCE = 5000
ABANDONED_AFTER_MS = 60_000
SQLITE_POLL_S = 0.1
"""How often a waiting writer looks for SQLite's lock. Without a gap this long, the service would rarely get it."""
_LACKING = (
    select(games.c.game)
    .join(ledgers, ledgers.c.ledger == games.c.ledger)
    .where(ledgers.c.figured_through < games.c.last_number)
    .order_by(games.c.last_number)
)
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

    def run(self) -> int:
        """Returns the number of matches. If it is stopped at any point, the ledger in use is whole."""
        ledger, done = self.database.write(self._begin)
        while True:
            rows, total = self.database.read(partial(self._next_batch, after=done))
            tallied = off_loop(partial(self._tally_all, rows))
            changed = [new.summary for new, row in zip(tallied, rows, strict=True) if new.summary != _stored(row)]
            self._write(partial(self._advance, ledger=ledger, after=done, matches=tallied, changed=changed))
            blocks.seal(self.database, ledger)
            done += len(rows)
            self.on_progress(done, total)
            if len(rows) < self._batch:
                break
        done = self.database.write(partial(self._switch, ledger=ledger, done=done))
        self.on_progress(done, done)
        self.discard_retired(done)
        return done

    @property
    def _batch(self) -> int:
        return BATCH

    def _write(self, work: Callable[[Connection], object]) -> None:
        self.database.write(work)
        if self.database.is_sqlite:
            time.sleep(SQLITE_POLL_S)

    def _begin(self, connection: Connection) -> tuple[int, int]:
        """The new ledger, and how many matches it has."""
        in_use = lock_game(connection, self.game).ledger
        connection.execute(
            update(ledgers).where(ledgers.c.game == self.game, ledgers.c.ledger != in_use).values(retired=True)
        )
        return open_ledger(connection, self.game), 0

    def _next_batch(self, connection: Connection, after: int) -> tuple[Sequence[AnyRow], int]:
        columns = archive.c["number", "archived_at", "summary", "anchors", "record"]
        query = select(*columns).where(archive.c.game == self.game, archive.c.number > after).order_by(archive.c.number)
        total = connection.execute(select(games.c.last_number).where(games.c.game == self.game)).scalar_one()
        return connection.execute(query.limit(self._batch)).all(), total

    def _tally_all(self, rows: Sequence[AnyRow]) -> list[Archived]:
        return [_archived(row, self._tally(row)) for row in rows]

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
        self,
        connection: Connection,
        ledger: int,
        after: int,
        matches: Sequence[Archived],
        changed: Sequence[MatchSummary] = (),
    ) -> None:
        is_next = (ledgers.c.ledger == ledger, ledgers.c.rebuilt_through == after, ~ledgers.c.retired)
        progress = {"rebuilt_through": after + len(matches), "touched_at": now_ms()}
        if not connection.execute(update(ledgers).where(*is_next).values(progress)).rowcount:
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
        its_rows = (
            select(facts.matches).filter_by(ledger=ledger, number=annulled.number) for facts in (PUBLIC, PRIVATE)
        )
        if any(connection.execute(query).first() for query in its_rows):  # it may have been settled anew meanwhile
            take_out(connection, ledger, Archived(annulled.number, annulled.settled_at, _stored(annulled)))

    def _switch(self, connection: Connection, ledger: int, done: int) -> int:
        """Under the game's lock, so that no match slips between the ledgers. The last few were tallied just now."""
        state = lock_game(connection, self.game)
        if state.ledger == ledger:
            raise Superseded(f"Another process has finished the rebuild of {self.game}.")
        while True:
            rows, _ = self._next_batch(connection, done)
            self._advance(connection, ledger, done, [_archived(row, _stored(row)) for row in rows])
            done += len(rows)
            if len(rows) < self._batch:
                break
        for annulled in annulments.settled_between(connection, self.game, done, done):
            self._take_out(connection, ledger, annulled)
        annulments.carry_over(connection, self.game, ledger)
        now = max(now_ms(), state.last_archived_at + 1)  # of two changes of a rating, the later stands
        if changes := standings.differences(connection, self.game, state.ledger, ledger, now):
            connection.execute(insert(schema.outbox), [{"message": messages.encode(change)} for change in changes])
            connection.execute(update(games).where(games.c.game == self.game).values(last_archived_at=now))
        connection.execute(update(games).where(games.c.game == self.game).values(ledger=ledger))
        connection.execute(update(ledgers).where(ledgers.c.ledger == state.ledger).values(retired=True))
        return done

    def discard_retired(self, last_number: int) -> None:
        """In small transactions, since SQLite archives nothing while one is open."""
        retired = select(ledgers.c.ledger).where(ledgers.c.game == self.game, ledgers.c.retired)
        for ledger in self.database.read(lambda connection: connection.scalars(retired).all()):
            deletions = [
                delete(facts).where(facts.c.ledger == ledger, facts.c.number.between(start, start + DELETED_AT_ONCE))
                for start in range(0, last_number + 1, DELETED_AT_ONCE)
                for facts in (*PUBLIC, *PRIVATE, schema.rating_moves, schema.performances)
            ]
            deletions += [
                delete(sheets).where(sheets.c.ledger == ledger, sheets.c.block <= through // blocks.BLOCK)
                for through in range(DELETED_AT_ONCE, last_number, DELETED_AT_ONCE)
            ]
            rest = (sheets, schema.standings, schema.totals, schema.attendance, ledgers)
            for deletion in [*deletions, *(delete(table).where(table.c.ledger == ledger) for table in rest)]:
                self._write(partial(Connection.execute, statement=deletion))


class _FillingIn(Rebuild):
    """A rebuild inside the service. It goes on where the last one stopped, in whichever replica that ran."""

    @property
    def _batch(self) -> int:
        return min(BATCH, FILLED_AT_ONCE)

    def _begin(self, connection: Connection) -> tuple[int, int]:
        in_use = lock_game(connection, self.game).ledger
        of_game = select(ledgers).where(ledgers.c.game == self.game, ~ledgers.c.retired)
        for row in connection.execute(of_game).all():
            if row.ledger == in_use:
                if not connection.execute(_LACKING.where(games.c.game == self.game)).first():
                    raise Superseded(f"{self.game} has just been filled in.")
            elif row.is_filling_in:
                return row.ledger, row.rebuilt_through
            elif row.touched_at > now_ms() - ABANDONED_AFTER_MS:
                raise Superseded(f"A rebuild of {self.game} is under way.")
        ledger, done = super()._begin(connection)
        connection.execute(update(ledgers).where(ledgers.c.ledger == ledger).values(is_filling_in=True))
        return ledger, done


def fill_in(database: Database) -> None:
    """Rebuilds each ledger that an earlier release has written to, and clears away what an interrupted run left."""
    for game in database.read(lacking_games):
        with suppress(Superseded):
            _FillingIn(database, game, None).run()
    left_over = select(games.c.game, games.c.last_number).join(ledgers, ledgers.c.game == games.c.game)
    for game, last in database.read(lambda connection: connection.execute(left_over.where(ledgers.c.retired)).all()):
        Rebuild(database, game, None).discard_retired(last)


def is_anything_to_fill_in(connection: Connection) -> bool:
    return bool(lacking_games(connection) or connection.execute(select(ledgers).where(ledgers.c.retired)).first())


def lacking_games(connection: Connection) -> Sequence[str]:
    return connection.scalars(_LACKING).all()


def _archived(row: AnyRow, summary: MatchSummary) -> Archived:
    try:
        log = log_of(summary, zlib.decompress(row.record))
    except zlib.error:
        log = None
    return Archived(row.number, row.archived_at, summary, anchors_in(row), log)


def _stored(row: AnyRow) -> MatchSummary:
    return _decode_summary(row.summary)
