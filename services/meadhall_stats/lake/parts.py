"""Which files there should be, and a fingerprint of all that each one's rows depend on.

A file holds a fixed range of one game's match numbers, and is only ever replaced whole. That is the one step which both
kinds of destination take at once, so a reader never finds a row twice, and there are no small files to merge.
"""

import hashlib
import re
from collections import defaultdict
from typing import Any, NamedTuple
from urllib.parse import quote

import msgspec
from sqlalchemy import ColumnElement, Connection, Select, column, func, literal_column, select, table

from meadhall_stats.lake.tables import MATCHES_A_FILE, columns_of
from meadhall_stats.storage.schema import accounts, games, ledgers, match_facts, seat_facts

NAME = re.compile(r"(?P<table>\w+)/game=[^/]+/\.?\d{9,}-\d{9,}\.parquet(\.draft)?")
"""Also of a file that is still being written."""
_Sums = dict[int, list[int]]
"""By block of numbers, from 0. A block is as long as the shortest file."""


class Part(NamedTuple):
    name: str
    table: str
    game: str
    first: int
    last: int
    """The last number that was archived when the fingerprint was taken, if that is inside the file's range."""
    fingerprint: str


def wanted_parts(connection: Connection) -> list[Part]:
    """In the order of writing."""
    in_use = select(games.c.game, games.c.last_number, games.c.ledger, ledgers.c.touched_at)
    in_use = in_use.join_from(games, ledgers, ledgers.c.ledger == games.c.ledger).order_by(games.c.game)
    parts = [part for game in connection.execute(in_use).all() for part in _parts_of(connection, *game)]
    return sorted(parts, key=lambda part: list(MATCHES_A_FILE).index(part.table))


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def _parts_of(connection: Connection, game: str, last_number: int, ledger: int, rebuilt_at: int) -> list[Part]:
    block = min(MATCHES_A_FILE.values())

    def summed(query: Select[*tuple[Any, ...]], number: ColumnElement[int]) -> _Sums:
        place = ((number - literal_column("1")) // literal_column(str(block), number.type)).label("block")
        rows = connection.execute(query.add_columns(place).group_by(place))
        return {row[-1]: [int(total) for total in row[:-1]] for row in rows}

    public = summed(_matches(ledger), match_facts.c.number)
    by_column = {
        "name": summed(_names(ledger), seat_facts.c.number),
        "forked_from": summed(_forks(game), _MATCHES.c.number),
    }
    parts = []
    for name, size in MATCHES_A_FILE.items():
        columns = columns_of(name)
        sources = [public, *(by_column[one.name] for one in columns if one.name in by_column)]
        blocks_by_first = defaultdict(list)
        for place in sorted(public):
            blocks_by_first[place * block // size * size + 1].append(place)
        for first, places in blocks_by_first.items():
            sums = [[source.get(place) for source in sources] for place in places]
            file = f"{name}/game={quote(game, safe='')}/{first:09}-{first + size - 1:09}.parquet"
            fingerprint = digest([columns, ledger, rebuilt_at, sums])
            parts.append(Part(file, name, game, first, min(first + size - 1, last_number), fingerprint))
    return parts


def _matches(ledger: int) -> Select[*tuple[Any, ...]]:
    """A match that is archived has a higher number than one that is annulled, so the two never cancel out."""
    return select(func.count(), func.sum(match_facts.c.number)).where(match_facts.c.ledger == ledger)


def _names(ledger: int) -> Select[*tuple[Any, ...]]:
    """An account's revision rises with every change of it, and it may arrive after its matches."""
    sums = select(func.count(), func.count().filter(accounts.c.deleted), func.sum(accounts.c.revision))
    seated = sums.join_from(seat_facts, accounts, accounts.c.player == seat_facts.c.player)
    return seated.where(seat_facts.c.ledger == ledger)


_MATCHES = table("matches", column("game"), column("number", match_facts.c.number.type), column("forked_from"))


def _forks(game: str) -> Select[*tuple[Any, ...]]:
    """A fork names its parent only while that is public."""
    sums = select(func.count(), func.sum(_MATCHES.c.number))
    return sums.where(_MATCHES.c.game == game, _MATCHES.c.forked_from.is_not(None))
