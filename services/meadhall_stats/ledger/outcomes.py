"""Reads public matches back from a ledger's rows, in the form that `meadhall.analysis` adds up."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

import msgspec
from sqlalchemy import ColumnElement, Connection, and_, case, literal, null, select

from meadhall.analysis.totals import Outcome, SeatOutcome
from meadhall.engine.definition.figures import SeatFigures
from meadhall_stats.ledger.logs import decode_decisions
from meadhall_stats.ledger.rollups import FIGURE_KINDS
from meadhall_stats.storage.database import AnyRow
from meadhall_stats.storage.schema import decision_logs, ledgers, match_facts, seat_facts

MOVES = "moves"
EVERYTHING = (*FIGURE_KINDS, MOVES)
_PLAIN = ("rank", "score", "left_by", "left_at_step", "win_chance", "left_in_round", "side")


def read(
    connection: Connection, wanted: ColumnElement[bool], details: Collection[str], player: str | None = None
) -> Sequence[AnyRow]:
    """The `wanted` seats, with their matches. Only these `details` are read, and only of the player."""
    match, seat, log = match_facts.c, seat_facts.c, decision_logs.c

    def figures(kind: str) -> ColumnElement[str]:
        if kind not in details:
            return literal("{}")
        return case((seat.player == player, seat[kind]), else_="{}") if player else seat[kind]

    game = select(ledgers.c.game).where(ledgers.c.ledger == match.ledger).scalar_subquery()
    moves = select(log.decisions).where(log.game == game.correlate(match_facts), log.number == seat.number)
    moves = moves.where(log.seat == seat.seat, *([seat.player == player] if player else []))
    query = (
        select(*match["ledger", "number", "variant", "reason", "decisions", "started_at", "ended_at"], seat.player)
        .add_columns((moves.scalar_subquery() if MOVES in details else null()).label(MOVES), *seat[_PLAIN])
        .add_columns(*(figures(kind).label(kind) for kind in FIGURE_KINDS))
        .join_from(match_facts, seat_facts, and_(seat.ledger == match.ledger, seat.number == match.number))
        .where(wanted)
        .order_by(match.ledger, match.number, seat.seat)
    )
    return connection.execute(query).all()


def outcomes_in(seats: Sequence[AnyRow], player: str | None = None) -> Iterator[tuple[list[AnyRow], Outcome]]:
    """Each match with its rows. With a player, theirs is the only seat that counts."""
    for (_, _, _, reason, decisions, started_at, ended_at), group in groupby(seats, lambda row: row[:7]):
        rows = list(group)
        placed = [
            SeatOutcome(
                rank,
                score,
                SeatFigures(side, *map(msgspec.json.decode, figures)),
                left,
                step,
                win_chance,
                left_in_round,
                decode_decisions(moves) if moves else (),
                is_counted=player in (None, holder),
            )
            for holder, moves, rank, score, left, step, win_chance, left_in_round, side, *figures in (
                row[7:] for row in rows
            )
        ]
        yield rows, Outcome(reason, decisions, ended_at - started_at, placed)
