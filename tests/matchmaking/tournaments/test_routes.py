"""Tournaments through HTTP, on a running server."""

import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from meadhall.client import Client
from tests.matchmaking.helpers import WALHALLA, at_once, fresh_key, ids, items
from tests.support.moderators import in_seconds, moderator
from tests.support.people import KA, ok, playable, problem
from tests.support.tournaments import Cup, points_from_matches
from tests.support.waiting import eventually

USUAL = {"name": "Cup", "game": KA, "format": "swiss", "players": 2}


@pytest.fixture
def field(player):
    return lambda count: [player(f"Player {number}") for number in range(count)]


def test_a_stranger_checks_the_standings_from_the_listed_matches(ada, field, player, twin, backend):
    players, stranger = field(7), player()
    cup = Cup(ada, game=WALHALLA, size=4, rounds=2)
    cup.players = players
    callers = [one.at(twin.url) if number % 2 else one for number, one in enumerate(players)]
    at_once([lambda one=one: ok(one.post(f"{cup.path}/join")) for one in callers * 2])
    assert cup.id in ids(items(stranger, "/v1/tournaments", status="open", game=WALHALLA))
    at_once([cup.start, lambda: ok(ada.at(twin.url).post(f"{cup.path}/start"))])
    ended = cup.play_out()
    assert (ended["status"], ended["round"], ended["entrants"], ended["me"]) == ("finished", 2, 7, None)
    rounds = [ok(stranger.get(f"{cup.path}/rounds/{number}")) for number in (1, 2)]
    assert [sorted(len(table["players"]) for table in played["tables"]) for played in rounds] == [[3, 4]] * 2
    standings = items(stranger, f"{cup.path}/standings", limit=3)
    expected = points_from_matches(rounds, stranger.match)
    assert {one["player"]: one["points"] for one in standings} == pytest.approx(expected, abs=1e-4)
    assert [one["points"] for one in standings] == sorted((one["points"] for one in standings), reverse=True)
    assert {one["tournament"] for one in items(players[0], "/v1/me/matches", status="finished")} == {cup.id}
    assert cup.id in ids(items(stranger, "/v1/tournaments", status="finished"))
    assert ids(items(players[0], "/v1/me/tournaments")) == [cup.id]
    assert items(players[0], "/v1/me/tournaments", status="current") == []
    problem(stranger.get(f"{cup.path}/rounds/3"), 404, "round_not_found")

    eventually(lambda: len(backend.hooks(ada, "tournament_progressed")) == 4)
    steps = {(hook["data"]["status"], hook["data"]["round"]) for hook in backend.hooks(ada, "tournament_progressed")}
    assert steps == {("running", 0), ("running", 1), ("running", 2), ("finished", 2)}
    assert eventually(lambda: backend.hooks(players[0], "match_ended"))[0]["data"]["tournament"] == cup.id


def test_bots_join_by_the_link_and_play_a_knockout_with_each_side(site, ada):
    cup = Cup(ada, format="knockout", private=True)
    link = f"{site.url}/#/tournaments/{cup.id}?code={cup.opened['invitation_code']}"

    def take_part(seed):
        with Client(site.url) as client:
            client.register(f"Dice {seed}", is_bot=True)
            return client.play_tournament(link, lambda match: random.Random(match["version"]).choice(playable(match)))

    with ThreadPoolExecutor(2) as pool:
        bots = [pool.submit(take_part, seed) for seed in range(2)]
        eventually(lambda: cup.get()["entrants"] == 2)
        cup.start()
        assert sorted(bot.result()["me"]["rank"] for bot in bots) == [1, 2]
    assert {one["is_bot"] for one in cup.get("/standings")["items"]} == {True}
    first, second = cup.get("/rounds/1")["tables"]
    assert (first["players"][::-1], first["status"], second["status"]) == (second["players"], "played", "played")


def test_whoever_lets_a_live_clock_run_out_without_acting_is_a_no_show(ada, bo, cy):
    cup = Cup(ada, [bo, cy], clock={"per_decision_s": 1}, starts_at=in_seconds(2))
    assert cup.get(wait=30)["status"] == "finished"
    (table,) = cup.get("/rounds/1")["tables"]
    assassins = table["players"][1]  # who are asked first
    assert (table["status"], table["absent"], table["points"]) == ("walkover", [assassins], [1, 0])


def test_an_annulled_match_leaves_the_standings(site, ada, bo, cy):
    cup = Cup(ada, [bo, cy])
    cup.start()
    cup.play_out()
    ok(moderator(site).post(f"/v1/admin/matches/{cup.get('/rounds/1')['tables'][0]['match']}/annul"))
    assert [one["points"] for one in cup.get("/standings")["items"]] == [0.5, 0.5]


def test_time_away_stops_a_clock_only_where_the_host_allows_it(ada, bo, cy):
    cups = [Cup(ada, [bo, cy], **terms) for terms in ({}, {"allow_away": True})]
    tables = [cup.start() and cup.running_tables()[0] for cup in cups]
    assert ok(bo.put("/v1/me/away", {"until": in_seconds(3600)}))["unpaused"] == [tables[0]["match"]]


def test_a_private_one_is_hidden_without_its_code(ada, bo, cy):
    cup = Cup(ada, [bo], private=True)
    for rest in ("", "/standings", "/rounds/1", "/export"):
        problem(cy.get(cup.path + rest, invitation_code="WRONG"), 404, "tournament_not_found")
    for reply in (cy.post(f"{cup.path}/join"), cy.post(f"{cup.path}/start"), cy.get(f"/v1/chats/{cup.id}/messages")):
        problem(reply, 404, "tournament_not_found")
    assert cup.id not in ids(items(cy, "/v1/tournaments"))
    assert ok(cy.get(cup.path, invitation_code=cup.opened["invitation_code"].lower()))["entrants"] == 1


def test_only_the_host_directs_and_a_moderator_can_cancel(site, ada, bo):
    cup = Cup(ada, [bo])
    commands = [bo.post(f"{cup.path}/{verb}") for verb in ("start", "pause", "resume")]
    for reply in (*commands, bo.delete(cup.path), bo.delete(f"{cup.path}/players/{bo.id}")):
        problem(reply, 403, "not_the_host")
    assert problem(ada.post(f"{cup.path}/start"), 409, "too_few_players")["least_players"] == 2
    maria = moderator(site, "tournaments", "audit")
    assert [maria.post(f"/v1/admin/tournaments/{cup.id}/cancel").status_code for _ in range(2)] == [204, 204]
    assert (cup.get()["status"], cup.get()["reason"]) == ("cancelled", "operator")
    assert cup.id not in ids(items(bo, "/v1/tournaments"))
    assert [entry["act"] for entry in items(maria, "/v1/admin/audit", player=ada.id)] == ["cancel_tournament"]


def test_its_chat_is_for_the_host_and_the_players(ada, bo, cy):
    cup = Cup(ada, [bo])
    chat = f"/v1/chats/{cup.id}/messages"
    ok(ada.post(chat, {"text": "Welcome"}), 201)
    assert eventually(lambda: items(bo, "/v1/me/chats"))[0]["kind"] == "tournament"
    problem(cy.get(chat), 403, "not_in_chat")
    ok(ada.delete(f"{cup.path}/players/{bo.id}"))
    problem(bo.post(chat, {"text": "Why?"}), 403, "not_in_chat")


def test_the_csv_has_a_row_for_each_seat_and_bye_and_runs_no_formula(ada, player):
    cup = Cup(ada, [player(name) for name in ("=1+1", "Zoë", "Cy")], rounds=1)
    cup.start()
    cup.play_out()
    rows = list(csv.DictReader(io.StringIO(ada.get(f"{cup.path}/export", format="csv").content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"'=1+1", "Zoë", "Cy"}
    assert sorted((row["status"], float(row["points"])) for row in rows) == [("bye", 1), ("played", 0), ("played", 1)]


def test_opening_is_safe_to_repeat(ada):
    key = fresh_key()
    assert len({ok(ada.post("/v1/tournaments", USUAL, key), 201)["id"] for _ in range(2)}) == 1


@pytest.mark.parametrize(
    ("change", "allowed"),
    [
        ({"players": 3}, "2"),
        ({"game": WALHALLA, "players": 5}, "4"),
        ({"format": "ladder"}, "round_robin"),
        ({"rounds": 4, "max_players": 4}, "is 3"),
        ({"rounds": 33}, "32"),
        ({"format": "knockout", "rounds": 2}, "swiss"),
        ({"format": "round_robin", "max_players": 33}, "32"),
        ({"repeat_every_s": 3600}, "starts_at"),
        ({"starts_at": "2001-01-01T00:00:00Z"}, "365"),
        ({"starts_at": "tomorrow"}, "zone"),
        ({"name": " "}, "blank"),
    ],
)
def test_an_impossible_one_is_refused_with_what_is_allowed(ada, change, allowed):
    assert allowed in problem(ada.post("/v1/tournaments", USUAL | change), 422)["detail"]
