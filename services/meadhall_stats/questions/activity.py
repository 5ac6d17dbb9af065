"""Matches and players a day, and whether new players come back."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from typing import TYPE_CHECKING

from msgspec import Struct
from sqlalchemy import Connection

from meadhall.analysis.estimates import Rate, rate
from meadhall.moments import now_ms
from meadhall.pacing import off_loop
from meadhall_stats.selection import END_OF_TIME, Filters, select_matches
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.schema import DAY_MS

if TYPE_CHECKING:  # numpy is loaded only once it is needed
    from meadhall_stats.questions.visits import Visits

WINDOWS = (1, 7, 30)


class Day(Struct, frozen=True):
    day: date
    matches: int
    players: int


class Activity(Struct, frozen=True):
    """Days in UTC, from the first with a match to the last. `players` counts each player once."""

    matches: int
    players: int
    days: list[Day]


class Cohort(Struct, frozen=True):
    """Players with their first match on one day. A rate has a `total` of 0 until its window has closed."""

    day: date
    new_players: int
    within_1_day: Rate
    within_7_days: Rate
    within_30_days: Rate


class Retention(Struct, frozen=True):
    """The share of new players who finished another match on one of the next 1, 7 or 30 days."""

    new_players: int
    within_1_day: Rate
    within_7_days: Rate
    within_30_days: Rate
    cohorts: list[Cohort]


def activity(database: Database, filters: Filters) -> Activity:
    matches, visits = database.read(lambda connection: _attendance(connection, filters))

    def count() -> Activity:
        players, all_days = visits.players_by_day(), range(min(matches, default=0), max(matches, default=-1) + 1)
        days = [Day(_date(day), matches[day], players.get(day, 0)) for day in all_days]
        return Activity(matches.total(), visits.players(), days)

    return off_loop(count)


def retention(database: Database, filters: Filters) -> Retention:
    """The dates choose the cohorts: who is new, and who came back, depends on the days outside them too."""
    wanted = range(filters.since // DAY_MS, -(-filters.until // DAY_MS))
    read = replace(filters, since=0, until=min(END_OF_TIME, (wanted.stop + WINDOWS[-1]) * DAY_MS))
    _, visits = database.read(lambda connection: _attendance(connection, read))
    cohorts = off_loop(lambda: _cohorts(visits, wanted, today=now_ms() // DAY_MS))
    by_window = ([getattr(cohort, name) for cohort in cohorts] for name in Cohort.__struct_fields__[2:])
    one, seven, thirty = (rate(sum(r.count for r in rates), sum(r.total for r in rates)) for rates in by_window)
    return Retention(sum(cohort.new_players for cohort in cohorts), one, seven, thirty, cohorts)


def _attendance(connection: Connection, filters: Filters) -> tuple[Counter[int], "Visits"]:
    from meadhall_stats.questions.attendance import attendance_of

    return attendance_of(connection, select_matches(connection, filters))


def _cohorts(visits: "Visits", wanted: range, today: int) -> list[Cohort]:
    sizes = {day: size for day, size in visits.new_by_day().items() if day in wanted}
    back = {window: visits.back_by_first_day(window) for window in WINDOWS}

    def within(first: int, window: int) -> Rate:
        return rate(back[window].get(first, 0), sizes[first]) if first + window < today else rate(0, 0)

    return [Cohort(_date(first), size, *(within(first, window) for window in WINDOWS)) for first, size in sizes.items()]


def _date(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)
