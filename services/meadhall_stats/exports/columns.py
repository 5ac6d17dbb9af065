"""The columns of each export, which `docs/exports.md` describes. New ones go at the end."""

from typing import Literal, NamedTuple


class Column(NamedTuple):
    name: str
    kind: Literal["text", "integer", "number", "boolean", "time"]


def _columns(described: str) -> tuple[Column, ...]:
    return tuple(Column._make(pair.split(":")) for pair in described.split())


_MATCH = "match_id:text game:text number:integer"
_VARIANT = """
    players:integer options:text rules_version:integer components:text
    rated:boolean bots:boolean live:boolean seeded:boolean forked:boolean
"""

COLUMNS = {
    "matches": _columns(f"""
        {_MATCH} started_at:time ended_at:time {_VARIANT} forked_from:text
        reason:text decisions:integer versions:integer minutes:number metadata:text
        min_rating:number max_rating:number
    """),
    "seats": _columns(f"""
        {_MATCH} ended_at:time {_VARIANT} reason:text
        seat:integer player:text name:text bot:text side:text rank:integer won:integer score:integer
        decisions:integer thinking_s:number left_by:text left_at_step:text taken_over:boolean
        rating_before:number rating_after:number provisional:boolean
        points:text numbers:text picks:text series:text metadata:text
        min_rating:number max_rating:number deviation_before:number deviation_after:number
        win_chance:number performance:integer
    """),
    "events": _columns(f"""
        {_MATCH} version:integer at:time command:text seat:integer action:text undone:boolean
        position:integer type:text data:text
    """),
}
