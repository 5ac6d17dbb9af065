"""How far each player has come in each game. A milestone is never taken back, so it belongs to no ledger."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection

from meadhall.engine.records.summary import MatchSummary
from meadhall_stats.storage.database import insert_new
from meadhall_stats.storage.schema import milestones

REACHED, FINISHED = "reached", "finished"


def note(connection: Connection, passed: Iterable[tuple[str, str, str]]) -> None:
    """Each is a milestone, a player and a game. In one order, or two writers could each wait for the other's row."""
    rows = [dict(zip(milestones.c.keys(), row, strict=True)) for row in sorted(set(passed))]
    insert_new(connection, milestones, rows)


def note_matches(connection: Connection, matches: Sequence[MatchSummary]) -> None:
    """To finish a match is to be still at the table when it gets a result."""
    seats = [(match, seat, seat.player) for match in matches for seat in match.seats if seat.player]
    finished = [(FINISHED, player, match.game) for match, seat, player in seats if match.result.ranks and not seat.left]
    note(connection, [*finished, *((REACHED, player, match.game) for match, _, player in seats)])
