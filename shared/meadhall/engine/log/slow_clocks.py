"""What slow play does to the deadlines: one allowance for a whole turn, and clocks that stand still for time away."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from meadhall.engine.definition.parts import Seat
from meadhall.engine.log.clock import Waiting
from meadhall.engine.log.entries import Away


def within_turns(before: Waiting, after: Waiting, answered: Seat | None) -> Waiting:
    """`after`, in which each seat that is still in its turn has the deadline that it had `before`.

    An answer that puts a question to another seat ends the turn. So whoever closes one round of sealed choices starts
    the next with the same time as the others.
    """
    running = {question.seat: question.due for question in before.questions if not question.optional}
    if answered is not None and any(not new.optional and new.seat not in running for new in after.questions):
        running.pop(answered, None)
    questions = tuple(
        replace(question, due=running.get(question.seat) or question.due) if question.due else question
        for question in after.questions
    )
    return replace(after, questions=questions)


def without_pauses(waiting: Waiting, now: int) -> Waiting:
    """With the deadlines that would hold if everybody came back now. `with_pauses` is its inverse."""
    return _moved(waiting, [-ms for ms in _pauses_left(waiting, now)]) if waiting.attendance else waiting


def with_pauses(waiting: Waiting, now: int) -> Waiting:
    return _moved(waiting, _pauses_left(waiting, now))


def with_attendance(waiting: Waiting, seat: Seat, **changes: Any) -> Waiting:
    everybody = [waiting.attendance_of(one) for one in range(len(waiting.time_left_ms))]
    everybody[seat] = replace(everybody[seat], **changes)
    return replace(waiting, attendance=tuple(everybody))


def owed_ms(waiting: Waiting, away: Away, now: int) -> int:
    """For how much of the span the seat's clock has run, because the match hears of it only now."""
    question = without_pauses(waiting, now).question_for(away.seat)
    if question is None or question.due is None:
        return 0
    return max(
        0, min(now, away.until) - max(away.since, question.asked_at, waiting.attendance_of(away.seat).away_until)
    )


def comes_too_late(waiting: Waiting, away: Away, now: int) -> bool:
    """Whether the seat is out of time in spite of the pause."""
    question = waiting.question_for(away.seat)
    return question is not None and question.due is not None and question.due + owed_ms(waiting, away, now) <= now


def is_news(waiting: Waiting, away: Away, now: int) -> bool:
    known = waiting.attendance_of(away.seat).away_until
    return max(now, away.until) != max(now, known) or owed_ms(waiting, away, now) > 0


def after_away(waiting: Waiting, away: Away, now: int) -> Waiting:
    """The seat keeps the time that it had left, so its deadline moves by the length of the pause and no more."""
    owed = [owed_ms(waiting, away, now) * (seat == away.seat) for seat in range(len(waiting.time_left_ms))]
    repaid = _moved(without_pauses(waiting, now), owed)
    # An early return counts from now, so that it cannot put a deadline into the past.
    until = max(away.until, min(now, waiting.attendance_of(away.seat).away_until))
    return with_pauses(with_attendance(repaid, away.seat, away_until=until), now)


def _pauses_left(waiting: Waiting, now: int) -> list[int]:
    return [max(0, waiting.attendance_of(seat).away_until - now) for seat in range(len(waiting.time_left_ms))]


def _moved(waiting: Waiting, by_ms: Sequence[int]) -> Waiting:
    questions = tuple(
        question
        if question.due is None
        else replace(
            question, asked_at=question.asked_at + by_ms[question.seat], due=question.due + by_ms[question.seat]
        )
        for question in waiting.questions
    )
    return replace(waiting, questions=questions)
