"""Writes a SQL archive of the present schema, with a tournament's log and a sheet, as a fixture. Never replace one.

python -m tests.releases.capture_schema
"""

import json
import lzma
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from meadhall_matchmaking.storage import lobby_keys
from meadhall_stats.sheets.packing import Packer
from meadhall_stats.storage.migrate import HEAD
from tests.support.moderators import moderator
from tests.support.people import KA, Person, ok, played_by, start_match
from tests.support.stack import Stack
from tests.support.tournaments import Cup
from tests.support.waiting import eventually

FIXTURES = sorted(Path(__file__).parent.glob("schema-*.json.xz"))
METADATA = {"fixture": 7}
SHEET = [(0, "a", (1, 2, 4)), (1, "a", (1, -300, 90_000)), (1, "b", (2**70,)), (2, "b", (5,))]


def capture(stack, folder):
    """Ada wins a round robin of three, in which Bo's win is annulled, and then a match that a backend started.

    Since schema 0003, Di then plays a bot to the end, and resigns a private match against another.
    """
    (ada, bo, cy), maria = (Person(stack.url, name) for name in ("Ada", "Bo", "Cy")), moderator(stack)
    cup = Cup(ada, [ada, bo, cy], format="round_robin", rated=True)
    cup.start()
    cup.play_out()
    seated = ok(maria.post("/v1/admin/matches", {"game": KA, "seats": [ada.id, bo.id], "metadata": METADATA}), 201)
    ok(bo.post(f"{seated['match_url']}/resign"))
    eventually(lambda: [played_by(one, KA) for one in (ada, bo, cy)] == [3, 3, 2])
    tables = [table for played in cup.get("/export")["rounds"] for table in played["tables"]]
    annulled = next(table["match"] for table in tables if ada.id not in table["players"])
    ok(maria.post(f"/v1/admin/matches/{annulled}/annul"))
    eventually(lambda: played_by(cy, KA) == 1)
    di, packer = Person(stack.url, "Di"), Packer()
    di.play_out(start_match([di, "bot:random"], rated=True))
    ok(di.post(f"{start_match([di, 'bot:hard'], rated=True, private=True)}/resign"))
    eventually(lambda: played_by(di, KA) == 2)
    for cell in SHEET:
        packer.add(*cell)
    with closing(sqlite3.connect(next(folder.rglob("stats.sqlite3")))) as database:
        sql = "\n".join(database.iterdump())
    log = [event.decode() for event in stack.store.redis.lrange(lobby_keys.tournament(cup.id), 0, -1)]
    return {
        "sql": sql,
        "tournament": log,
        "players": [ada.id, bo.id, cy.id],
        "seated": seated["id"],
        "annulled": annulled,
        "sheet": packer.sheet().hex(),
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        stack = Stack(Path(folder), games=KA)
        try:
            captured = capture(stack.start(), Path(folder))
        finally:
            stack.close()
    with lzma.open(Path(__file__).with_name(f"schema-{HEAD}.json.xz"), "xt") as file:
        json.dump(captured, file)


if __name__ == "__main__":
    main()
