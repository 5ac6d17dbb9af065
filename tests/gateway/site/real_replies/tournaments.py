"""Tournaments, and matches that a backend starts."""

from tests.support.moderators import moderator
from tests.support.people import KA, Person, ok
from tests.support.tournaments import Cup
from tests.support.waiting import eventually


def hold_a_tournament(server, contract, ada, bo):
    cup = Cup(ada, [ada, bo, contract.watch(Person(server.url, "Fay"))], format="round_robin")
    ok(cup.players[2].post(f"{cup.path}/leave"))
    ok(cup.players[2].post(f"{cup.path}/join"))
    cup.start()
    (table,) = cup.running_tables()
    ok(ada.post(f"{cup.path}/pause"))
    cup.resign_in_order(table)
    eventually(lambda: cup.get("/rounds/1")["tables"][0]["points"])
    ok(ada.post(f"{cup.path}/replay", {"match": table["match"]}))
    ok(ada.post(f"{cup.path}/resume"))
    cup.play_out()
    assert cup.get("/standings")["items"] == cup.get("/export")["standings"]
    assert ada.get(f"{cup.path}/export", format="csv").ok
    for path in ("/v1/tournaments", "/v1/me/tournaments"):
        assert ok(ada.get(path))["items"]

    dropped, backend = Cup(ada, [bo]), contract.watch(moderator(server))
    ok(ada.delete(f"{dropped.path}/players/{bo.id}"))
    ok(ada.delete(dropped.path))
    assert backend.post(f"/v1/admin/tournaments/{Cup(ada).id}/cancel").ok
    match = ok(backend.post("/v1/admin/matches", {"game": KA, "seats": [ada.id, bo.id], "metadata": {"a": 1}}), 201)
    assert backend.post(f"/v1/admin/matches/{match['id']}/cancel").ok
