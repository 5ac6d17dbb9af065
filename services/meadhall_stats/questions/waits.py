"""How long players wait in the queue and at tables, and how far newcomers get."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, select

from meadhall.analysis.estimates import Rate, rate
from meadhall.analysis.findings import Share, shares
from meadhall.analysis.spread import Spread, spread
from meadhall.analysis.totals import Totals, merged
from meadhall_stats.ledger.milestones import FINISHED, REACHED
from meadhall_stats.questions.periods import in_part_days, part_days, whole_days
from meadhall_stats.selection import Filters, select_matches
from meadhall_stats.sheets import waits
from meadhall_stats.storage.database import Database
from meadhall_stats.storage.schema import accounts, milestones, table_facts, ticket_facts

_MATCHED, _FILLED, _FULL_AT_ONCE = "matched", "filled", "full_at_once"


class Queue(Struct, frozen=True):
    """Waits are in seconds: those that led to a match, and those that were cancelled or lapsed."""

    tickets: int
    outcomes: list[Share]
    matched_wait_s: Spread
    unmatched_wait_s: Spread


class Tables(Struct, frozen=True):
    """Public tables that are no longer open. `never_filled` is out of those that had a seat to fill."""

    tables: int
    never_filled: Rate
    outcomes: list[Share]
    filled_wait_s: Spread
    unfilled_wait_s: Spread


class Newcomers(Struct, frozen=True):
    """Of the accounts that were made in this time: who got into a match, and who stayed to the end of one."""

    newcomers: int
    reached: Rate
    finished: Rate
    finished_of_reached: Rate


def queue(database: Database, filters: Filters) -> Queue:
    def read(connection: Connection) -> Totals:
        selection, ticket = select_matches(connection, replace(filters, player=None)), ticket_facts.c
        wanted = (ticket.ended_at >= filters.since, ticket.ended_at < filters.until)
        wanted_kind = ticket.variant.in_(selection.variants)
        if filters.player:  # the index lacks the player, so adding 0 has the table read in its own order instead
            theirs = (ticket.player == filters.player, (ticket.variant + 0).in_(selection.variants))
            return waits.totals_of(connection, ticket_facts, *wanted, *theirs)
        parts = [
            waits.in_sheets(connection, whole_days(filters), selection.variants),
            waits.totals_of(connection, ticket_facts, *wanted, wanted_kind, ticket.in_sheet.is_(None)),
        ]
        if part_days(filters):
            loose = (wanted_kind, in_part_days(filters, ticket_facts), ticket.in_sheet.is_not(None))
            parts.append(waits.totals_of(connection, ticket_facts, *loose))
        return merged(parts)

    totals = database.read(read)
    outcomes = _outcomes(totals)
    matched, unmatched = (_spread(totals, names) for names in ([_MATCHED], outcomes.keys() - {_MATCHED}))
    return Queue(sum(outcomes.values()), shares(outcomes), matched, unmatched)


def tables(connection: Connection, filters: Filters) -> Tables:
    selection, table = select_matches(connection, replace(filters, player=None)), table_facts.c
    wanted = [table.ended_at >= filters.since, table.ended_at < filters.until, table.variant.in_(selection.variants)]
    totals = waits.totals_of(connection, table_facts, *wanted, *[table.host == filters.player] * bool(filters.player))
    outcomes = _outcomes(totals)
    unfilled = outcomes.keys() - {_FILLED, _FULL_AT_ONCE}
    given_up = sum(outcomes[name] for name in unfilled)
    never_filled = rate(given_up, given_up + outcomes.get(_FILLED, 0))
    waited = _spread(totals, [_FILLED]), _spread(totals, unfilled)
    return Tables(sum(outcomes.values()), never_filled, shares(outcomes), *waited)


def newcomers(connection: Connection, filters: Filters) -> Newcomers:
    """With a game, the milestones are those in that game."""
    select_matches(connection, filters).require_whole()
    account = accounts.c
    is_new = (~account.is_bot, account.created_at >= filters.since, account.created_at < filters.until)

    def passed(milestone: str) -> ColumnElement[bool]:
        its_own = select(milestones).filter_by(milestone=milestone, player=account.player)
        return (its_own.filter_by(game=filters.game) if filters.game else its_own).exists()

    everybody, reached, finished = (
        connection.execute(select(func.count()).select_from(accounts).where(*is_new, *more)).scalar_one()
        for more in ((), [passed(REACHED)], [passed(FINISHED)])
    )
    return Newcomers(everybody, rate(reached, everybody), rate(finished, everybody), rate(finished, reached))


def _outcomes(totals: Totals) -> dict[str, int]:
    return {outcome: count for outcome, (count, _, _) in totals.get(waits.SUMS, {}).items()}


def _spread(totals: Totals, outcomes: Iterable[str]) -> Spread:
    counts, total, squares = Counter[int](), 0, 0
    for outcome in outcomes:
        counts.update({int(wait): count for wait, (count,) in totals.get(outcome, {}).items()})
        _, its_total, its_squares = totals.get(waits.SUMS, {}).get(outcome, (0, 0, 0))
        total, squares = total + its_total, squares + its_squares
    count = counts.total()
    return spread((count, count, total, squares, total, count), counts, unit=1000)
