"""The filters that every question takes, and what they select."""

import json
from dataclasses import dataclass, field, replace
from typing import Literal

from sqlalchemy import ColumnElement, Connection, FromClause, and_, select, true, tuple_

from meadhall.errors import Problem
from meadhall.text.phrases import say
from meadhall_stats.ledger.ratings import BOT_BITS
from meadhall_stats.ledger.variants import Variant, read_variants
from meadhall_stats.storage import schema

END_OF_TIME = 64 * 50_000 * schema.DAY_MS
"""After the year 9999, and at the start of a period of every span."""
TRAITS = ("min_rating", "max_rating", "bot", "reason")
"""The filters for what differs between the matches of one variant and day, other than a player."""


@dataclass(frozen=True, kw_only=True)
class Filters:
    game: str | None = None
    since: int = 0
    until: int = END_OF_TIME
    """The first moment that is left out."""
    equal: dict[str, object] = field(default_factory=dict)
    """Values of columns of `variants`."""
    options: dict[str, object] = field(default_factory=dict)
    components: str = ""
    """The start of a hash."""
    min_rating: float | None = None
    max_rating: float | None = None
    bot: str | None = None
    reason: str | None = None
    player: str | None = None
    forks: Literal["in", "out"] | None = None
    """None leaves it to the question."""

    @property
    def narrows_variants(self) -> bool:
        return bool(self.equal or self.options or self.components)

    @property
    def has_traits(self) -> bool:
        return any(getattr(self, name) is not None for name in TRAITS)

    @property
    def narrows_games(self) -> bool:
        """Whether it can leave out some of a game's matches, other than forks."""
        is_dated = self.since > 0 or self.until < END_OF_TIME
        return self.narrows_variants or is_dated or self.has_traits or self.player is not None

    def without_forks(self) -> "Filters":
        """Unless they were asked for. For records and balance, which a fork would count a second time."""
        return self if self.forks or "forked" in self.equal else replace(self, forks="out")


@dataclass(frozen=True)
class Selection:
    filters: Filters
    ledgers: dict[str, int]
    """The one in use for each selected game. It holds only within the transaction that found it."""
    variants: dict[int, Variant]
    forks_left_out: frozenset[int] = frozenset()
    sealed_through: dict[int, int] = field(default_factory=dict)
    """By ledger."""
    is_whole: bool = True
    """False while a ledger lacks the figures that this release has added."""

    def require_whole(self) -> None:
        if not self.is_whole:
            detail = say("These figures are still being worked out after an upgrade. Ask again later.")
            raise Problem(503, "filling_in", detail, {"Retry-After": "30"})

    def of_variants(self, table: FromClause) -> ColumnElement[bool]:
        if self.filters.narrows_variants:
            return table.c.variant.in_(self.variants)
        return table.c.variant.not_in(self.forks_left_out) if self.forks_left_out else true()

    def holds(self, facts: FromClause) -> ColumnElement[bool]:
        """For a table with a row for each match or seat."""
        filters, ledgers, place = self.filters, self.ledgers.values(), tuple_(facts.c.ledger, facts.c.number)
        matches, seats = schema.PRIVATE if facts in schema.PRIVATE else schema.PUBLIC
        conditions = [facts.c.ledger.in_(ledgers), self.of_variants(facts), *self._in_time(facts)]
        if filters.has_traits and facts is matches:
            conditions += self._traits(facts)
        elif filters.has_traits:
            match = matches.alias()
            having = select(match.c.ledger, match.c.number).where(match.c.ledger.in_(ledgers), *self._traits(match))
            conditions.append(place.in_(having.where(*self._in_time(match))))
        if filters.player is not None:
            seat = seats.alias()
            theirs = select(seat.c.ledger, seat.c.number).where(seat.c.player == filters.player)
            conditions.append(place.in_(theirs.where(seat.c.ledger.in_(ledgers), *self._in_time(seat))))
        return and_(*conditions)

    def within(self, game: str) -> "Selection":
        variants = {key: variant for key, variant in self.variants.items() if variant.game == game}
        return replace(self, ledgers={game: self.ledgers[game]}, variants=variants)

    def game_of(self, ledger: int) -> str:
        return next(game for game, its in self.ledgers.items() if its == ledger)

    def _in_time(self, facts: FromClause) -> list[ColumnElement[bool]]:
        since, until, ended_at = self.filters.since, self.filters.until, facts.c.ended_at
        return [ended_at >= since] * (since > 0) + [ended_at < until] * (until < END_OF_TIME)

    def _traits(self, matches: FromClause) -> list[ColumnElement[bool]]:
        filters, match = self.filters, matches.c
        conditions: list[ColumnElement[bool]] = [match.bot_levels.is_not(None)]  # as the index has it
        if filters.min_rating is not None:
            conditions.append(match.min_rating >= filters.min_rating)
        if filters.max_rating is not None:
            conditions.append(match.max_rating <= filters.max_rating)
        if filters.bot is not None:
            conditions.append(match.bot_levels.bitwise_and(BOT_BITS[filters.bot]) != 0)
        if filters.reason is not None:
            conditions.append(match.reason == filters.reason)
        return conditions


def select_matches(connection: Connection, filters: Filters) -> Selection:
    games, ledgers, variants = schema.games.c, schema.ledgers.c, schema.variants.c
    in_use = select(games.game, games.ledger, ledgers.sealed_through, ledgers.figured_through >= games.last_number)
    in_use = in_use.join_from(schema.games, schema.ledgers, ledgers.ledger == games.ledger).order_by(games.game)
    wanted = select(variants.variant).filter_by(**filters.equal)
    if filters.game is not None:
        in_use, wanted = in_use.where(games.game == filters.game), wanted.where(variants.game == filters.game)
    found = {
        key: variant
        for key, variant in read_variants(connection, connection.scalars(wanted).all()).items()
        if variant.components.startswith(filters.components) and _has_options(variant, filters.options)
    }
    left_out = frozenset(key for key, variant in found.items() if variant.forked and filters.forks == "out")
    rows = connection.execute(in_use).all()
    selection = Selection(
        filters,
        ledgers={row.game: row.ledger for row in rows},
        variants={key: variant for key, variant in found.items() if key not in left_out},
        forks_left_out=left_out,
        sealed_through={row.ledger: row.sealed_through for row in rows},
        is_whole=all(is_whole for *_, is_whole in rows),
    )
    if filters.has_traits:
        selection.require_whole()
    return selection


def _has_options(variant: Variant, wanted: dict[str, object]) -> bool:
    return not wanted or wanted.items() <= json.loads(variant.options).items()
