"""Who sat in each archived match. The index follows the archive on its own, whichever release wrote that."""

import time
from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection, Select, func, select, tuple_

from meadhall.operations.match_facts import MatchFacts
from meadhall.streams.store import Unavailable
from meadhall_stats.archive import Outline, decode_outline, outlines
from meadhall_stats.storage.database import AnyRow, Database, insert_new, upsert
from meadhall_stats.storage.schema import annulments, archive, games, seatings, seatings_progress

PAUSE_S = 0.1
"""Between batches, in which other writers get SQLite's lock."""


def catch_up(database: Database) -> None:
    while not _advance(database):
        time.sleep(PAUSE_S)


def matches_of(database: Database, player: str, before: tuple[int, str] | None, most: int) -> list[MatchFacts]:
    """Newest first. `before` is an ending with its match's id. It refuses rather than give a list with gaps."""
    if not _advance(database):
        raise Unavailable("the archive's players are still being indexed")
    place = (seatings.c.ended_at, seatings.c.match_id)
    query = _facts().join(seatings, seatings.c.match_id == archive.c.match_id).where(seatings.c.player == player)
    if before is not None:
        query = query.where(tuple_(*place) < before)
    query = query.order_by(*(column.desc() for column in place)).limit(most)
    return database.read(lambda connection: list(map(_facts_in, connection.execute(query))))


def facts_of(connection: Connection, match_ids: Sequence[str]) -> list[MatchFacts]:
    return list(map(_facts_in, connection.execute(_facts().where(archive.c.match_id.in_(match_ids)))))


def _facts() -> Select[bytes, int]:
    joined = archive.outerjoin(annulments, annulments.c.match_id == archive.c.match_id)
    return select(archive.c.summary, annulments.c.annulled_at).select_from(joined)


def _facts_in(row: AnyRow) -> MatchFacts:
    match = decode_outline(row.summary)
    return MatchFacts(
        id=match.id,
        game=match.game,
        seats=match.seats,
        rated=match.rated,
        private=match.private,
        started_at=match.started_at,
        ended_at=match.ended_at,
        result=match.result,
        annulled=row.annulled_at is not None,
        metadata=match.metadata,
    )


def _advance(database: Database) -> bool:
    """By one batch of each game. Whether that covers all that was archived."""
    through = func.coalesce(seatings_progress.c.through, 0)
    behind = (
        select(games.c.game, through, games.c.last_number)
        .outerjoin(seatings_progress, seatings_progress.c.game == games.c.game)
        .where(through < games.c.last_number)
    )
    is_whole = True
    for game, done, last in database.read(lambda connection: connection.execute(behind).all()):
        batch = database.read(partial(outlines, game=game, after=done))
        reached = max(batch, default=last)
        database.write(partial(_index, game=game, batch=batch, through=reached))
        is_whole &= reached >= last
    return is_whole


def _index(connection: Connection, game: str, batch: dict[int, Outline], through: int) -> None:
    rows = [
        {"player": player, "ended_at": match.ended_at, "match_id": match.id}
        for match in batch.values()
        for player in match.players
    ]
    insert_new(connection, seatings, rows)
    upsert(connection, seatings_progress, [{"game": game, "through": through}], newer_by="through")
