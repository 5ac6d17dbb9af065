"""The one filter by which entries leave: what each viewer is told of them."""

from typing import Any

from meadhall.engine.definition.parts import Notice, Result, Seat, Viewer
from meadhall.engine.definition.position import TIMEOUT, seen_by
from meadhall.engine.log.entries import Entry, ReturnTime, Start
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


class MatchEnded(Notice, frozen=True, tag="match_ended"):
    result: Result

    def text(self, components: Any) -> Phrase:
        if self.result.ranks is None:
            return say("The match is called off.")
        winners = [Who(seat) for seat, rank in enumerate(self.result.ranks) if rank == 1]
        return say_count("{winners} wins.", "{winners} share the win.", count=len(winners), winners=winners)


ENGINE_NOTICES: tuple[type[Notice], ...] = (MatchStarted, SeatLeft, Undone, TimeReturned, MatchEnded)


def told(entry: Entry, viewer: Viewer) -> list[Notice]:
    notices: list[Notice] = []
    if isinstance(entry.command, Start):
        notices.append(MatchStarted())
    elif isinstance(entry.command, ReturnTime):
        notices.append(TimeReturned(entry.command.ms))
    elif entry.undoes is not None:
        notices.append(Undone(entry.waiting.questions[0].seat, entry.undoes))
    if entry.departure is not None:
        notices.extend(SeatLeft(seat, entry.departure.reason) for seat in entry.departure.seats)
    notices += seen_by(entry.events, viewer)
    if entry.result is not None:
        notices.append(MatchEnded(entry.result))
    return notices
