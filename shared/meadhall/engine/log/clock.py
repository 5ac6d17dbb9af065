"""Who a match is waiting for, and until when. Values are immutable and are handed the time, in Unix milliseconds."""

from collections.abc import Mapping
from typing import Self

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from meadhall.engine.definition.parts import Seat

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
LONGEST_LIVE_TURN_MS = 10 * MINUTE_MS


class Clock(Struct, frozen=True):
    """Time for each decision or for each turn, or else a bank with an increment for each decision."""

    per_decision_ms: int | None = None
    bank_ms: int = 0
    increment_ms: int = 0
    per_turn: bool | UnsetType = UNSET
    """All the decisions of a turn share one `per_decision_ms`. Unset, it adds nothing to an entry."""

    @classmethod
    def for_each_turn(cls, ms: int) -> Self:
        return cls(per_decision_ms=ms, per_turn=True)

    @property
    def is_live(self) -> bool:
        if self.per_decision_ms is None:
            return self.bank_ms <= HOUR_MS
        return self.per_decision_ms <= (LONGEST_LIVE_TURN_MS if self.per_turn else 2 * MINUTE_MS)


DEFAULT_CLOCK = Clock(per_decision_ms=72 * HOUR_MS)


class Question(Struct, frozen=True):
    seat: Seat
    since: int
    """The version at which it was put."""
    asked_at: int
    optional: bool
    due: int | None
    """None for a seat that runs no clock."""

    @property
    def decision(self) -> str:
        return f"d{self.since}s{self.seat}"


class Ask(Struct, frozen=True):
    """What the game wants of a seat after a command."""

    optional: bool
    timed: bool


class Attendance(Struct, frozen=True):
    """What a seat's player has asked of a slow match."""

    away_until: int = 0
    """The seat's clock stands still until then, and its deadline allows for that."""
    auto_play: bool = False
    played_for: int = 0
    """How many actions have been played for the seat since its player last made one."""


class Waiting(Struct, frozen=True):
    questions: tuple[Question, ...]
    time_left_ms: tuple[int, ...]
    """What each seat has when its clock next starts."""
    timer_at: int | None = None
    attendance: tuple[Attendance, ...] | UnsetType = UNSET
    """By seat, from the first time that a player has asked for anything."""

    @classmethod
    def at_start(cls, clock: Clock, players: int) -> Self:
        return cls((), (clock.per_decision_ms or clock.bank_ms,) * players)

    def question_for(self, seat: Seat | None) -> Question | None:
        for question in self.questions:
            if question.seat == seat:
                return question
        return None

    @property
    def deadline(self) -> int | None:
        earliest = None
        for question in self.questions:  # several times a move, and `min` over a generator is slow
            if question.due is not None and (earliest is None or question.due < earliest):
                earliest = question.due
        return earliest

    def overdue(self, now: int) -> tuple[Seat, ...]:
        """The seats whose time ran out first. Those that ran out later get their own entry, if the match goes on."""
        deadline = self.deadline
        if deadline is None or deadline > now:
            return ()
        return tuple(question.seat for question in self.questions if question.due == deadline)

    def left_for(self, seat: Seat, now: int) -> int:
        question = self.question_for(seat)
        if question is None or question.due is None:
            return self.time_left_ms[seat]
        return max(0, question.due - (max(now, self.attendance[seat].away_until) if self.attendance else now))

    def attendance_of(self, seat: Seat) -> Attendance:
        return self.attendance[seat] if self.attendance else Attendance()

    def postponed(self, by_ms: int) -> Self:
        questions = tuple(
            replace(question, asked_at=question.asked_at + by_ms, due=question.due and question.due + by_ms)
            for question in self.questions
        )
        return replace(self, questions=questions, timer_at=self.timer_at and self.timer_at + by_ms)

    def following(
        self,
        clock: Clock,
        asks: Mapping[Seat, Ask],
        *,
        version: int,
        now: int,
        renewed: bool,
        answered: Seat | None,
        earns_time: bool,
        timer_at: int | None,
    ) -> Self:
        """After a command. A question stands unless its seat answered or the game `renewed` them all."""
        left = list(self.time_left_ms)
        for old in self.questions:
            if old.due is not None and clock.per_decision_ms is None:
                left[old.seat] = max(0, old.due - now) + clock.increment_ms * (old.seat == answered and earns_time)
        questions = []
        for seat, ask in asks.items():
            before = self.question_for(seat)
            stands = before is not None and not renewed and seat != answered
            due = now + left[seat] if ask.timed else None
            if before and before.due and due and (stands or (seat == answered and not earns_time)):
                due = before.due
            since, asked_at = (before.since, before.asked_at) if before and stands else (version, now)
            questions.append(Question(seat, since, asked_at, ask.optional, due))
        return type(self)(tuple(questions), tuple(left), timer_at, self.attendance)


def next_timer(previous: int | None, interval_ms: int, now: int) -> int:
    """Keeps the beat after a slightly late tick, and never hurries to catch up after a very late one."""
    return (previous if previous is not None and now - previous < interval_ms // 4 else now) + interval_ms
