"""The tally of a finished match: its record replayed, checked and boiled down to figures."""

from itertools import pairwise
from typing import Any

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from meadhall.engine.definition.figures import SeatFigures
from meadhall.engine.definition.game import AnyGame
from meadhall.engine.definition.parts import Result, tag_of
from meadhall.engine.errors import BadRecord, ReplayDrifted
from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Act, standing_events
from meadhall.engine.log.slow_clocks import without_pauses
from meadhall.engine.matches.match import Match, start_of
from meadhall.engine.records.drift import check_scores
from meadhall.engine.records.record import Record


class SeatSummary(Struct, kw_only=True):
    player: str | None
    bot: str | None
    """The level, if the seat was a bot's from the start."""
    figures: SeatFigures
    decisions: int = 0
    thinking_ms: int = 0
    left: str | None = None
    """`resignation` or `timeout`."""
    left_at_step: str | None = None
    taken_over: bool = False
    """A bot played on in the seat."""


class MatchSummary(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    rules_version: int
    """That of the last entry."""
    components: str
    options: dict[str, Any]
    clock: Clock
    rated: bool
    private: bool
    seed_chosen: bool
    forked_from: str | None
    started_at: int
    ended_at: int
    versions: int
    result: Result
    seats: tuple[SeatSummary, ...]
    metadata: str | UnsetType = UNSET


class PointsDoNotAddUp(ReplayDrifted):
    """The scores are right, but the game's account of where they came from is not."""

    def __init__(self, summary: MatchSummary) -> None:
        totals = [sum(seat.figures.points.values()) for seat in summary.seats]
        super().__init__(f"The points add up to {totals}, but the match ended with {list(summary.result.scores)}.")
        seats = tuple(replace(seat, figures=replace(seat.figures, points={})) for seat in summary.seats)
        self.without_points = replace(summary, seats=seats)


def summarise(game: AnyGame, record: Record) -> MatchSummary:
    """Raises `BadRecord` if the entries do not lead to the record's result, its scores and their points."""
    stored = record.stored_entries()
    match = Match(game, start_of(game, stored[0]), record.component_set(game))
    entries = match.catch_up(stored)
    if match.result != record.result or match.head != record.head:
        raise BadRecord("The result is not the one that the entries lead to.")
    check_scores(match, stored)
    terms, tally = match.terms, game.tally(match.position.state, standing_events(entries))
    seats = [
        SeatSummary(player=holder.player, bot=holder.bot, figures=figures)
        for holder, figures in zip(terms.seats, tally, strict=True)
    ]
    steps = entries[0].steps or ()
    for before, entry in pairwise(entries):
        waiting = without_pauses(before.waiting, entry.at)
        if isinstance(entry.command, Act) and (question := waiting.question_for(entry.command.seat)):
            seats[question.seat].decisions += 1
            seats[question.seat].thinking_ms += 0 if question.optional else max(0, entry.at - question.asked_at)
        if entry.departure is not None:
            for seat in entry.departure.seats:
                seats[seat].left, seats[seat].left_at_step = entry.departure.reason, tag_of(steps[0])
                seats[seat].taken_over = entry.result is None and not game.has_leaving_rule
        steps = steps if entry.steps is None else entry.steps
    summary = MatchSummary(
        id=terms.id,
        game=terms.game,
        rules_version=entries[-1].rules,
        components=match.components.hash,
        options=terms.options,
        clock=terms.clock,
        rated=terms.rated,
        private=terms.private,
        seed_chosen=terms.seed_chosen,
        forked_from=match.origin.match if match.origin else None,
        started_at=match.started_at,
        ended_at=match.at,
        versions=match.version,
        result=record.result,
        seats=tuple(seats),
        metadata=terms.metadata,
    )
    pairs = zip(tally, record.result.scores, strict=True)
    if record.result.ranks and any(one.points and sum(one.points.values()) != score for one, score in pairs):
        raise PointsDoNotAddUp(summary)
    return summary
