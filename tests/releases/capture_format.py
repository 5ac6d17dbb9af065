"""Writes samples of format 2 as a fixture. Never replace it: a later format gets a file of its own.

python -m tests.releases.capture_format
"""

import lzma
from pathlib import Path

import msgspec
from msgspec import Raw

from meadhall.engine.log.clock import HOUR_MS, Clock
from meadhall.engine.log.entries import AutoPlay, Away, Expire
from meadhall.engine.matches.auto_play import forced_moves
from meadhall.players.habits import Absence, Habits
from meadhall.streams.messages import MatchArranged
from tests.engine.tables import Table

FIXTURE = Path(__file__).with_name("format-2.json.xz")
CLOCK = Clock.for_each_turn(24 * HOUR_MS)
HABITS = Habits(absences=(Absence(1000, 2000),), auto_play=True)


def played():
    """All have their only actions played. One goes away, comes back early, and later runs out of time."""
    table = Table("obscura-tempora", 3, CLOCK, terms={"no_undo": True})
    for seat in range(3):
        table.send(AutoPlay(seat, True))
    left_at = table.now
    table.send(Away(1, left_at, left_at + 100 * HOUR_MS))
    while table.match.version < 40:
        if forced := forced_moves(table.match):
            table.send(forced[0])
        else:
            table.play(table.match.position.to_act[0], after_ms=HOUR_MS, index=-1)
    table.send(Away(1, left_at, table.now))
    while table.match.result is None:
        if table.match.waiting.deadline:
            table.send(Expire(), after_ms=table.match.waiting.deadline - table.now)
        else:
            table.play(table.match.position.to_act[0], index=-1)
    return table


def main():
    table = played()
    terms = {name: getattr(table.match.terms, name) for name in ("game", "seats", "options", "clock", "no_undo")}
    arranged = MatchArranged(match="m", rated=False, private=False, no_away=True, **terms)
    with lzma.open(FIXTURE, "xb") as file:
        file.write(msgspec.json.encode({"record": Raw(table.record()), "arranged": arranged, "habits": HABITS}))


if __name__ == "__main__":
    main()
