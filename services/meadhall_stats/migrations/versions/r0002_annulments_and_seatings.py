"""Annulments, what each match did to ratings, who sat where, and metadata. It rewrites no row, so it is quick."""

from alembic import op

revision = "0002"
down_revision = "0001"

_WORDS = {
    "postgresql": {"real": "DOUBLE PRECISION", "clustered": ""},
    "sqlite": {"real": "DOUBLE", "clustered": "WITHOUT ROWID"},
}

_TABLES = """
CREATE TABLE annulments (
    match_id TEXT NOT NULL PRIMARY KEY, annulled_at BIGINT NOT NULL, after_number BIGINT, settled_at BIGINT,
    settled_in INTEGER
) {clustered};
CREATE TABLE rating_moves (
    ledger INTEGER NOT NULL, number BIGINT NOT NULL, player TEXT NOT NULL, rating_before {real} NOT NULL,
    deviation_before {real} NOT NULL, rating_after {real} NOT NULL, deviation_after {real} NOT NULL,
    PRIMARY KEY (ledger, number, player)
) {clustered};
CREATE TABLE seatings (
    player TEXT NOT NULL, ended_at BIGINT NOT NULL, match_id TEXT NOT NULL, PRIMARY KEY (player, ended_at, match_id)
) {clustered};
CREATE TABLE seatings_progress (game TEXT NOT NULL PRIMARY KEY, through BIGINT NOT NULL);
ALTER TABLE archive ADD COLUMN metadata TEXT
"""


def upgrade() -> None:
    for statement in _TABLES.format_map(_WORDS[op.get_bind().dialect.name]).split(";"):
        op.execute(statement)
