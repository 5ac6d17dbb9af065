import json

from websockets.sync.client import connect

from meadhall.players.online import State
from meadhall.streams.background import Background
from meadhall_matchmaking.storage.lobby import Lobby
from tests.matchmaking.helpers import (
    WALHALLA,
    at_once,
    befriend,
    block,
    events,
    holders,
    id_of,
    ids,
    items,
    open_table,
    table_path,
    told,
)
from tests.support.people import KA, ok, problem, start_match
from tests.support.waiting import eventually


def friends(person):
    return {friend["id"]: friend["status"] for friend in items(person, "/v1/me/friends")}


def online(person):
    return {friend["id"] for friend in items(person, "/v1/me/friends") if friend["online"]}


def socket_of(person, path="/v1/me"):
    bearer = {"Authorization": f"Bearer {person.token}"}
    return connect(f"{person.url.replace('http', 'ws')}{path}/socket", additional_headers=bearer, proxy=None)


def test_one_asks_and_the_other_accepts(ada, bo, backend):
    for _ in range(2):
        assert ok(ada.put(f"/v1/me/friends/{bo.id}")) == {"id": bo.id, "name": "Bo", "status": "asked", "online": False}
    assert (friends(ada), friends(bo)) == ({bo.id: "asked"}, {ada.id: "asking"})
    (request,) = events(bo, "friend_request")
    assert (request["by"], request["text"]) == (ada.id, "Ada asks to be your friend.")

    assert ok(bo.put(f"/v1/me/friends/{ada.id}"))["status"] == "friends"
    assert (friends(ada), friends(bo)) == ({bo.id: "friends"}, {ada.id: "friends"})
    assert eventually(lambda: backend.hooks(ada, "friend_added"))[0]["text"] == "Bo is now your friend."

    for _ in range(2):
        assert ada.delete(f"/v1/me/friends/{bo.id}").status_code == 204
    assert friends(ada) == friends(bo) == {}


def test_two_who_ask_at_once_are_friends(ada, bo, twin):
    at_once(
        [lambda: ok(ada.put(f"/v1/me/friends/{bo.id}")), lambda: ok(bo.at(twin.url).put(f"/v1/me/friends/{ada.id}"))]
    )
    assert (friends(ada), friends(bo)) == ({bo.id: "friends"}, {ada.id: "friends"})


def test_a_friend_must_be_somebody_else_who_exists(ada, bo):
    bo.delete("/v1/me")
    for relation in ("friends", "blocks"):
        problem(ada.put(f"/v1/me/{relation}/{ada.id}"), 422, "yourself")
        for nobody in (bo.id, "p-aaaaaaaaaaaaaaaa", "x"):
            problem(ada.put(f"/v1/me/{relation}/{nobody}"), 404, "player_not_found")


def test_friends_see_each_other_online_at_any_process_unless_one_hides(ada, bo, cy, twin):
    befriend(ada, bo)
    ok(cy.put(f"/v1/me/friends/{bo.id}"))
    assert online(ada) == set()
    with socket_of(bo.at(twin.url)):
        eventually(lambda: online(ada) == {bo.id})
        assert online(cy) == set()
        assert ok(bo.request("PATCH", "/v1/me", json={"hide_presence": True}))["hide_presence"]
        assert online(ada) == set()
        ok(bo.request("PATCH", "/v1/me", json={"hide_presence": False}))
        assert online(ada) == {bo.id}
    eventually(lambda: online(ada) == set())


def test_the_players_of_a_process_that_dies_go_offline(site, ada, bo):
    befriend(ada, bo)
    doomed = site.replica("matchmaking")
    with socket_of(bo.at(doomed.url)):
        eventually(lambda: online(ada) == {bo.id})
        doomed.kill()
        eventually(lambda: online(ada) == set())


def test_a_seat_shows_whether_its_player_is_connected(ada, bo, player):
    url = start_match([ada, bo, "bot:random"], WALHALLA)
    path = f"/v1/matches/{id_of(url)}/presence"
    before = ok(ada.get(path))
    assert before["connected"] == [False, False, None]
    with socket_of(ada), socket_of(bo, url):  # Ada is in the hall, but not at the match
        during = ok(player().get(path, after=before["state"], wait=30))
        assert during["connected"] == [False, True, None]
        block(bo, ada)
        assert ok(ada.get(path)) == before
    assert ok(player().get(path, after=during["state"], wait=30)) == before

    private = f"/v1/matches/{id_of(start_match([ada, 'bot:random'], private=True))}/presence"
    problem(bo.get(private), 404, "match_not_found")


def test_so_does_a_seat_at_an_open_table(ada, bo):
    table = open_table(ada)
    assert "connected" not in table["seats"][0]
    with socket_of(ada):
        eventually(lambda: ok(bo.get(table_path(table)))["seats"][0].get("connected"))


def test_a_ping_says_whether_the_player_is_looking(site, ada):
    lobby, background = Lobby(site.store), Background()
    lobby.online.follow(background, lambda _: None)
    try:
        with socket_of(ada) as socket:
            eventually(lambda: lobby.online.state(ada.id) == State.LOOKING)
            socket.send(json.dumps({"type": "ping", "id": "1", "background": True}))
            eventually(lambda: lobby.online.state(ada.id) == State.IN_BACKGROUND)
            socket.send(json.dumps({"type": "ping", "id": "2"}))
            eventually(lambda: lobby.online.state(ada.id) == State.LOOKING)
            socket.send(json.dumps({"type": "ping", "id": "3", "background": "yes"}))
            assert ["problem" in json.loads(socket.recv(30)) for _ in range(3)] == [False, False, True]
    finally:
        background.stopping.set()


def test_recent_rivals_come_latest_first_and_once(ada, bo, cy):
    for rival in (bo, cy, "bot:random"):
        start_match([ada, rival])
    latest = start_match([bo, ada])
    ok(ada.post(f"{latest}/resign"))
    told(ada, "match_ended")
    rivals = items(ada, "/v1/me/rivals")
    assert (ids(rivals), rivals[0]["match"]) == ([bo.id, cy.id], id_of(latest))
    block(bo, ada)
    assert ids(items(ada, "/v1/me/rivals")) == [cy.id]


def test_a_challenge_keeps_a_seat_for_its_player(ada, bo, cy):
    table = open_table(ada, [bo.id, "me"])
    assert table["seats"][0] == {"open": True, "reserved_for": bo.id, "name": "Bo"}
    event = told(bo, "challenge_received")
    assert (event["table"], event["by"], event["game"]) == (table["id"], ada.id, KA)
    assert ids(items(bo, "/v1/me/tables")) == [table["id"]]
    assert table["id"] not in ids(items(cy, "/v1/tables"))
    problem(cy.post(table_path(table, "join")), 403, "seats_reserved")
    problem(ada.post(table_path(table, "fill")), 403, "seats_reserved")
    started = ok(bo.post(table_path(table, "join")))
    assert (started["status"], holders(started)) == ("started", [bo.id, ada.id])


def test_declining_cancels_the_table(ada, bo):
    table = open_table(ada, ["me", bo.id], private=True)
    assert ok(bo.post(table_path(table, "leave")))["reason"] == "declined"
    assert told(ada, "table_cancelled")["reason"] == "declined"
    assert items(bo, "/v1/me/tables") == []


def test_the_other_seats_of_a_challenge_are_open_to_strangers_and_bots(ada, bo, cy):
    table = open_table(ada, ["me", bo.id, "open", "open"], WALHALLA)
    assert table["id"] in ids(items(cy, "/v1/tables"))
    assert ok(cy.post(table_path(table, "join")))["seat"] == 2
    assert ok(cy.post(table_path(table, "leave")))["status"] == "open"
    for _ in range(2):
        assert holders(ok(ada.post(table_path(table, "fill")))) == [ada.id, None, "easy", "easy"]
    assert table["id"] not in ids(items(cy, "/v1/tables"))
    assert ok(bo.post(table_path(table, "join")))["status"] == "started"


def test_a_challenge_names_each_player_once_and_only_those_who_exist(ada, bo):
    def refusal(*seats):
        return ada.post("/v1/tables", {"game": WALHALLA, "seats": seats})

    problem(refusal("me", bo.id, bo.id), 422, "invalid_request")
    problem(refusal("me", ada.id, "open"), 422, "invalid_request")
    problem(refusal("me", "Bo", "open"), 422, "invalid_request")
    problem(refusal("me", "p-aaaaaaaaaaaaaaaa", "open"), 404, "player_not_found")
    assert items(ada, "/v1/me/tables") == []
