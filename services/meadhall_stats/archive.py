"""The archive: each finished match once, with its record, numbered in the order in which its game's lock was held."""

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, insert, select, update

from meadhall.engine import AnyGame, Game
from meadhall.engine.definition.parts import Result
from meadhall.engine.log.entries import Holder
from meadhall.engine.records.summary import MatchSummary
from meadhall.engine.registry import game_ids, load_game
from meadhall.moments import now_ms
from meadhall.streams import messages
from meadhall_stats.ledger import booking
from meadhall_stats.ledger.logs import MatchLog, read_log
from meadhall_stats.storage import schema
from meadhall_stats.storage.database import AnyRow, insert_new, upsert
from meadhall_stats.storage.schema import archive, games

OUTLINES_AT_ONCE = 500


class Arrival(NamedTuple):
    summary: MatchSummary
    packed_record: bytes
    anchors: Mapping[str, int] | None = None
    log: MatchLog | None = None

    @classmethod
    def of(cls, message: messages.MatchTallied) -> Self:
        summary, record = message.summary, bytes(message.record)
        levels = {seat.bot for seat in summary.seats}
        anchors = {level: rating for level, rating in rules_of(summary.game).bot_ratings.items() if level in levels}
        return cls(summary, zlib.compress(record), anchors, log_of(summary, record))


def rules_of(game: str) -> AnyGame | type[AnyGame]:
    """For what a game declares to the statistics. One that is not installed gets the defaults."""
    return load_game(game) if game in game_ids() else Game


def log_of(summary: MatchSummary, record: bytes) -> MatchLog | None:
    return None if summary.private else read_log(record, rules_of(summary.game).round_field)


def anchors_in(row: AnyRow) -> dict[str, float] | None:
    """Of a row of `archive`."""
    return msgspec.json.decode(row.anchors, type=dict[str, float]) if row.anchors else None


class Outline(Struct, frozen=True):
    """A summary without its figures, which take most of the time to read."""

    id: str
    game: str
    rated: bool
    private: bool
    started_at: int
    ended_at: int
    result: Result
    seats: tuple[Holder, ...]
    metadata: str | None = None
    anchors: dict[str, float] | None = None

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]


decode_outline = msgspec.json.Decoder(Outline).decode


def lock_game(connection: Connection, game: str) -> AnyRow:
    """Held until the transaction ends. In SQLite, every writing transaction holds the one lock that there is."""
    locked = select(games).where(games.c.game == game).with_for_update()
    row = connection.execute(locked).first()
    if row is None:
        insert_new(connection, games, [{"game": game, "last_number": 0, "last_archived_at": 0}])
        if connection.execute(locked).one().ledger is None:
            connection.execute(
                update(games).where(games.c.game == game).values(ledger=booking.open_ledger(connection, game))
            )
    return row or connection.execute(locked).one()


def store(connection: Connection, game: str, arrivals: Sequence[Arrival]) -> None:
    """Stores and rates those that are new, and leaves the changes of rating in the outbox."""
    state = lock_game(connection, game)
    by_id = {arrival.summary.id: arrival for arrival in arrivals}
    known = set(connection.scalars(select(archive.c.match_id).where(archive.c.match_id.in_(by_id))))
    new = sorted((by_id[key] for key in by_id.keys() - known), key=lambda one: (one.summary.ended_at, one.summary.id))
    if not new:
        return
    # Strictly rising, since whoever hears of two changes of a rating keeps the later.
    now = max(now_ms(), state.last_archived_at + 1)
    entered = [
        booking.Archived(state.last_number + 1 + place, now + place, one.summary, one.anchors, one.log)
        for place, one in enumerate(new)
    ]
    rows = [
        {
            "match_id": summary.id,
            "game": game,
            "number": number,
            "archived_at": archived_at,
            "summary": msgspec.json.encode(summary),
            "record": arrival.packed_record,
            "metadata": summary.metadata or None,
            "anchors": msgspec.json.encode(arrival.anchors).decode() if arrival.anchors else None,
        }
        for (number, archived_at, summary, *_), arrival in zip(entered, new, strict=True)
    ]
    connection.execute(insert(archive), rows)
    last = {"last_number": entered[-1].number, "last_archived_at": entered[-1].archived_at}
    connection.execute(update(games).where(games.c.game == game).values(last))
    if changes := booking.enter(connection, state.ledger, entered):
        connection.execute(insert(schema.outbox), [{"message": messages.encode(change)} for change in changes])


def outlines(connection: Connection, game: str, after: int) -> dict[int, Outline]:
    """Of the next few matches, by their numbers and in that order."""
    query = select(*archive.c["number", "summary", "anchors"]).where(archive.c.game == game, archive.c.number > after)
    rows = connection.execute(query.order_by(archive.c.number).limit(OUTLINES_AT_ONCE))
    return {row.number: msgspec.structs.replace(decode_outline(row.summary), anchors=anchors_in(row)) for row in rows}


def holds(connection: Connection, match_id: str) -> bool:
    return connection.scalar(select(archive.c.number).where(archive.c.match_id == match_id)) is not None


def record_of(connection: Connection, match_id: str) -> bytes | None:
    return _unpacked(connection.scalar(select(archive.c.record).where(archive.c.match_id == match_id)))


def review_of(connection: Connection, match_id: str) -> bytes | None:
    return _unpacked(connection.scalar(select(schema.reviews.c.review).where(schema.reviews.c.match_id == match_id)))


def store_review(connection: Connection, match_id: str, review: bytes) -> bool:
    """False if the match is not archived."""
    if is_archived := holds(connection, match_id):
        upsert(connection, schema.reviews, [{"match_id": match_id, "review": zlib.compress(review)}])
    return is_archived


def _unpacked(data: bytes | None) -> bytes | None:
    return None if data is None else zlib.decompress(data)
