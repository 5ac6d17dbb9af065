"""How far the statistics are behind the matches."""

from msgspec import Struct
from sqlalchemy import Connection, func, select

from meadhall.moments import now_ms, rfc3339
from meadhall.streams import jobs, keys
from meadhall.streams.lag import Unhandled, job_counts, unhandled
from meadhall.streams.store import Store
from meadhall_stats.intake import GROUP, LOBBY_STREAMS
from meadhall_stats.rebuild import ABANDONED_AFTER_MS, lacking_games
from meadhall_stats.storage.schema import games, ledgers, outbox


class Backlog(Struct, frozen=True):
    """`behind_s` is the age of the oldest match or event of the lobby that waits to be tallied or stored."""

    behind_s: float
    matches_waiting: int
    lobby_events_waiting: int


class Rebuilding(Struct, frozen=True):
    game: str
    done: int
    total: int


class Archiving(Struct, frozen=True):
    archived: int
    last_archived_at: str | None
    ratings_unsent: int
    rebuilding: list[Rebuilding]
    filling_in: list[str]


def backlog(store: Store, tags: list[str]) -> Backlog:
    now = now_ms()
    matches = [unhandled(store, keys.tallied(tag), GROUP) for tag in tags]
    matches += [_untallied(store, tag, now) for tag in tags]
    events = [unhandled(store, stream, GROUP) for stream in LOBBY_STREAMS]
    oldest = min((since for count, since in matches + events if count), default=now)
    return Backlog(max(0, now - oldest) / 1000, *(sum(count for count, _ in found) for found in (matches, events)))


def archiving(connection: Connection) -> Archiving:
    rows = connection.execute(select(games)).all()
    latest = max((row.last_archived_at for row in rows), default=None)
    under_way = (
        select(games.c.game, ledgers.c.rebuilt_through, games.c.last_number)
        .join(ledgers, ledgers.c.game == games.c.game)
        .where(ledgers.c.ledger != games.c.ledger, ~ledgers.c.retired)
        .where(ledgers.c.touched_at > now_ms() - ABANDONED_AFTER_MS)
    )
    return Archiving(
        archived=sum(row.last_number for row in rows),
        last_archived_at=rfc3339(latest) if latest else None,
        ratings_unsent=connection.execute(select(func.count()).select_from(outbox)).scalar_one(),
        rebuilding=[Rebuilding(*row) for row in connection.execute(under_way)],
        filling_in=list(lacking_games(connection)),
    )


def _untallied(store: Store, tag: str, now: int) -> Unhandled:
    tallies = job_counts(store, tag, jobs.TALLY, now)
    return Unhandled(tallies.overdue + tallies.handed_out, tallies.since)
