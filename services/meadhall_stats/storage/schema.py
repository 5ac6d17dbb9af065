"""The tables. Moments are Unix milliseconds, days count from 1970 in UTC, and JSON is kept as text.

`archive`, `annulments`, `reviews`, `accounts`, `ticket_facts` and `table_facts` are originals. A table with a `ledger`
column is derived from the archive: a rebuild fills a second ledger beside the one in use. Private, aborted and annulled
matches have no row in `match_facts` or `seat_facts`, so no query on those can give one away.
"""

from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, MetaData, Table, Text, text

DAY_MS = 86_400_000

metadata = MetaData()
_Serial = BigInteger().with_variant(Integer, "sqlite")


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


def _where(condition: str) -> dict[str, Any]:
    return {"postgresql_where": text(condition), "sqlite_where": text(condition)}


# A game's row is the lock under which its matches are numbered, stored and rated.
games = Table(
    "games",
    metadata,
    _key("game", Text),
    *_required(BigInteger, "last_number", "last_archived_at"),
    *_optional(Integer, "ledger"),
)

# All figures of this release are there up to the match `figured_through`, and sheets up to `sealed_through`. An earlier
# release does not move them, so a ledger that it has written to is seen to need filling in.
ledgers = Table(
    "ledgers",
    metadata,
    Column("ledger", Integer, primary_key=True),
    *_required(Text, "game"),
    *_required(BigInteger, "rebuilt_through", "touched_at"),
    *_required(Boolean, "retired"),
    *_required(BigInteger, "figured_through", "sealed_through"),
    *_required(Boolean, "is_filling_in"),
    sqlite_autoincrement=True,
)

archive = Table(
    "archive",
    metadata,
    _key("match_id", Text),
    *_required(Text, "game"),
    *_required(BigInteger, "number", "archived_at"),
    *_required(LargeBinary, "summary", "record"),
    Column("metadata", Text),
    Column("anchors", Text),  # the bots' ratings when it was archived, as JSON; none for `ratings.BOTS`
    Index("archive_in_order", "game", "number", unique=True),
)

# A match may be annulled before it is archived. It is settled once it has been taken out of the ledger in use, which
# was after the game's match `after_number`. A rebuild takes it out at the same point.
annulments = Table(
    "annulments",
    metadata,
    _key("match_id", Text),
    *_required(BigInteger, "annulled_at"),
    *_optional(BigInteger, "after_number", "settled_at"),
    *_optional(Integer, "settled_in"),
)

# Who sat in each archived match, private and aborted ones too, up to each game's match `through`.
seatings = Table("seatings", metadata, _key("player", Text), _key("ended_at", BigInteger), _key("match_id", Text))
seatings_progress = Table("seatings_progress", metadata, _key("game", Text), *_required(BigInteger, "through"))

reviews = Table("reviews", metadata, _key("match_id", Text), *_required(LargeBinary, "review"))

accounts = Table(
    "accounts",
    metadata,
    _key("player", Text),
    *_required(BigInteger, "revision", "created_at"),
    *_required(Text, "name"),
    *_required(Boolean, "is_bot", "banned", "deleted"),
)

outbox = Table("outbox", metadata, Column("id", _Serial, primary_key=True), *_required(LargeBinary, "message"))

# Each combination of what the filters tell apart, other than dates.
variants = Table(
    "variants",
    metadata,
    _key("variant", BigInteger),
    *_required(Text, "game", "options", "components"),
    *_required(Integer, "players", "rules_version"),
    *_required(Boolean, "rated", "bots", "live", "seeded", "forked"),
)

ticket_facts = Table(
    "ticket_facts",
    metadata,
    _key("ticket", Text),
    *_required(Text, "player", "outcome"),
    *_required(BigInteger, "variant", "ended_at", "wait_ms", "coarse_wait_ms"),
    *_optional(Text, "match_id"),
    *_optional(Boolean, "in_sheet"),
    Index("ticket_facts_by_variant", "variant", "ended_at", "outcome", "coarse_wait_ms", "wait_ms"),
    Index("ticket_facts_loose", "ended_at", **_where("in_sheet IS NULL")),
)

# The tickets of one day that are `in_sheet`. The sheet has a row for each of `variants`, which are 8 bytes each.
wait_sheets = Table("wait_sheets", metadata, _key("day", Integer), *_required(LargeBinary, "variants", "cells"))

# Public tables that have started or been given up.
table_facts = Table(
    "table_facts",
    metadata,
    _key("table_id", Text),
    *_required(Text, "host", "outcome"),
    *_required(BigInteger, "variant", "ended_at", "wait_ms", "coarse_wait_ms"),
    Index("table_facts_by_variant", "variant", "ended_at", "outcome", "coarse_wait_ms", "wait_ms"),
)

# Who has `reached` a match of a game, and who has `finished` one.
milestones = Table("milestones", metadata, _key("milestone", Text), _key("player", Text), _key("game", Text))


class Facts(NamedTuple):
    matches: Table
    seats: Table


def _facts(prefix: str) -> Facts:
    matches = Table(
        f"{prefix}match_facts",
        metadata,
        _key("ledger", Integer),
        _key("number", BigInteger),
        *_required(BigInteger, "variant", "started_at", "ended_at"),
        *_required(Integer, "versions", "decisions"),
        *_required(Text, "match_id", "reason"),
        *_optional(Text, "forked_from"),
        *_optional(Double, "min_rating", "max_rating"),
        *_optional(Integer, "bot_levels"),  # a bit for each of `ratings.BOTS`; none if an earlier release wrote the row
    )
    seats = Table(
        f"{prefix}seat_facts",
        metadata,
        _key("ledger", Integer),
        _key("number", BigInteger),
        _key("seat", Integer),
        *_required(Integer, "rank", "decisions"),
        *_required(BigInteger, "variant", "ended_at", "score", "thinking_ms"),
        *_optional(Double, "rating_before", "rating_after", "deviation_after"),
        *_optional(Boolean, "provisional"),
        *_required(Boolean, "taken_over"),
        *_optional(Text, "player", "bot", "left_by", "left_at_step"),
        *_required(Text, "side", "points", "numbers", "picks", "series"),
        *_optional(Double, "deviation_before"),
        *_optional(Integer, "win_chance", "left_in_round"),
        Index(f"{prefix}seat_facts_by_player", "player", "ledger", "ended_at", "number", "variant", "rank"),
    )
    return Facts(matches, seats)


PUBLIC, PRIVATE = _facts(""), _facts("private_")
"""The private ones are read only for a player who sat in them."""
match_facts, seat_facts = PUBLIC
Index("match_facts_by_end", *match_facts.c["ledger", "ended_at", "number", "variant"])
Index("match_facts_by_id", match_facts.c.match_id)
Index(
    "match_facts_by_traits",
    *match_facts.c["ledger", "number", "ended_at", "variant", "min_rating", "max_rating", "bot_levels", "reason"],
    **_where("bot_levels IS NOT NULL"),
)

# Each person in each public match, with `ratings.performance` if it was rated: narrow enough to rank a season from.
performances = Table(
    "performances",
    metadata,
    _key("ledger", Integer),
    _key("number", BigInteger),
    _key("player", Text),
    *_required(BigInteger, "variant", "ended_at"),
    *_optional(Integer, "points"),
    Index("performances_by_player", "ledger", "player", "ended_at", "variant", "number", "points"),
)

# Of public matches alone. `ledger/logs.py` has the format.
event_logs = Table("event_logs", metadata, _key("game", Text), _key("number", BigInteger), *_required(Text, "events"))
decision_logs = Table(
    "decision_logs",
    metadata,
    _key("game", Text),
    _key("number", BigInteger),
    _key("seat", Integer),
    *_required(Text, "decisions"),
)

sheets = Table(
    "sheets",
    metadata,
    _key("ledger", Integer),
    _key("topic", Text),
    _key("block", Integer),
    *_required(LargeBinary, "cells"),
)

standings = Table(
    "standings",
    metadata,
    _key("player", Text),
    _key("ledger", Integer),
    *_required(Integer, "played", "wins", "rated_matches"),
    *_optional(Double, "rating", "deviation"),
    *_required(Boolean, "provisional"),
    *_required(Integer, "forks", "private_matches"),
    *_optional(BigInteger, "last_rated_at"),
    *_optional(Text, "proof"),
    *_optional(Double, "proven"),
)
Index(
    "standings_best_first", standings.c.ledger, standings.c.provisional, standings.c.rating.desc(), standings.c.player
)

# What each rated match did to its players, for giving it back. The first release wrote none.
rating_moves = Table(
    "rating_moves",
    metadata,
    _key("ledger", Integer),
    _key("number", BigInteger),
    _key("player", Text),
    *_required(Double, "rating_before", "deviation_before", "rating_after", "deviation_after"),
    *_optional(Text, "credit"),
    *_optional(BigInteger, "last_rated_at"),
)

# `meadhall.analysis.totals` of the matches that ended in the `span` days from `day`.
totals = Table(
    "totals",
    metadata,
    _key("ledger", Integer),
    _key("topic", Text),
    _key("span", Integer),
    _key("day", Integer),
    _key("variant", BigInteger),
    *_required(LargeBinary, "sums"),
)

# Who played on a day, as packed hashes: distinct players cannot be added up from counts.
attendance = Table(
    "attendance",
    metadata,
    _key("ledger", Integer),
    _key("day", Integer),
    _key("variant", BigInteger),
    *_required(Integer, "matches"),
    *_required(LargeBinary, "players"),
)
