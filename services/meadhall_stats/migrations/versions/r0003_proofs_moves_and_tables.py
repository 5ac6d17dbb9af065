"""What establishes a rating, private histories, single moves, sheets and tables.

It rewrites no row. The service fills in the new figures afterwards, by rebuilding each ledger beside the one in use.
"""

from alembic import op

revision = "0003"
down_revision = "0002"

_WORDS = {
    "postgresql": {"bytes": "BYTEA", "real": "DOUBLE PRECISION", "clustered": ""},
    "sqlite": {"bytes": "BLOB", "real": "DOUBLE", "clustered": "WITHOUT ROWID"},
}

# The one long step comes first, while only tickets are locked. Tables are then locked in the order of a writer.
_TABLES = """
ALTER TABLE ticket_facts ADD COLUMN in_sheet BOOLEAN;
CREATE INDEX ticket_facts_loose ON ticket_facts (ended_at) WHERE in_sheet IS NULL;
ALTER TABLE archive ADD COLUMN anchors TEXT;
ALTER TABLE ledgers ADD COLUMN figured_through BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ledgers ADD COLUMN sealed_through BIGINT NOT NULL DEFAULT 0;
ALTER TABLE ledgers ADD COLUMN is_filling_in BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE standings ADD COLUMN forks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN private_matches INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN last_rated_at BIGINT;
ALTER TABLE standings ADD COLUMN proof TEXT;
ALTER TABLE standings ADD COLUMN proven {real};
ALTER TABLE rating_moves ADD COLUMN credit TEXT;
ALTER TABLE rating_moves ADD COLUMN last_rated_at BIGINT;
ALTER TABLE match_facts ADD COLUMN min_rating {real};
ALTER TABLE match_facts ADD COLUMN max_rating {real};
ALTER TABLE match_facts ADD COLUMN bot_levels INTEGER;
CREATE INDEX match_facts_by_traits
    ON match_facts (ledger, number, ended_at, variant, min_rating, max_rating, bot_levels, reason)
    WHERE bot_levels IS NOT NULL;
ALTER TABLE seat_facts ADD COLUMN deviation_before {real};
ALTER TABLE seat_facts ADD COLUMN win_chance INTEGER;
ALTER TABLE seat_facts ADD COLUMN left_in_round INTEGER;
CREATE TABLE private_match_facts (
    ledger INTEGER NOT NULL, number BIGINT NOT NULL, variant BIGINT NOT NULL, started_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL, versions INTEGER NOT NULL, decisions INTEGER NOT NULL, match_id TEXT NOT NULL,
    reason TEXT NOT NULL, forked_from TEXT, min_rating {real}, max_rating {real}, bot_levels INTEGER,
    PRIMARY KEY (ledger, number)
) {clustered};
CREATE TABLE private_seat_facts (
    ledger INTEGER NOT NULL, number BIGINT NOT NULL, seat INTEGER NOT NULL, rank INTEGER NOT NULL,
    decisions INTEGER NOT NULL, variant BIGINT NOT NULL, ended_at BIGINT NOT NULL, score BIGINT NOT NULL,
    thinking_ms BIGINT NOT NULL, rating_before {real}, rating_after {real}, deviation_after {real},
    provisional BOOLEAN, taken_over BOOLEAN NOT NULL, player TEXT, bot TEXT, left_by TEXT, left_at_step TEXT,
    side TEXT NOT NULL, points TEXT NOT NULL, numbers TEXT NOT NULL, picks TEXT NOT NULL, series TEXT NOT NULL,
    deviation_before {real}, win_chance INTEGER, left_in_round INTEGER, PRIMARY KEY (ledger, number, seat)
);
CREATE INDEX private_seat_facts_by_player ON private_seat_facts (player, ledger, ended_at, number, variant, rank);
CREATE TABLE performances (
    ledger INTEGER NOT NULL, number BIGINT NOT NULL, player TEXT NOT NULL, variant BIGINT NOT NULL,
    ended_at BIGINT NOT NULL, points INTEGER, PRIMARY KEY (ledger, number, player)
) {clustered};
CREATE INDEX performances_by_player ON performances (ledger, player, ended_at, variant, number, points);
CREATE TABLE event_logs (game TEXT NOT NULL, number BIGINT NOT NULL, events TEXT NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE decision_logs (
    game TEXT NOT NULL, number BIGINT NOT NULL, seat INTEGER NOT NULL, decisions TEXT NOT NULL,
    PRIMARY KEY (game, number, seat)
);
CREATE TABLE sheets (
    ledger INTEGER NOT NULL, topic TEXT NOT NULL, block INTEGER NOT NULL, cells {bytes} NOT NULL,
    PRIMARY KEY (ledger, topic, block)
);
CREATE TABLE wait_sheets (day INTEGER NOT NULL PRIMARY KEY, variants {bytes} NOT NULL, cells {bytes} NOT NULL);
CREATE TABLE table_facts (
    table_id TEXT NOT NULL PRIMARY KEY, host TEXT NOT NULL, outcome TEXT NOT NULL, variant BIGINT NOT NULL,
    ended_at BIGINT NOT NULL, wait_ms BIGINT NOT NULL, coarse_wait_ms BIGINT NOT NULL
);
CREATE INDEX table_facts_by_variant ON table_facts (variant, ended_at, outcome, coarse_wait_ms, wait_ms);
CREATE TABLE milestones (
    milestone TEXT NOT NULL, player TEXT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (milestone, player, game)
) {clustered}
"""

_VARIANT = "v.players, v.options, v.rules_version, v.components, v.rated, v.bots, v.live, v.seeded, v.forked"
_IN_USE = "games g JOIN match_facts m ON m.ledger = g.ledger JOIN variants v ON v.variant = m.variant"
_SEATS = f"{_IN_USE} JOIN seat_facts s ON s.ledger = m.ledger AND s.number = m.number"
_WON = "CASE WHEN s.rank = 1 THEN 1 ELSE 0 END AS won"
_SEAT = (
    "match_id, game, number, ended_at, day, players, options, rules_version, components, rated, bots, live, seeded, "
    "forked, seat, player, bot, side, rank, won"
)
_MORE_OF_A_SEAT = "reason, min_rating, max_rating, win_chance"
_DAY_MS = 86_400_000


def upgrade() -> None:
    dialect = op.get_bind().dialect.name
    for statement in _TABLES.format_map(_WORDS[dialect]).split(";"):
        op.execute(statement)
    sql = _Sql(dialect == "sqlite")
    if not sql.is_sqlite:  # unpacking a sheet would take longer than adding it up
        for table in ("sheets", "wait_sheets"):
            op.execute(f"ALTER TABLE {table} ALTER COLUMN cells SET STORAGE EXTERNAL")
    for name, query in (_widened_views(sql) | _figure_views(sql) | _move_views(sql) | _lobby_views(sql)).items():
        if sql.is_sqlite:
            op.execute(f"DROP VIEW IF EXISTS {name}")
        # Replacing keeps the grants, and the views that analysts have built on ours.
        op.execute(f"CREATE {'' if sql.is_sqlite else 'OR REPLACE'} VIEW {name} AS {query}")


class _Sql:
    """What the two databases spell differently."""

    def __init__(self, is_sqlite: bool) -> None:
        self.is_sqlite = is_sqlite
        self.now_ms = "1000 * " + ("strftime('%s', 'now')" if is_sqlite else "extract(epoch FROM now())")

    def time(self, ms: str) -> str:
        if self.is_sqlite:
            return f"strftime('%Y-%m-%dT%H:%M:%fZ', ({ms}) / 1000.0, 'unixepoch')"
        return f"TIMESTAMPTZ 'epoch' + ({ms}) * INTERVAL '1 millisecond'"

    def dated(self, ms: str, name: str = "ended_at") -> str:
        number = f"CAST({ms} / {_DAY_MS} AS INTEGER)"
        day = f"date({ms} / 1000, 'unixepoch')" if self.is_sqlite else f"DATE 'epoch' + {number}"
        return f"{self.time(ms)} AS {name}, {day} AS day, {number} AS day_number"

    def rows_of(self, column: str) -> str:
        return f"json_each({column}) r" if self.is_sqlite else f"jsonb_array_elements(CAST({column} AS jsonb)) r"

    def item(self, place: int, kind: str = "TEXT") -> str:
        if self.is_sqlite:
            return f"json_extract(r.value, '$[{place}]')"
        return f"CAST(r.value ->> {place} AS {kind})"


def _in_units(whole: str, unit: int) -> str:
    return f"CAST({whole} AS DOUBLE PRECISION) / {unit}"


def _widened_views(sql: _Sql) -> dict[str, str]:
    parent = "(SELECT p.match_id FROM match_facts p WHERE p.match_id = m.forked_from LIMIT 1)"
    return {
        "matches": f"""
            SELECT m.match_id, g.game, m.number, {sql.time("m.started_at")} AS started_at, {sql.dated("m.ended_at")},
                {_VARIANT}, CASE WHEN v.forked THEN {parent} END AS forked_from, m.reason,
                m.decisions, m.versions, {_in_units("m.ended_at - m.started_at", 60_000)} AS minutes,
                m.min_rating, m.max_rating
            FROM {_IN_USE}""",
        "seats": f"""
            SELECT m.match_id, g.game, s.number, {sql.dated("s.ended_at")}, {_VARIANT}, m.reason, s.seat, s.player,
                a.name, s.bot, s.side, s.rank, {_WON}, s.score, s.decisions,
                {_in_units("s.thinking_ms", 1000)} AS thinking_s, s.left_by, s.left_at_step, s.taken_over,
                s.rating_before, s.rating_after, s.provisional, s.points, s.numbers, s.picks, s.series,
                m.min_rating, m.max_rating, s.deviation_before, s.deviation_after,
                {_in_units("s.win_chance", 10_000)} AS win_chance, p.points AS performance, s.left_in_round
            FROM {_SEATS} LEFT JOIN accounts a ON a.player = s.player
                LEFT JOIN performances p
                    ON (p.ledger, p.number, p.player, p.ended_at) = (s.ledger, s.number, s.player, s.ended_at)""",
        "ratings": f"""
            SELECT g.game, s.player, a.name, s.rating, s.deviation, s.provisional, s.rated_matches, s.played, s.wins,
                coalesce(s.last_rated_at < {sql.now_ms} - {90 * _DAY_MS}, FALSE) AS inactive, s.proven
            FROM games g JOIN standings s ON s.ledger = g.ledger JOIN accounts a ON a.player = s.player
            WHERE s.rated_matches > 0 AND NOT a.deleted AND NOT a.banned""",
    }


def _figure_views(sql: _Sql) -> dict[str, str]:
    def members(column: str, as_text: bool = False) -> str:
        return f"json_each({column}) f" if sql.is_sqlite else f"json_each{'_text' * as_text}(CAST({column} AS json)) f"

    items = "json_array_elements_text(f.value) WITH ORDINALITY i (value, key)"
    items = "json_each(f.value) i" if sql.is_sqlite else items
    start, end = f"SELECT {_SEAT}, f.key AS figure", f"{_MORE_OF_A_SEAT} FROM seats"
    return {
        "seat_points": f"{start}, CAST(f.value AS BIGINT) AS value, {end}, {members('points', True)}",
        "seat_numbers": f"{start}, CAST(f.value AS BIGINT) AS value, {end}, {members('numbers', True)}",
        "seat_picks": f"{start}, i.value AS pick, {end}, {members('picks')}, {items}",
        "seat_series": f"""{start}, i.key + {int(sql.is_sqlite)} AS round, CAST(i.value AS BIGINT) AS value, {end},
            {members("series")}, {items}""",
    }


def _move_views(sql: _Sql) -> dict[str, str]:
    """Each row of a log is a JSON array, in the order of the fields in `ledger/logs.py`."""
    match = f"m.match_id, g.game, m.number, {sql.dated('m.ended_at')}, {_VARIANT}, m.reason, m.min_rating, m.max_rating"
    moment = f"""{sql.item(0, "INTEGER")} AS version, {sql.time(sql.item(1, "BIGINT"))} AS at,
        {sql.item(2, "INTEGER")} AS round, {sql.item(3)} AS step, {sql.item(4, "BOOLEAN")} AS undone"""
    return {
        "decisions": f"""
            SELECT {match}, s.seat, s.player, s.bot, s.side, s.rank, {_WON}, {moment}, {sql.item(5)} AS type,
                {sql.item(6)} AS choice, {sql.item(7, "BOOLEAN")} AS by_person,
                {_in_units(sql.item(8, "BIGINT"), 1000)} AS thinking_s, {sql.item(9)} AS action
            FROM {_SEATS} JOIN decision_logs l ON l.game = g.game AND l.number = s.number AND l.seat = s.seat,
                {sql.rows_of("l.decisions")}""",
        "events": f"""
            SELECT {match}, {moment}, {sql.item(5)} AS command, {sql.item(6, "INTEGER")} AS seat,
                {sql.item(7, "INTEGER")} AS position, {sql.item(8)} AS type, {sql.item(9)} AS data
            FROM {_IN_USE} JOIN event_logs l ON l.game = g.game AND l.number = m.number, {sql.rows_of("l.events")}""",
    }


def _lobby_views(sql: _Sql) -> dict[str, str]:
    def has(milestone: str) -> str:
        passed = f"SELECT 1 FROM milestones m WHERE m.milestone = '{milestone}' AND m.player = a.player"
        return f"EXISTS ({passed}) AS {milestone}"

    return {
        "tables": f"""
            SELECT v.game, t.host AS player, {sql.dated("t.ended_at")}, {_VARIANT}, t.outcome,
                {_in_units("t.wait_ms", 1000)} AS wait_s
            FROM table_facts t JOIN variants v ON v.variant = t.variant""",
        "newcomers": f"""
            SELECT a.player, {sql.dated("a.created_at", "created_at")}, {has("reached")}, {has("finished")}
            FROM accounts a WHERE NOT a.is_bot""",
    }
