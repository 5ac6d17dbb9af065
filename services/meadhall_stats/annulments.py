"""Annulled matches. The archive keeps each as it was, and the ledger in use loses it.

Asking and settling are two steps, because the match may not be archived yet, or have been rated by the first release.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from functools import partial

import msgspec
from sqlalchemy import Connection, insert, select, update

from meadhall.engine.records.summary import MatchSummary
from meadhall.moments import now_ms
from meadhall.pacing import off_loop
from meadhall.streams import messages
from meadhall_stats.archive import Outline, lock_game, outlines
from meadhall_stats.ledger import standings
from meadhall_stats.ledger.booking import Archived
from meadhall_stats.ledger.ratings import bots_at
from meadhall_stats.ledger.removal import take_out
from meadhall_stats.ledger.standings import Move, Standing
from meadhall_stats.storage.database import AnyRow, Database, insert_new
from meadhall_stats.storage.schema import annulments, archive, games, outbox

_WITH_ARCHIVE = annulments.join(archive, archive.c.match_id == annulments.c.match_id)


def annul(database: Database, match_ids: Collection[str]) -> None:
    """What cannot be settled at once is left to `settle_all`."""
    now = now_ms()
    rows = [{"match_id": match_id, "annulled_at": now} for match_id in sorted(match_ids)]
    database.write(lambda connection: insert_new(connection, annulments, rows))
    for row in database.read(_unsettled):
        if row.match_id in match_ids:
            database.write(partial(_settle, game=row.game, match_id=row.match_id))


def settle_all(database: Database) -> None:
    lacking_moves = defaultdict(list)
    for row in database.read(_unsettled):
        if not database.write(partial(_settle, game=row.game, match_id=row.match_id)):
            lacking_moves[row.game, row.ledger].append(row)
    for (game, ledger), rows in lacking_moves.items():
        moves = _Replay(database, game, ledger).moves_of({row.number for row in rows})
        database.write(partial(standings.store_moves, ledger=ledger, moves=moves))
        for row in rows:
            database.write(partial(_settle, game=game, match_id=row.match_id))


def settled_between(connection: Connection, game: str, first: int, last: int) -> Sequence[AnyRow]:
    """Those that were settled after one of these matches, in the order in which they were."""
    query = select(annulments, archive.c.number, archive.c.summary).select_from(_WITH_ARCHIVE)
    wanted = query.where(archive.c.game == game, annulments.c.after_number.between(first, last))
    return connection.execute(wanted.order_by(annulments.c.settled_at)).all()


def carry_over(connection: Connection, game: str, ledger: int) -> None:
    """For a rebuilt ledger. The first release's rebuild does not call this, so after one they are settled anew."""
    of_game = select(archive.c.number).where(archive.c.match_id == annulments.c.match_id, archive.c.game == game)
    settled = update(annulments).where(annulments.c.settled_in.is_not(None), of_game.exists())
    connection.execute(settled.values(settled_in=ledger))


def _unsettled(connection: Connection) -> Sequence[AnyRow]:
    """Of those annulled together the latest comes first, so that each in turn is undone exactly."""
    query = (
        select(archive.c.match_id, archive.c.game, archive.c.number, games.c.ledger)
        .select_from(_WITH_ARCHIVE.join(games, games.c.game == archive.c.game))
        .where(annulments.c.settled_in.is_distinct_from(games.c.ledger))
        .order_by(annulments.c.annulled_at, archive.c.number.desc())
    )
    return connection.execute(query).all()


def _settle(connection: Connection, game: str, match_id: str) -> bool:
    """False if the ledger does not say what the match did to its players' ratings."""
    state, its_own = lock_game(connection, game), annulments.c.match_id == match_id
    query = select(annulments.c.settled_in, archive.c.number, archive.c.summary).select_from(_WITH_ARCHIVE)
    row = connection.execute(query.where(its_own)).one()
    if row.settled_in == state.ledger:
        return True
    summary = msgspec.json.decode(row.summary, type=MatchSummary)
    has_moves = summary.rated and summary.result.ranks and any(seat.player for seat in summary.seats)
    if has_moves and not standings.read_moves(connection, state.ledger, row.number):
        return False
    now = max(now_ms(), state.last_archived_at + 1)  # of two changes of a rating, the later stands
    connection.execute(update(games).where(games.c.game == game).values(last_archived_at=now))
    settled = {"after_number": state.last_number, "settled_at": now, "settled_in": state.ledger}
    connection.execute(update(annulments).where(its_own).values(settled))
    if changes := take_out(connection, state.ledger, Archived(row.number, now, summary)):
        connection.execute(insert(outbox), [{"message": messages.encode(change)} for change in changes])
    return True


class _Replay:
    """Rates a game's matches again, in memory and with no lock, to learn the moves that the first release made."""

    def __init__(self, database: Database, game: str, ledger: int) -> None:
        self._database, self._game, self._ledger = database, game, ledger
        self._standings: dict[str, Standing] = {}
        self._moves: dict[int, dict[str, Move]] = {}
        self._refunds: deque[AnyRow] = deque()

    def moves_of(self, numbers: set[int]) -> dict[int, dict[str, Move]]:
        done, last = 0, max(numbers)
        settled = self._database.read(partial(settled_between, game=self._game, first=0, last=last))
        self._refunds.extend(row for row in settled if row.settled_in == self._ledger)
        self._moves = {number: {} for number in (*numbers, *(row.number for row in self._refunds))}
        while done < last:
            batch = self._database.read(partial(outlines, game=self._game, after=done))
            off_loop(partial(self._rate, batch))
            done = max(batch)
        return {number: self._moves[number] for number in numbers}

    def _rate(self, batch: dict[int, Outline]) -> None:
        for number, match in batch.items():
            while self._refunds and self._refunds[0].after_number < number:
                for player, move in self._moves[self._refunds.popleft().number].items():
                    self._standings[player].take_back(move)
            if match.rated and match.result.ranks:
                self._rate_one(number, match, match.result.ranks)

    def _rate_one(self, number: int, match: Outline, ranks: Sequence[int]) -> None:
        for player in match.players:
            self._standings.setdefault(player, Standing(player, self._ledger))
        moves = standings.moves_of(self._standings, match.seats, ranks, bots_at(match.anchors))
        for seat, move in zip(match.seats, moves, strict=True):
            if seat.player:
                self._standings[seat.player].apply(move)
                if number in self._moves:
                    self._moves[number][seat.player] = move
