"""Takes an annulled match out of a ledger: the reverse of `booking.py`."""

import msgspec
from sqlalchemy import Connection, delete

from meadhall.analysis.totals import Outcome, SeatOutcome
from meadhall.engine.definition.figures import SeatFigures
from meadhall.streams.messages import RatingChanged
from meadhall_stats.ledger import rollups, standings
from meadhall_stats.ledger.booking import Archived
from meadhall_stats.storage.database import AnyRow
from meadhall_stats.storage.schema import DAY_MS, match_facts, seat_facts


def take_out(connection: Connection, ledger: int, match: Archived) -> list[RatingChanged]:
    """Of a match that is in the ledger, with its rating moves. Its `archived_at` dates the changes of rating."""
    summary, changes = match.summary, []
    if summary.result.ranks is None:
        return []
    ranks = {seat.player: rank for seat, rank in zip(summary.seats, summary.result.ranks, strict=True) if seat.player}
    known, moves = standings.read(connection, ledger, ranks), standings.read_moves(connection, ledger, match.number)
    for player, standing in known.items():
        standing.played -= 1
        standing.wins -= ranks[player] == 1
        if summary.rated:
            before = standing.rating
            standing.take_back(moves[player])
            changes.append(standing.news(summary, match.archived_at, before, annulled=True))
    standings.store(connection, known.values())
    if not summary.private:
        _unpublish(connection, ledger, match.number)
    return changes


def _unpublish(connection: Connection, ledger: int, number: int) -> None:
    """By the ledger's own rows: a rebuild under way may have put other figures into the archive's tally."""
    (match,), seats = (
        connection.execute(delete(facts).filter_by(ledger=ledger, number=number).returning(facts)).all()
        for facts in (match_facts, seat_facts)
    )
    placed = [_outcome_of(seat) for seat in sorted(seats, key=lambda row: row.seat)]
    outcome = Outcome(match.reason, match.decisions, match.ended_at - match.started_at, placed)
    rollups.remove(connection, ledger, rollups.Counted(match.variant, match.ended_at // DAY_MS, outcome, ()))


def _outcome_of(seat: AnyRow) -> SeatOutcome:
    figures = SeatFigures(seat.side, *(msgspec.json.decode(getattr(seat, kind)) for kind in rollups.FIGURE_KINDS))
    return SeatOutcome(seat.rank, seat.score, figures, seat.left_by, seat.left_at_step)
