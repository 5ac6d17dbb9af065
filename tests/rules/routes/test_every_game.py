"""Every registered game, through all three services."""

from concurrent.futures import ThreadPoolExecutor
from operator import eq, ge
from threading import Barrier

import pytest
from jsonschema import Draft202012Validator

from meadhall.engine.records.verification import verify
from meadhall.engine.registry import game_ids, load_game
from tests.support.people import Person, ok, playable, start_match
from tests.support.transports import over_both
from tests.support.waiting import eventually


@pytest.mark.parametrize("game_id", game_ids())
def test_a_rated_match_is_played_verified_and_tallied(person, game_id):
    ada = person("Ada")
    bots = ["bot:easy", *["bot:random"] * 5][: load_game(game_id).min_players - 1]
    url = start_match([ada, *bots], game_id, rated=True, clock={"bank_s": 7200, "increment_s": 1})
    ended = ada.play_out(url)
    assert ended["result"]["reason"] not in ("timeout", "resignation", "aborted")
    assert verify(ada.get(f"{url}/record").content).record.seed_hash == ended["seed_hash"]
    tallied = eventually(lambda: ok(ada.get(f"/v1/stats/players/{ada.id}"))["games"].get(game_id))
    assert (tallied["played"], tallied["wins"]) == (1, ended["result"]["ranks"][0] == 1)
    assert isinstance(tallied["rating"], float)
    assert [match["id"] for match in ok(ada.get("/v1/stats/matches", player=ada.id))["items"]] == [ended["id"]]

    components = ok(ada.get("/openapi.json"))["components"]

    def check(name, value):
        Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": components}).validate(value)

    check("Match", ada.match(url, version=ended["version"] // 2))
    check(f"{game_id}.View", ended["view"])
    events = [event for item in ok(ada.get(f"{url}/events"))["items"] for event in item["events"]]
    for event in {event["type"]: event for event in events}.values():
        check(f"{game_id}.Event", event)
    path = f"/v1/games/{game_id}/components?hash={ended['components']}"
    kept = ada.get(path)
    assert (bool(ok(kept)["catalogue"]), kept.headers["Cache-Control"]) == (True, "no-cache")
    assert ada.get(path, {"If-None-Match": kept.headers["ETag"]}).status_code == 304


@over_both
def test_sealed_answers_in_the_same_instant_through_two_processes_all_land_once(stack, person, transport):
    replica = stack.replica("rules")
    people = [person(f"Player {seat}") for seat in range(7)]
    url = start_match(people, "orc-pour-les-braves", options={"pace": "turns"})
    people = [one.at(replica.url) if seat % 2 else one for seat, one in enumerate(people)]
    crowds = []
    with ThreadPoolExecutor(7) as pool:
        while len(crowds) < 12:
            asked = [(one, match) for one in people if (match := one.match(url))["actions"]]
            together = Barrier(len(asked))

            def answer(one, match, together=together):
                together.wait()
                return ok(one.answer(match, playable(match)[0]))["version"]

            before = asked[0][1]["version"]
            versions = sorted(pool.map(answer, *zip(*asked, strict=True)))
            stored = list(range(before + 1, before + 1 + len(asked)))
            # A socket acknowledges with the newest version, which may be a rival's already.
            assert versions[-1] == stored[-1]
            assert all(map(eq if transport is Person else ge, versions, stored)), versions
            crowds.append(len(asked))
    replica.kill()
    assert max(crowds) >= 6


@over_both
def test_the_first_claim_stored_in_a_live_deal_owns_the_pile(person):
    people = [person(f"Player {seat}") for seat in range(4)]
    url = start_match(people, "orc-pour-les-braves", options={"deal_ms": 100}, clock={"per_decision_s": 100})
    for one in people:
        one.act(one.match(url), "ready")
    wizard = people[0].match(url)["view"]["wizard"]
    racers = [(seat, one) for seat, one in enumerate(people) if seat != wizard]

    def claim(seat, one):
        messages = (data["match"] for _, data in one.stream(f"{url}/events") if "match" in data)
        match = next(match for match in messages if match["view"]["may_recruit"])
        return one.act(match, "recruit", pile=0)["version"], seat

    with ThreadPoolExecutor(3) as pool:
        acknowledged = {seat: version for version, seat in pool.map(claim, *zip(*racers, strict=True))}
    log = ok(people[0].get(f"{url}/events"))["items"]
    claims = [
        (item["version"], event["seat"])
        for item in log
        for event in item["events"]
        if event["type"] == "recruitment_placed"
    ]
    assert sorted(seat for version, seat in claims if version <= acknowledged[seat]) == [seat for seat, _ in racers]
    pile = people[0].match(url, version=claims[-1][0])["view"]["piles"][0]
    assert [marker["seat"] for marker in pile["markers"]] == [seat for _, seat in claims]
    assert pile["owner"] == claims[0][1]
    for one in people[:3]:
        ok(one.post(f"{url}/resign"))
