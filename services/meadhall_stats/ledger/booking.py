"""Derives ratings, rows and totals from archived matches. Live archiving and a rebuild both come through here."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, Table, insert, update

from meadhall.analysis.totals import CERTAIN, Outcome, SeatOutcome
from meadhall.engine.canonical import canonical
from meadhall.engine.records.summary import MatchSummary, SeatSummary
from meadhall.moments import now_ms
from meadhall.streams.messages import RatingChanged
from meadhall_stats.ledger import logs, milestones, ratings, rollups, standings
from meadhall_stats.ledger.logs import MatchLog
from meadhall_stats.ledger.standings import Move, Standing
from meadhall_stats.ledger.variants import Variant, store_variants
from meadhall_stats.storage import schema

_UNRATED = dict.fromkeys(("rating_before", "deviation_before", "rating_after", "deviation_after", "provisional"))


class Archived(NamedTuple):
    number: int
    archived_at: int
    summary: MatchSummary
    anchors: Mapping[str, float] | None = None
    log: MatchLog | None = None


def open_ledger(connection: Connection, game: str) -> int:
    progress = {"rebuilt_through": 0, "figured_through": 0, "sealed_through": 0, "touched_at": now_ms()}
    new = insert(schema.ledgers).values(game=game, retired=False, is_filling_in=False, **progress)
    return int(connection.execute(new.returning(schema.ledgers.c.ledger)).scalar_one())


def enter(connection: Connection, ledger: int, matches: Sequence[Archived]) -> list[RatingChanged]:
    """The matches come in the order of their numbers, and the caller is the ledger's only writer."""
    if not matches:
        return []
    players = {seat.player for match in matches for seat in match.summary.seats if seat.player}
    book = _Book(connection, ledger, players)
    for match in matches:
        if match.summary.result.ranks is not None:
            book.add(match, match.summary.result.ranks)
    book.save()
    logs.store(connection, matches[0].summary.game, book.logs)
    milestones.note_matches(connection, [match.summary for match in matches])
    has_no_gap = {"ledger": ledger, "figured_through": matches[0].number - 1}
    connection.execute(update(schema.ledgers).filter_by(**has_no_gap).values(figured_through=matches[-1].number))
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
        self.rows: dict[Table, list[dict[str, Any]]] = defaultdict(list)
        self.counted: list[rollups.Counted] = []
        self.logs: dict[int, MatchLog] = {}

    def add(self, match: Archived, ranks: Sequence[int]) -> None:
        summary, bots = match.summary, ratings.bots_at(match.anchors)
        for seat, rank in zip(summary.seats, ranks, strict=True):
            if seat.player:
                self.standings.setdefault(seat.player, Standing(seat.player, self.ledger)).record(summary, rank)
        held = [
            (self.standings[one.player].skill if one.player else bots[one.bot or ""]).rating for one in summary.seats
        ]
        traits = self._traits(summary)
        rating_columns = self._rate(match, bots) if summary.rated else [_UNRATED] * len(ranks)
        outcome, variant = _foretold(match, held), Variant.of(summary)
        self.variants.add(variant)
        shared = {"ledger": self.ledger, "number": match.number, "variant": variant.id, "ended_at": summary.ended_at}
        facts = schema.PRIVATE if summary.private else schema.PUBLIC
        self.rows[facts.matches].append(shared | traits | _match_row(summary, outcome))
        for place, (seat, placed) in enumerate(zip(summary.seats, outcome.seats, strict=True)):
            self.rows[facts.seats].append(shared | rating_columns[place] | _seat_row(place, seat, placed))
            if seat.player and not summary.private:
                points = ratings.performance(held, ranks, place) if summary.rated else None
                self.rows[schema.performances].append(shared | {"player": seat.player, "points": points})
        if not summary.private:
            players = [seat.player for seat in summary.seats if seat.player]
            self.counted.append(rollups.Counted(variant.id, summary.ended_at // schema.DAY_MS, outcome, players))
            self.logs |= {match.number: match.log} if match.log else {}

    def save(self) -> None:
        standings.store(self.connection, self.standings.values())
        standings.store_moves(self.connection, self.ledger, self.moves)
        store_variants(self.connection, self.variants)
        for table, rows in self.rows.items():
            self.connection.execute(insert(table), rows)
        if self.counted:
            rollups.add(self.connection, self.ledger, self.counted)

    def _traits(self, summary: MatchSummary) -> dict[str, Any]:
        """Before the match is rated. Whoever has no rating, and is not playing for one, passes no rating filter."""
        people = [self.standings[seat.player] for seat in summary.seats if seat.player]
        is_known = summary.rated or all(person.rating is not None for person in people)
        held = [person.skill.rating for person in people if is_known]
        return {
            "min_rating": min(held, default=None),
            "max_rating": max(held, default=None),
            "bot_levels": sum({ratings.BOT_BITS[seat.bot] for seat in summary.seats if seat.bot}),
        }

    def _rate(self, match: Archived, bots: Mapping[str, ratings.Skill]) -> list[dict[str, Any]]:
        summary, columns = match.summary, []
        moves = self.moves[match.number] = {}
        before = {seat.player: self.standings[seat.player].rating for seat in summary.seats if seat.player}
        for seat, move in zip(summary.seats, standings.rate(self.standings, summary, bots), strict=True):
            shown, provisional = move.before, False
            if seat.player:
                standing, moves[seat.player] = self.standings[seat.player], move
                self.changes.append(standing.news(summary.game, summary.id, match.archived_at, before[seat.player]))
                shown, provisional = move.after, standing.provisional
            columns.append(dict(zip(_UNRATED, (*move.before, *shown, provisional), strict=True)))
        return columns


def _foretold(match: Archived, held: Sequence[float]) -> Outcome:
    outcome, left_in_round = outcome_of(match.summary), match.log.left_in_round if match.log else {}
    seats = [
        replace(seat, win_chance=round(chance * CERTAIN), left_in_round=left_in_round.get(place))
        for place, (seat, chance) in enumerate(zip(outcome.seats, ratings.chances_of_winning(held), strict=True))
    ]
    return replace(outcome, seats=seats)


def _match_row(summary: MatchSummary, outcome: Outcome) -> dict[str, Any]:
    return {
        "match_id": summary.id,
        "started_at": summary.started_at,
        "versions": summary.versions,
        "decisions": outcome.decisions,
        "reason": outcome.reason,
        "forked_from": summary.forked_from,
    }


def _seat_row(place: int, seat: SeatSummary, placed: SeatOutcome) -> dict[str, Any]:
    return {
        **{kind: canonical(getattr(seat.figures, kind)).decode() for kind in rollups.FIGURE_KINDS},
        "seat": place,
        "player": seat.player,
        "bot": seat.bot,
        "side": seat.figures.side,
        "rank": placed.rank,
        "score": placed.score,
        "decisions": seat.decisions,
        "thinking_ms": seat.thinking_ms,
        "left_by": seat.left,
        "left_at_step": seat.left_at_step,
        "left_in_round": placed.left_in_round,
        "taken_over": seat.taken_over,
        "win_chance": placed.win_chance,
    }
