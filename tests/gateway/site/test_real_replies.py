"""Calls every operation for each of its successful replies. The contract checks each call as it passes."""

import json
import uuid
from functools import partial

import psutil
import pytest
from websockets.sync.client import connect

from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Holder, Terms
from meadhall.engine.matches import referee
from meadhall.engine.registry import game_ids, load_game
from meadhall.moments import now_ms
from meadhall.streams import keys
from meadhall_matchmaking.matches import progress
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_rules.storage.appender import HASH_DIGITS
from tests.gateway.site.real_replies.moderation import report_and_moderate
from tests.gateway.site.real_replies.notices import be_reached
from tests.gateway.site.real_replies.people import meet_and_talk
from tests.gateway.site.real_replies.slow_play import play_slowly
from tests.gateway.site.real_replies.tournaments import hold_a_tournament
from tests.support.contract import Breach
from tests.support.lobby import impossible_ticket
from tests.support.people import KA, Person, ok, playable, problem, start_match
from tests.support.post_office import PostOffice
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def post_office():
    with PostOffice() as running:
        yield running


@pytest.fixture(scope="module")
def server(new_stack, post_office):
    """Its own, so that lists and statistics hold the same in every run."""
    return new_stack(**post_office.settings())


def test_every_successful_reply_is_as_described(server, contract, document, post_office):
    ada, bo = (register(server, contract, name) for name in ("Ada", "Bo"))
    use_the_lobby(ada, bo)
    play_each_game(ada)
    ask_for_a_hint(ada)
    url = play_and_follow(contract, ada, bo)
    look_back(server, ada, bo, url)
    call_off_a_no_show(server, ada, bo)
    ask_the_statistics(ada, bo)
    meet_and_talk(ada, bo, register(server, contract, "Di"))
    play_slowly(ada, bo)
    be_reached(register(server, contract, "Ed"), post_office)
    report_and_moderate(server, contract, ada, bo)
    hold_a_tournament(server, contract, ada, bo)
    kinds = document["components"]["schemas"]["PlayerEvent"]["discriminator"]["mapping"]
    follow_own_events(server, contract, ada, bo, set(kinds))
    use_an_account(register(server, contract, "Cy"))
    assert contract.unchecked == set()


def test_refusals_are_as_described(server, contract):
    ada = register(server, contract, "Ada")
    url = start_match([ada, "bot:random"])
    assert problem(ada.post("/v1/tables", {"game": KA, "seats": []}), 422)["errors"]
    problem(contract.watch(Person(server.url)).get("/v1/me"), 401)
    problem(ada.get(url, seat=1), 403)
    problem(ada.get("/v1/tables/t-none"), 404)
    problem(ada.get(f"{url}/record"), 409)
    problem(ada.get(f"{url}/socket"), 426)


def test_a_reply_that_differs_from_the_document_is_noticed(server, contract):
    ada = Person(server.url, "Ada")
    url = start_match([ada, "bot:random"])
    match = ada.next_turn(url)
    action = match["actions"][0]
    contract.check("Match", match)
    for wrong, named in (
        (match | {"extra": 1}, "extra"),
        (match | {"view": match["view"] | {"extra": 1}}, "extra"),
        (match | {"game": "walhalla"}, "is a required property|was unexpected|were unexpected|is not one of"),
        (match | {"at": "noon"}, "date-time"),
        (match | {"actions": [action | {"type": "nonsense"}]}, "nonsense"),
        (match | {"actions": [action | {"info": {"cost": "one"}}]}, "integer"),
        (match | {"actions": [{name: value for name, value in action.items() if name != "label"}]}, "label"),
    ):
        with pytest.raises(Breach, match=named):
            contract.check("Match", wrong)
    assert ("getMatch", "200", "application/json") in contract.unchecked
    reply = ada.get(url)
    del reply.headers["ETag"]
    with pytest.raises(Breach, match="headers"):
        contract.check_reply(reply)
    reply.status_code = 201
    with pytest.raises(Breach, match="no status 201"):
        contract.check_reply(reply)


def register(server, contract, name):
    person = contract.watch(Person(server.url))
    player = ok(person.post("/v1/players", {"name": name}, {"Idempotency-Key": str(uuid.uuid4())}), 201)
    person.id, person.token = player["id"], player["token"]
    return person


def listed(person, path, **query):
    """Waits for an item, since an empty page would show nothing of their shape."""
    return eventually(lambda: ok(person.get(path, **query))["items"])


def use_an_account(cy):
    login = {"username": "cy", "password": "a long password"}
    ok(cy.get("/v1/me"))
    ok(cy.get(f"/v1/players/{cy.id}"))
    ok(cy.request("PATCH", "/v1/me", json={"name": "Cyril"}))
    ok(cy.request("PUT", "/v1/me/password", json=login))
    second = ok(cy.post("/v1/tokens", login | {"label": "phone"}), 201)
    listed(cy, "/v1/tokens")
    cy.delete(f"/v1/tokens/{second['token_id']}")
    cy.delete("/v1/me")


def use_the_lobby(ada, bo):
    def open_table(**terms):
        return ok(ada.post("/v1/tables", {"game": "walhalla", "seats": ["me", "open", "open"], **terms}), 201)

    ok(ada.get("/readyz"))
    listed(ada, "/v1/games")
    table = f"/v1/tables/{open_table(options={'strips': 'random'}, clock={'bank_s': 90_000})['id']}"
    ok(bo.post(f"{table}/join"))
    listed(bo, "/v1/tables")
    listed(ada, "/v1/me/tables")
    ok(bo.post(f"{table}/leave"))
    ok(ada.post(f"{table}/fill", {"bot": "random"}))
    ok(ada.get(table, wait=30))
    listed(bo, "/v1/matches")
    listed(ada, "/v1/me/matches")
    private = open_table(private=True, options=None)
    ok(bo.post("/v1/tables/join", {"invitation_code": private["invitation_code"]}))
    ok(ada.delete(f"/v1/tables/{private['id']}"))

    wish = {"game": KA, "players": 2}
    ticket = f"/v1/queue/{ok(ada.post('/v1/queue', wish), 201)['id']}"
    ok(ada.post("/v1/queue", wish))
    listed(ada, "/v1/queue")
    ok(bo.post("/v1/queue", wish), 201)
    ok(ada.post(eventually(lambda: ok(ada.get(ticket, wait=30))["match_url"]) + "/resign"))
    ticket = ok(ada.post("/v1/queue", wish | {"bots_after_s": 1000}), 201)
    ok(ada.delete(f"/v1/queue/{ticket['id']}"))


def play_each_game(ada):
    """One move of each. `test_game_schemas.py` has whole matches."""
    for game in game_ids():
        components = f"/v1/games/{game}/components"
        ada.get(components, {"If-None-Match": ada.get(components).headers["ETag"]})
        bots = ["bot:random"] * (ok(ada.get(f"/v1/games/{game}"))["min_players"] - 1)
        url = start_match([ada, *bots], game)
        match = ada.next_turn(url)
        ok(ada.get(f"{url}/unavailable"))
        ok(ada.answer(match, playable(match)[0]))
        listed(ada, f"{url}/events", after=0, wait=1)


def ask_for_a_hint(ada):
    url = start_match([ada, "bot:random"])
    ask = partial(ada.post, f"{url}/hint", {"decision": ada.next_turn(url)["decision"]})
    ok(ask(), 202)
    eventually(lambda: ask().status_code == 200)


def play_and_follow(contract, ada, bo):
    url = start_match([ada, bo], rated=True)
    stream = ada.stream(f"{url}/events", {"Last-Event-ID": "0"})
    ada.get(url, {"If-None-Match": ada.get(url).headers["ETag"]})
    match = bo.match(url)
    with socket_of(bo, f"{url}/socket") as socket:
        send = partial(exchange, contract, "openMatchSocket", socket)
        assert "server_time" in send(type="ping", id="1")
        act = {"type": "act", "decision": match["decision"], "action": match["actions"][0]}
        assert "problem" not in send(**act, id="2")
        assert "problem" in send(**act | {"action": match["actions"][1]}, id="3")
    ada.act(ada.match(url), "end_turn")
    last = ok(bo.post(f"{url}/resign"))["version"]
    for _, data in stream:
        contract.check_message("getMatchEvents", data)
    ada.get(f"{url}/events", {"Accept": "text/event-stream"}, after=last)
    return url


def socket_of(person, path):
    ticket = ok(person.post("/v1/stream-tickets"), 201)["ticket"]
    return connect(f"{person.url.replace('http', 'ws')}{path}?after=0&ticket={ticket}", proxy=None, open_timeout=60)


def exchange(contract, operation, socket, **frame):
    """Gives the frame that answers this one, and checks all that come before it."""
    socket.send(json.dumps(contract.check_frame(operation, "client", frame)))
    while (answer := contract.check_frame(operation, "server", json.loads(socket.recv(60)))).get("ack") != frame["id"]:
        pass
    return answer


def look_back(server, ada, bo, url):
    match = ada.match(url, version=2, seat=1)
    ok(ada.get(f"{url}/record"))
    ok(ada.get(f"{url}/figures"))
    fork = start_match([ada, "bot:random"], fork={"match": match["id"], "version": 2})
    ok(ada.post(f"{fork}/resign"))
    ok(ada.get(f"{fork}/record"))

    worker = server.child("reviews")
    held = [worker, *worker.children(recursive=True)]
    list(map(psutil.Process.suspend, held))
    try:
        ok(ada.post(f"{url}/review"), 202)
        ok(ada.get(f"{url}/review"), 202)
    finally:
        list(map(psutil.Process.resume, held))
    eventually(lambda: ada.get(f"{url}/review").status_code == 200, timeout=120)
    assert ok(ada.post(f"{url}/review"))["decisions"]

    rematch = f"/v1/matches/{match['id']}/rematch"
    eventually(lambda: bo.post(rematch).status_code == 201)
    ok(ada.post(rematch))
    ok(ada.get(f"/v1/me/matches/{match['id']}"))


def call_off_a_no_show(server, ada, bo):
    """The match is stored as if it had begun two minutes ago."""
    game, match_id = load_game(KA), keys.new_match_id(1)
    seats = (Holder(player=ada.id), Holder(player=bo.id))
    terms = Terms(id=match_id, game=KA, seats=seats, seed="late", clock=Clock(bank_ms=1_800_000))
    match, first = referee.start_match(game, terms, now_ms() - 120_000, game.components)
    entry = {"entry": first.stored, "hash": match.head[:HASH_DIGITS]}
    server.store.redis.xadd(keys.match_log(keys.match_tag(KA, match_id), match_id), entry, id="1-0")
    url = keys.match_url(KA, match_id)
    assert ok(ada.post(f"{url}/call-off"))["result"]["ranks"] is None
    ok(ada.get(f"{url}/figures"))


def ask_the_statistics(ada, bo):
    ada.play_out(start_match([ada, "bot:random", "bot:random"], "walhalla", seed="figures"))
    eventually(lambda: len(ok(ada.get("/v1/stats/matches", rated="true"))["items"]) == 2)
    for question in ("matches", "sides", "picks", "series", "decisions"):
        listed(ada, f"/v1/stats/{question}", game="walhalla")
    for question in ("leaderboard", f"players/{ada.id}/ratings"):
        listed(ada, f"/v1/stats/{question}", game=KA)
    for question in (
        "points",
        "lengths",
        "activity",
        "retention",
        "queue",
        "changes",
        "steps",
        "tables",
        "newcomers",
        f"players/{ada.id}",
    ):
        for game in (KA, "walhalla"):
            ok(ada.get(f"/v1/stats/{question}", game=game))
    listed(ada, "/v1/stats/games")
    ok(ada.get(f"/v1/stats/players/{ada.id}/versus/{bo.id}"))
    ok(ada.get("/v1/stats/status"))
    ada.get("/v1/stats/charts/sides.svg", game=KA)
    for form in ("csv", "ndjson", "parquet"):
        ada.get("/v1/stats/matches", format=form)
        ada.get("/v1/stats/exports/events", format=form)


def follow_own_events(server, contract, ada, bo, kinds):
    impossible_ticket(server, bo)
    match_id = start_match([ada, bo]).rpartition("/")[2]

    def warn_now(tx):
        known = tx.get(lobby_keys.match(match_id), KnownMatch)
        known.warn_at = {1: 0}
        tx.put(lobby_keys.match(match_id), known)
        progress.warn_of_deadlines(tx, match_id)

    Lobby(server.store).transact(warn_now)

    def kinds_told():
        pages = [ok(one.get("/v1/me/events", after="1-0", limit=200)) for one in (ada, bo)]
        return {event["type"] for page in pages for event in page["items"]}

    eventually(lambda: kinds_told() == kinds)
    contract.check_message("getMyEvents", next(bo.stream("/v1/me/events", {"Last-Event-ID": "0"}))[1])
    with socket_of(bo, "/v1/me/socket") as socket:
        contract.check_frame("openMySocket", "server", json.loads(socket.recv(60)))
        exchange(contract, "openMySocket", socket, type="ping", id="1")
