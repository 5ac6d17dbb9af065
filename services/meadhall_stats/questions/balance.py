"""Sides, picks, points, lengths, and what a change of rules or components did to them."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from msgspec import Struct
from sqlalchemy import Connection

from meadhall.analysis import findings
from meadhall.analysis.shifts import COMPARED_TOPICS, Shift, shifts
from meadhall.analysis.totals import Totals
from meadhall.engine.definition.figures import Figure
from meadhall.errors import allowed, invalid_parameter
from meadhall.pacing import off_loop
from meadhall.text.phrases import say, sentences
from meadhall_stats.questions.eras import Changed, Era, eras_of
from meadhall_stats.questions.periods import Gathered, gather
from meadhall_stats.selection import Filters, Selection, select_matches
from meadhall_stats.storage.database import Database

T = TypeVar("T")


class SideGroup(findings.Sides, frozen=True):
    """The matches of one game with one player count and one set of options."""

    game: str
    players: int
    options: dict[str, Any]


class Changes(Struct, frozen=True):
    """`eras` are oldest first. With fewer than two of them, `before` is null and there are no shifts."""

    by: Changed
    eras: list[Era]
    before: str | None
    after: str | None
    shifts: list[Shift]


def conclude(database: Database, filters: Filters, topic: str, finding: Callable[[Totals], T]) -> T:
    found = gathered(database, filters, topic)
    return off_loop(lambda: finding(found.totals(topic)))


def picks(database: Database, filters: Filters, figures: Sequence[Figure]) -> list[findings.Pick]:
    """Without the adjusted lift until the ledger has been filled in."""

    def read(connection: Connection) -> tuple[str, Gathered]:
        selection = select_matches(connection, filters.without_forks())
        topic = "rated_picks" if selection.is_whole else "picks"
        return topic, gather(connection, selection, topic)

    topic, found = database.read(read)
    return off_loop(lambda: findings.picks(found.totals(topic), figures))


def side_groups(database: Database, filters: Filters) -> list[SideGroup]:
    sides = gathered(database, filters, "sides")
    groups = defaultdict(set)
    for key in sides.variants():
        variant = sides.selection.variants[key]
        groups[variant.game, variant.players, variant.options].add(key)

    def group(game: str, players: int, options: str) -> SideGroup:
        found = findings.sides(sides.totals("sides", groups[game, players, options]))
        return SideGroup(found.matches, found.fair_share, found.sides, found.seats, game, players, json.loads(options))

    return off_loop(lambda: [group(*key) for key in sorted(groups)])


def changes(
    database: Database, filters: Filters, figures: Sequence[Figure], by: Changed, before: str | None, after: str | None
) -> Changes:
    """By default the newest era against the one before it."""

    def read(connection: Connection) -> tuple[list[Era], str | None, str | None, list[Gathered]]:
        selection = select_matches(connection, filters.without_forks())
        eras = eras_of(connection, selection, by)
        values = [era.value for era in eras]
        new = _era_named(after, values, "after") if after else next(reversed(values), None)
        earlier = values[: values.index(new)] if new else []
        old = _era_named(before, values, "before") if before else next(reversed(earlier), None)
        compared = [_only(selection, by, value) for value in (old, new)] if old and new else []
        return eras, old, new, [gather(connection, one, *COMPARED_TOPICS) for one in compared]

    eras, old, new, both = database.read(read)

    def compare() -> list[Shift]:
        first, second = ({topic: one.totals(topic) for topic in COMPARED_TOPICS} for one in both)
        return shifts(first, second, figures)

    return Changes(by, eras, old, new, off_loop(compare) if both else [])


def gathered(database: Database, filters: Filters, *topics: str) -> Gathered:
    wanted = filters.without_forks()
    return database.read(lambda connection: gather(connection, select_matches(connection, wanted), *topics))


def _era_named(given: str, values: list[str], parameter: str) -> str:
    named = [given] if given in values else [value for value in values if len(given) > 5 and value.startswith(given)]
    if len(named) != 1:
        raise invalid_parameter(parameter, sentences([say("No selected match has this value."), allowed(values)]))
    return named[0]


def _only(selection: Selection, by: Changed, value: str) -> Selection:
    variants = {key: one for key, one in selection.variants.items() if str(getattr(one, by)) == value}
    filters = replace(
        selection.filters, equal=selection.filters.equal | {by: getattr(next(iter(variants.values())), by)}
    )
    return replace(selection, filters=filters, variants=variants)
