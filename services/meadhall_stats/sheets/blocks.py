"""Each full block of a ledger's matches gets a sheet for every topic. The matches after the last are read one by one.

A sheet is never changed: a question first finds its matches, among which an annulled one no longer is.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from sqlalchemy import Connection, select, update

from meadhall.analysis.moves import move_cells
from meadhall.analysis.totals import TOPICS, Outcome, totals_of
from meadhall.pacing import off_loop
from meadhall_stats.ledger import outcomes
from meadhall_stats.ledger.variants import Variant, read_variants, short_hash
from meadhall_stats.storage.database import AnyRow, Database, insert_new
from meadhall_stats.storage.schema import DAY_MS, games, ledgers, match_facts, sheets

BLOCK = 256
"""Block `b` has the matches from number `b * BLOCK + 1`."""
VISITS = "visits"
"""The topic whose cells are a day and 48 bits of a player's hash, or a day and -1 for the match itself."""
SEPARATOR = "\x1f"


def part_of(topic: str, variant: Variant) -> str:
    """Sides are never added up across games, player counts or options, so their keys begin with those."""
    return f"{variant.game} {variant.players} {variant.options}" if topic == "sides" else ""


def seal_all(database: Database) -> None:
    in_use = select(games.c.ledger)
    for ledger in database.read(lambda connection: connection.scalars(in_use).all()):
        seal(database, ledger)


def seal(database: Database, ledger: int) -> None:
    """Any number of processes may try at once. No game's lock is held."""
    while due := database.read(partial(_next_block, ledger=ledger)):
        block, seats, variants = due
        packed = off_loop(partial(_sheets_of, seats, variants))
        database.write(partial(_store, ledger=ledger, block=block, packed=packed))


def cells_of(outcome: Outcome, variant: Variant) -> Iterator[tuple[str, str, Sequence[int]]]:
    """With the topic and the key of each."""
    for topic in TOPICS.keys() - {"picks"}:  # `rated_picks` has those too
        part = part_of(topic, variant)
        for group, named in totals_of(topic, [outcome]).items():
            yield from ((topic, SEPARATOR.join((part, group, name)), sums) for name, sums in named.items())
    for topic, group, name, sums in move_cells(outcome):
        yield topic, SEPARATOR.join(("", group, name)), sums


def visits_of(ended_at: int, players: Iterable[str]) -> Iterator[tuple[int, int]]:
    yield ended_at // DAY_MS, -1
    for player in players:
        yield ended_at // DAY_MS, int.from_bytes(short_hash(player.encode()), "little") >> 16


def _next_block(connection: Connection, ledger: int) -> tuple[int, Sequence[AnyRow], dict[int, Variant]] | None:
    state = connection.execute(select(ledgers).where(ledgers.c.ledger == ledger, ~ledgers.c.retired)).first()
    if state is None or state.figured_through < state.sealed_through + BLOCK:
        return None
    its_own = match_facts.c.number.between(state.sealed_through + 1, state.sealed_through + BLOCK)
    seats = outcomes.read(connection, (match_facts.c.ledger == ledger) & its_own, outcomes.EVERYTHING)
    return state.sealed_through // BLOCK, seats, read_variants(connection, list({row.variant for row in seats}))


def _sheets_of(seats: Sequence[AnyRow], variants: dict[int, Variant]) -> dict[str, bytes]:
    from meadhall_stats.sheets.packing import Packer  # numpy is loaded only once it is needed

    packers: dict[str, Packer] = defaultdict(Packer)
    for rows, outcome in outcomes.outcomes_in(seats):
        match, row = rows[0], (rows[0].number - 1) % BLOCK
        for topic, key, sums in cells_of(outcome, variants[match.variant]):
            packers[topic].add(row, key, sums)
        for visit in visits_of(match.ended_at, (seat.player for seat in rows if seat.player)):
            packers[VISITS].add(row, "", visit)
    return {topic: packer.sheet() for topic, packer in packers.items()}


def _store(connection: Connection, ledger: int, block: int, packed: dict[str, bytes]) -> None:
    is_next = (ledgers.c.ledger == ledger, ledgers.c.sealed_through == block * BLOCK, ~ledgers.c.retired)
    if connection.execute(update(ledgers).where(*is_next).values(sealed_through=(block + 1) * BLOCK)).rowcount:
        rows = [{"ledger": ledger, "topic": topic, "block": block, "cells": cells} for topic, cells in packed.items()]
        insert_new(connection, sheets, rows)
