"""A player's time away. No stretch of a year ever holds more of it than the allowance."""

import math

from msgspec.structs import replace

from meadhall.errors import Invalid, LimitReached, invalid_parameter
from meadhall.moments import rfc3339
from meadhall.players.habits import Absence, Habits
from meadhall.text.phrases import say
from meadhall_matchmaking.slow_play.settings import YEAR_S

YEAR_MS = 1000 * YEAR_S
MOST_ABSENCES = 100
"""In a year. It bounds the record."""


def left_ms(habits: Habits, allowance_ms: int, now: int) -> int:
    """Time that is booked and still to come counts as spent."""
    spent = sum(max(0, absence.until - max(absence.since, now - YEAR_MS)) for absence in habits.absences)
    return max(0, allowance_ms - spent)


def latest_return(habits: Habits, allowance_ms: int, now: int) -> int:
    """A booking stands even if the operator has lowered the allowance since."""
    current = habits.absence_at(now)
    return (current.until if current else now) + left_ms(habits, allowance_ms, now)


def leave(habits: Habits, until: int, allowance_ms: int, now: int) -> Habits:
    """From now on, or with a new end for the absence that is going on."""
    if until <= now:
        raise invalid_parameter("until", say("Must be in the future."))
    if until > (latest := latest_return(habits, allowance_ms, now)):
        detail = say("You do not have that much time away left. Choose an earlier return.")
        raise Invalid("allowance_exceeded", detail, latest_until=rfc3339(latest))
    current = habits.absence_at(now)
    past = [absence for absence in habits.absences if now - YEAR_MS < absence.until <= now]
    if len(past) >= MOST_ABSENCES:
        wait_s = math.ceil((past[0].until + YEAR_MS - now) / 1000)
        raise LimitReached("absences", say("A player may be away {most} times a year.", most=MOST_ABSENCES), wait_s)
    return replace(habits, absences=(*past, Absence(current.since if current else now, until)))


def come_back(habits: Habits, now: int) -> Habits:
    """What was not used is there to be taken again."""
    if (current := habits.absence_at(now)) is None:
        return habits
    return replace(habits, absences=(*habits.absences[:-1], Absence(min(current.since, now), now)))
