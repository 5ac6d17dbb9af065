"""Pages of matches, newest first, that stay put while further matches end."""

from itertools import product
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection, Select, Table, tuple_

from meadhall_stats.selection import Selection
from meadhall_stats.storage.database import AnyRow

T = TypeVar("T")
AnySelect: TypeAlias = Select[*tuple[Any, ...]]


class Place(NamedTuple):
    """Where a match stands in the order. It does not change in a rebuild."""

    ended_at: int
    game: str
    number: int


class Page(NamedTuple, Generic[T]):
    items: list[T]
    next: Place | None


def newest_first(
    connection: Connection,
    selection: Selection,
    facts: Table,
    query: AnySelect,
    before: Place | None,
    limit: int,
    *more: tuple[Table, AnySelect],
) -> Page[AnyRow]:
    """A query selects `ended_at` and `number` from its facts. Each game is read in the order of its own index."""
    found: dict[Place, AnyRow] = {}
    for (table, wanted), game in product([(facts, query), *more], selection.ledgers):
        ended_at, number = table.c.ended_at, table.c.number
        of_game = wanted.where(selection.within(game).holds(table)).order_by(ended_at.desc(), number.desc())
        if before is not None and game == before.game:
            of_game = of_game.where(
                ended_at <= before.ended_at, tuple_(ended_at, number) < (before.ended_at, before.number)
            )
        elif before is not None:
            of_game = of_game.where(ended_at < before.ended_at + (game < before.game))
        found |= {Place(row.ended_at, game, row.number): row for row in connection.execute(of_game.limit(limit + 1))}
    places = sorted(found, reverse=True)
    return Page([found[place] for place in places[:limit]], places[limit - 1] if len(places) > limit else None)
