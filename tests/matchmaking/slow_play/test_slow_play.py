"""Slow play through the API."""

from datetime import datetime, timedelta

import pytest

from meadhall.client import Client
from meadhall.engine.records.verification import verify
from meadhall.moments import now_ms, rfc3339
from meadhall.players.habits import Absence, Habits
from meadhall_matchmaking.slow_play import habits
from meadhall_matchmaking.storage.lobby import Lobby
from tests.matchmaking.helpers import id_of, items, own_clock
from tests.support.people import KA, ok, problem, start_match
from tests.support.waiting import eventually

DAY_S = 86_400
AWAY = "/v1/me/away"


def in_days(days):
    return rfc3339(now_ms() + round(days * DAY_S * 1000))


def seconds(moment):
    return datetime.fromisoformat(moment).timestamp()


def events(person, kind):
    return [event for event in items(person, "/v1/me/events", limit=200) if event["type"] == kind]


def away_until(person, url, seat):
    return person.match(url)["clocks"][seat].get("away_until")


def test_the_terms_reach_the_match_and_its_rematch(ada, bo):
    terms = {"clock": {"per_turn_s": DAY_S}, "allow_undo": False, "allow_away": False}
    url = start_match([ada, bo], **terms)
    bo.act(bo.match(url))
    before = ada.match(url)
    after = ada.act(before, "step")
    assert (terms | {"live": False}).items() <= after.items()
    assert "undo" not in {action["type"] for action in after["actions"]}
    assert after["deadline"] == before["deadline"]
    ok(ada.post(f"{url}/resign"))
    assert verify(ada.get(f"{url}/record").content).older is None
    eventually(lambda: items(ada, "/v1/stats/matches", player=ada.id, live="false"))
    ok(ada.post(f"/v1/matches/{id_of(url)}/rematch"), 201)
    table = ok(bo.post(f"/v1/matches/{id_of(url)}/rematch"))
    assert terms.items() <= ada.match(ok(bo.get(f"/v1/tables/{table['id']}", wait=30))["match_url"]).items()


def test_tickets_meet_only_on_the_same_terms(player):
    length = own_clock()["per_decision_s"]
    wish = {"game": KA, "players": 2, "clock": {"per_turn_s": length}}
    for other in ({"clock": {"per_decision_s": length}}, {"allow_undo": False}, {"allow_away": False}, {}):
        assert ok(player("Cy").post("/v1/queue", wish | other), 201)["status"] == "waiting"
    ticket = ok(player("Di").post("/v1/queue", wish | {"allow_undo": True, "allow_away": True}), 201)
    assert (ticket["status"], ticket["clock"]) == ("matched", wish["clock"])


def test_time_away_pauses_slow_matches_and_rivals_hear_of_it(ada, bo, backend):
    slow, strict, live = (
        start_match([ada, bo], **terms) for terms in ({}, {"allow_away": False}, {"clock": {"bank_s": 3000}})
    )
    due, until = seconds(bo.match(slow)["deadline"]), in_days(10)
    away = ok(bo.put(AWAY, {"until": until}))
    assert away == ok(bo.put(AWAY, {"until": until})) == ok(bo.get(AWAY))
    assert (away["until"], away["unpaused"]) == (until, sorted(map(id_of, (strict, live))))
    assert away["left_s"] == pytest.approx(30 * DAY_S - seconds(until) + seconds(away["since"]), abs=0.01)
    later = start_match([ada, bo])
    eventually(lambda: [away_until(ada, url, 1) for url in (slow, later, strict, live)] == [until, until, None, None])
    # On a busy machine the server may also give back a stall of its own.
    assert 0 <= round(seconds(ada.match(slow)["deadline"]) - due - seconds(until) + seconds(away["since"]), 2) < 20
    eventually(lambda: len(backend.hooks(ada, "rival_away")) == 2)
    told = {(event["match_url"], event["by"], event["until"]) for event in events(ada, "rival_away")}
    assert (told, events(bo, "rival_away")) == ({(url, bo.id, until) for url in (slow, later)}, [])

    back = ok(bo.delete(AWAY))
    assert back["until"] is None
    assert 30 * DAY_S - 60 < back["left_s"] < 30 * DAY_S
    assert ok(bo.delete(AWAY)) == back
    eventually(lambda: [event["text"] for event in events(ada, "rival_away")[2:]] == ["Bo is back."] * 2)
    assert away_until(ada, slow, 1) is None
    assert 0 < seconds(ada.match(slow)["deadline"]) - due < 60
    assert len(ok(bo.get("/v1/me/export"))["slow_play"]["absences"]) == 1
    ok(bo.post(f"{slow}/resign"))
    assert verify(ada.get(f"{slow}/record").content).older is None


def test_a_change_reaches_the_match_if_its_request_dies_after_the_write(site, ada, bo):
    url, absence = start_match([ada, bo]), Absence(now_ms(), now_ms() + 1000 * DAY_S)
    Lobby(site.store).transact(lambda tx: habits.change(tx, bo.id, lambda _: Habits(absences=(absence,))))
    assert eventually(lambda: away_until(ada, url, 1)) == rfc3339(absence.until)
    eventually(lambda: not site.store.redis.hexists(habits.UNTOLD, id_of(url)))


def test_bad_wishes_are_refused_and_cost_nothing(ada, player):
    for until in (None, 5, "soon", "2999-01-01T00:00:00", in_days(-1), "0001-01-01T00:00:00+23:59"):
        assert "until" in problem(ada.put(AWAY, {"until": until}), 422, "invalid_request")["errors"]
    for until in (in_days(30.01), "9999-12-31T23:59:59-23:59"):
        problem(ada.put(AWAY, {"until": until}), 422, "allowance_exceeded")
    problem(player().put(AWAY, {"until": in_days(1)}), 401)
    assert ok(ada.get(AWAY))["left_s"] == 30 * DAY_S
    for terms in ({"clock": {"per_turn_s": 0}}, {"clock": {"per_turn_s": 5, "bank_s": 5}}, {"allow_undo": "no"}):
        problem(ada.post("/v1/tables", {"game": KA, "seats": ["me", "open"], **terms}), 422)


def test_changes_are_limited_but_coming_back_is_not(ada, site, request):
    strict = site.replica("matchmaking", rate_limits="on")
    request.addfinalizer(strict.kill)
    ada = ada.at(strict.url)
    with Client(strict.url, ada.token, retry_for_s=0) as client:
        for hours in range(1, 20):
            client.go_away(datetime.now() + timedelta(hours=hours))
        client.set_auto_play(True)
        problem(ada.put(AWAY, {"until": in_days(2)}), 429, "too_many_slow_play_changes")
        assert client.come_back()["until"] is None
        client.set_auto_play(False)
    assert ok(ada.get("/v1/me/auto-play")) == {"auto_play": False}
