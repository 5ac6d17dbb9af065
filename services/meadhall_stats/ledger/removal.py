"""Takes an annulled match out of a ledger: the reverse of `booking.py`."""

from sqlalchemy import Connection, delete

from meadhall.streams.messages import RatingChanged
from meadhall_stats.ledger import outcomes, rollups, standings
from meadhall_stats.ledger.booking import Archived
from meadhall_stats.storage.schema import DAY_MS, PRIVATE, PUBLIC, match_facts, performances


def take_out(connection: Connection, ledger: int, match: Archived) -> list[RatingChanged]:
    """Of a match that is in the ledger, with its rating moves. Its `archived_at` dates the changes of rating."""
    summary, changes = match.summary, []
    if summary.result.ranks is None:
        return []
    ranks = {seat.player: rank for seat, rank in zip(summary.seats, summary.result.ranks, strict=True) if seat.player}
    known, moves = standings.read(connection, ledger, ranks), standings.read_moves(connection, ledger, match.number)
    for player, standing in known.items():
        standing.record(summary, ranks[player], -1)
        if summary.rated:
            before = standing.rating
            standing.take_back(moves[player])
            changes.append(standing.news(summary.game, summary.id, match.archived_at, before, annulled=True))
    standings.store(connection, known.values())
    _delete_rows(connection, ledger, match.number)
    return changes


def _delete_rows(connection: Connection, ledger: int, number: int) -> None:
    """By the ledger's own rows: a rebuild under way may have put other figures into the archive's tally."""
    its_own = (match_facts.c.ledger == ledger) & (match_facts.c.number == number)
    seats = outcomes.read(connection, its_own, rollups.FIGURE_KINDS)
    for table in (*PUBLIC, *PRIVATE, performances):
        connection.execute(delete(table).filter_by(ledger=ledger, number=number))
    for (match, *_), outcome in outcomes.outcomes_in(seats):
        rollups.remove(connection, ledger, rollups.Counted(match.variant, match.ended_at // DAY_MS, outcome, ()))
