"""The commands that bring a slow match into line with what its players have asked for since."""

from collections.abc import Iterator, Mapping

from meadhall.engine.log import slow_clocks
from meadhall.engine.log.entries import AutoPlay, Away
from meadhall.engine.matches.match import Match
from meadhall.players import habits
from meadhall.players.habits import Habits
from meadhall.streams.store import Store


def habits_in(store: Store, match: Match) -> dict[int, Habits]:
    """By seat, of the people who still play. Empty, at no cost, for a match that is live or over."""
    if match.result is not None or match.terms.clock.is_live:
        return {}
    left = match.position.left()
    seats = {holder.player: seat for seat, holder in enumerate(match.terms.seats) if holder.player and seat not in left}
    return {seats[player]: found for player, found in habits.read(store, list(seats)).items()}


def changes(match: Match, wanted: Mapping[int, Habits], now: int) -> Iterator[Away | AutoPlay]:
    """Pauses come first, since they can save a seat whose deadline has passed."""
    waiting = match.waiting
    for seat, asked in wanted.items():
        if asked.absences and match.terms.allows_away:
            away = Away(seat, asked.absences[-1].since, asked.absences[-1].until)
            if slow_clocks.is_news(waiting, away, now) and not slow_clocks.comes_too_late(waiting, away, now):
                yield away
    for seat, asked in wanted.items():
        if asked.auto_play != waiting.attendance_of(seat).auto_play and not waiting.overdue(now):
            yield AutoPlay(seat, asked.auto_play)
