import json

import pytest

from meadhall import formats
from meadhall.streams import keys
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.tables.seating import Table
from tests.matchmaking.helpers import enter_queue, fresh_key, give_rating, open_table, own_clock, table_path
from tests.support.people import ok, problem, start_match

POINTERS = ("cancelled", "forgotten-until", "invitation", "language", "mute", "seen", "subject", "username")
"""Each holds only an id, a language or a moment."""


def test_every_record_of_the_lobby_has_its_format(site, ada, bo):
    start_match([ada, bo])
    enter_queue(ada, own_clock())
    give_rating(site, ada, 1600)
    ok(ada.post("/v1/players", {"name": "Cy"}, fresh_key()), 201)
    redis, found = site.store.redis, {}
    for key in redis.scan_iter(f"{keys.LOBBY}:*", _type="string"):
        if (kind := key.decode().split(":")[1]) not in POINTERS and (stored := redis.get(key)):
            record = json.loads(stored)
            found.setdefault(kind, set()).update(
                one["format"] for one in (record.values() if kind == "ratings" else [record])
            )
    assert found.keys() >= {"account", "identity", "match", "ratings", "request", "table", "ticket"}
    assert set().union(*found.values()) == {1}
    assert {json.loads(fields[b"event"])["format"] for _, fields in redis.xrange(lobby_keys.inbox(ada.id))} == {1}


@pytest.mark.parametrize("changes", [{}, {"seats": "another shape"}])
def test_a_record_of_a_later_format_is_left_alone(site, ada, bo, changes):
    table = open_table(ada, private=True)
    redis, key = site.store.redis, lobby_keys.table(table["id"])
    before = redis.get(key)
    newer = json.dumps(json.loads(before) | {"format": 2} | changes)
    redis.set(key, newer)
    problem(bo.post(table_path(table, "join"), {"invitation_code": table["invitation_code"]}), 503)
    assert redis.get(key).decode() == newer
    with pytest.raises(formats.NewerFormat, match="has format 2"):
        formats.read(newer.encode(), Table)
    redis.set(key, before)
