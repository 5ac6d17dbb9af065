"""Derives ratings, rows and totals from archived matches. Live archiving and a rebuild both come through here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert

from meadhall.analysis.totals import Outcome, SeatOutcome
from meadhall.engine.canonical import canonical
from meadhall.engine.records.summary import MatchSummary
from meadhall.moments import now_ms
from meadhall.streams.messages import RatingChanged
from meadhall_stats.ledger import rollups, standings
from meadhall_stats.ledger.standings import Move, Standing
from meadhall_stats.ledger.variants import Variant, store_variants
from meadhall_stats.storage import schema

_UNRATED = dict.fromkeys(("rating_before", "rating_after", "deviation_after", "provisional"))


class Archived(NamedTuple):
    number: int
    archived_at: int
    summary: MatchSummary


def open_ledger(connection: Connection, game: str) -> int:
    new = insert(schema.ledgers).values(game=game, rebuilt_through=0, touched_at=now_ms(), retired=False)
    return int(connection.execute(new.returning(schema.ledgers.c.ledger)).scalar_one())


def enter(connection: Connection, ledger: int, matches: Sequence[Archived]) -> list[RatingChanged]:
    """The matches come in the order of their numbers, and the caller is the ledger's only writer."""
    players = {seat.player for match in matches for seat in match.summary.seats if seat.player}
    book = _Book(connection, ledger, players)
    for match in matches:
        if match.summary.result.ranks is not None:
            book.add(match, match.summary.result.ranks)
    book.save()
    return book.changes


def outcome_of(summary: MatchSummary) -> Outcome:
    result = summary.result
    seats = [
        SeatOutcome(rank, score, seat.figures, seat.left, seat.left_at_step)
        for seat, rank, score in zip(summary.seats, result.ranks or (), result.scores, strict=True)
    ]
    decisions = sum(seat.decisions for seat in summary.seats)
    return Outcome(result.reason, decisions, summary.ended_at - summary.started_at, seats)


class _Book:
    def __init__(self, connection: Connection, ledger: int, players: set[str]) -> None:
        self.connection, self.ledger = connection, ledger
        self.standings = standings.read(connection, ledger, players)
        self.moves: dict[int, dict[str, Move]] = {}
        self.changes: list[RatingChanged] = []
        self.variants: set[Variant] = set()
        self.match_rows: list[dict[str, Any]] = []
        self.seat_rows: list[dict[str, Any]] = []
        self.counted: list[rollups.Counted] = []

    def add(self, match: Archived, ranks: Sequence[int]) -> None:
        summary = match.summary
        for seat, rank in zip(summary.seats, ranks, strict=True):
            if seat.player:
                standing = self.standings.setdefault(seat.player, Standing(seat.player, self.ledger))
                standing.played += 1
                standing.wins += rank == 1
        rating_columns = self._rate(match, ranks) if summary.rated else [_UNRATED] * len(ranks)
        if not summary.private:
            self._publish(match, rating_columns)

    def save(self) -> None:
        standings.store(self.connection, self.standings.values())
        standings.store_moves(self.connection, self.ledger, self.moves)
        if self.counted:
            store_variants(self.connection, self.variants)
            self.connection.execute(insert(schema.match_facts), self.match_rows)
            self.connection.execute(insert(schema.seat_facts), self.seat_rows)
            rollups.add(self.connection, self.ledger, self.counted)

    def _rate(self, match: Archived, ranks: Sequence[int]) -> list[dict[str, Any]]:
        summary, columns = match.summary, []
        moves = self.moves[match.number] = {}
        for seat, move in zip(summary.seats, standings.moves_of(self.standings, summary.seats, ranks), strict=True):
            shown, provisional = move.before, False
            if seat.player:
                standing = self.standings[seat.player]
                before, moves[seat.player] = standing.rating, move
                standing.apply(move)
                self.changes.append(standing.news(summary, match.archived_at, before))
                shown, provisional = move.after, standing.provisional
            columns.append(dict(zip(_UNRATED, (move.before.rating, *shown, provisional), strict=True)))
        return columns

    def _publish(self, match: Archived, rating_columns: Sequence[dict[str, Any]]) -> None:
        summary = match.summary
        variant, outcome = Variant.of(summary), outcome_of(summary)
        self.variants.add(variant)
        players = [seat.player for seat in summary.seats if seat.player]
        self.counted.append(rollups.Counted(variant.id, summary.ended_at // schema.DAY_MS, outcome, players))
        shared = {"ledger": self.ledger, "number": match.number, "variant": variant.id, "ended_at": summary.ended_at}
        self.match_rows.append(
            {
                **shared,
                "match_id": summary.id,
                "started_at": summary.started_at,
                "versions": summary.versions,
                "decisions": outcome.decisions,
                "reason": outcome.reason,
                "forked_from": summary.forked_from,
            }
        )
        for number, (seat, placed) in enumerate(zip(summary.seats, outcome.seats, strict=True)):
            figures = seat.figures
            self.seat_rows.append(
                {
                    **shared,
                    **rating_columns[number],
                    **{kind: canonical(getattr(figures, kind)).decode() for kind in rollups.FIGURE_KINDS},
                    "seat": number,
                    "player": seat.player,
                    "bot": seat.bot,
                    "side": figures.side,
                    "rank": placed.rank,
                    "score": placed.score,
                    "decisions": seat.decisions,
                    "thinking_ms": seat.thinking_ms,
                    "left_by": seat.left,
                    "left_at_step": seat.left_at_step,
                    "taken_over": seat.taken_over,
                }
            )
