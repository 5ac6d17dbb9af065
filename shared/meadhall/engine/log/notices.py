"""The one filter by which entries leave: what each viewer is told of them."""

from typing import Any

from meadhall.engine.definition.parts import Notice, Result, Seat, Viewer
from meadhall.engine.definition.position import TIMEOUT, seen_by
from meadhall.engine.log.entries import PLAIN_FORMAT, Act, Away, Entry, ReturnTime, Start
from meadhall.moments import rfc3339
from meadhall.text.phrases import Phrase, Who, say, say_count


class MatchStarted(Notice, frozen=True, tag="match_started"):
    def text(self, components: Any) -> Phrase:
        return say("The match begins.")


class SeatLeft(Notice, frozen=True, tag="seat_left"):
    seat: Seat
    reason: str

    def text(self, components: Any) -> Phrase:
        who = Who(self.seat)
        return say("{who} runs out of time.", who=who) if self.reason == TIMEOUT else say("{who} resigns.", who=who)


class Undone(Notice, frozen=True, tag="undone"):
    """The events of `version` no longer count."""

    seat: Seat
    version: int

    def text(self, components: Any) -> Phrase:
        return say("{who} takes back the last action.", who=Who(self.seat))


class TimeReturned(Notice, frozen=True, tag="time_returned"):
    ms: int

    def text(self, components: Any) -> Phrase:
        return say("The clocks stood still for {seconds:.0f} s.", seconds=self.ms / 1000)


class SeatAway(Notice, frozen=True, tag="seat_away"):
    """The seat's clock stands still until that moment. Null means that it runs again."""

    seat: Seat
    until: str | None

    def text(self, components: Any) -> Phrase:
        who = Who(self.seat)
        return say("{who} takes time away.", who=who) if self.until else say("{who} is no longer away.", who=who)


class AutoPlayed(Notice, frozen=True, tag="auto_played"):
    """Only the seat itself is told."""

    seat: Seat

    def text(self, components: Any) -> Phrase:
        return say("Your only possible action is played for you.")


class MatchEnded(Notice, frozen=True, tag="match_ended"):
    result: Result

    def text(self, components: Any) -> Phrase:
        if self.result.ranks is None:
            return say("The match is called off.")
        winners = [Who(seat) for seat, rank in enumerate(self.result.ranks) if rank == 1]
        return say_count("{winners} wins.", "{winners} share the win.", count=len(winners), winners=winners)


ENGINE_NOTICES: tuple[type[Notice], ...] = (
    MatchStarted,
    SeatLeft,
    Undone,
    TimeReturned,
    SeatAway,
    AutoPlayed,
    MatchEnded,
)


def told(entry: Entry, viewer: Viewer) -> list[Notice]:
    notices: list[Notice] = []
    if isinstance(entry.command, Start):
        notices.append(MatchStarted())
    elif isinstance(entry.command, ReturnTime):
        notices.append(TimeReturned(entry.command.ms))
    elif entry.undoes is not None:
        notices.append(Undone(entry.waiting.questions[0].seat, entry.undoes))
    elif entry.format > PLAIN_FORMAT:
        notices += _of_attendance(entry, viewer)
    if entry.departure is not None:
        notices.extend(SeatLeft(seat, entry.departure.reason) for seat in entry.departure.seats)
    notices += seen_by(entry.events, viewer)
    if entry.result is not None:
        notices.append(MatchEnded(entry.result))
    return notices


def _of_attendance(entry: Entry, viewer: Viewer) -> list[Notice]:
    command = entry.command
    if isinstance(command, Away):
        return [SeatAway(command.seat, rfc3339(command.until) if command.until > entry.at else None)]
    return [AutoPlayed(command.seat)] if isinstance(command, Act) and command.auto and command.seat == viewer else []
