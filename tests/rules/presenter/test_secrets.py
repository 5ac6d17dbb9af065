import hashlib
import json
import re
from itertools import islice

from tests.support.people import ok, problem, start_match
from tests.support.transports import over_both

MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
ID = re.compile(r"\b[a-z]\d*-[a-z2-7]{16}\b")


def all_that_is_served(person, url):
    """Every reply about a match, less what differs between any two matches: ids and moments."""
    match = person.match(url)
    paths = [f"{url}{suffix}" for suffix in ("", "/events", "/record", "/review", "?seat=1", "/events?seat=1")]
    paths += [f"{url}/unavailable"]
    paths += [f"{url}?version={version}" for version in range(1, match["version"] + 1)]
    replies = [person.get(path) for path in paths]
    replies += [person.answer(match | {"decision": "d1s1"}, {"type": "choose_assassins", "citizens": FIRST})]
    replies += [person.answer(match, {"type": "reveal", "figure": "citizen-1"})]
    streamed = [data for _, data in islice(person.stream(f"{url}/events"), match["version"])]
    served = json.dumps([[(reply.status_code, reply.text) for reply in replies], streamed])
    return ID.sub("id", MOMENT.sub("moment", served))


FIRST, SECOND = ["citizen-1", "citizen-2", "citizen-3"], ["citizen-1", "citizen-11", "citizen-12"]


@over_both
def test_matches_with_one_seed_and_other_assassins_look_the_same_until_a_reveal(king, rebel, person):
    urls = [start_match([king, rebel], seed="twins") for _ in range(2)]
    for url, citizens in zip(urls, (FIRST, SECOND), strict=True):
        rebel.act(rebel.match(url), citizens=citizens)
        for _ in range(3):
            king.act(king.act(king.match(url), "step"), "end_turn")
            rebel.act(rebel.act(rebel.match(url), "step"), "end_turn")
        king.act(king.match(url), "end_turn")
    for outsider in (king, person(), person("Cy")):
        assert all_that_is_served(outsider, urls[0]) == all_that_is_served(outsider, urls[1])
    assert all_that_is_served(rebel, urls[0]) != all_that_is_served(rebel, urls[1])
    for url, figure in zip(urls, ("citizen-2", "citizen-12"), strict=True):
        rebel.act(rebel.match(url), "reveal", figure=figure)
    assert all_that_is_served(king, urls[0]) != all_that_is_served(king, urls[1])


@over_both
def test_the_seed_and_other_seats_views_open_only_at_the_end(king, rebel, person, url):
    promised, spectator = king.match(url)["seed_hash"], person()
    problem(king.get(f"{url}/record"), 409, "match_running")
    problem(king.get(url, seat=1), 403, "match_running")
    problem(king.listen(f"{url}/events", seat=1), 403, "match_running")
    assert f"{url.rpartition('/')[2]}" not in spectator.get("/v1/stats/matches", player=king.id).text
    ok(king.post(f"{url}/resign"))
    seed = ok(spectator.get(f"{url}/record"))["seed"]
    assert (len(seed), hashlib.sha256(seed.encode()).hexdigest()) == (64, promised)
    assert spectator.match(url, seat=1, version=2)["view"]["assassins"] == FIRST
    assert spectator.match(url, seat=0, version=2)["view"]["assassins"] is None
    assert next(spectator.stream(f"{url}/events", after=2, seat=1))[1]["match"]["view"]["assassins"] == FIRST


@over_both
def test_a_version_is_called_yours_to_its_mover_alone(king, rebel, person, url):
    king.act(king.act(king.match(url), "step"), "undo")
    for viewer, own in ((king, [3, 4]), (rebel, [2]), (person(), [])):
        listed = ok(viewer.get(f"{url}/events"))["items"]
        streamed = [data for _, data in islice(viewer.stream(f"{url}/events"), 4)]
        for versions in (listed, streamed):
            assert {one["version"]: one["yours"] for one in versions if "yours" in one} == dict.fromkeys(own, True)


def test_nothing_that_a_rival_can_see_works_as_a_token(king, rebel, person, url):
    seen = king.get(url).text + king.get(f"{url}/events").text + king.get(f"/v1/players/{rebel.id}").text
    _, _, token_id, secret = king.token.split(".")
    forged = [f"mh.{rebel.id}.{token_id}.{secret}", f"mh.{rebel.id}.{rebel.token.split('.')[2]}.{secret}"]
    for token in [*set(re.findall(r'"([\w.-]{4,})"', seen)), *forged]:
        problem(person().post(f"{url}/resign", headers={"Authorization": f"Bearer {token}"}), 401, "invalid_token")
    assert rebel.match(url)["status"] == "running"


@over_both
def test_a_private_match_does_not_exist_for_strangers(king, rebel, person):
    url = start_match([king, rebel], private=True)
    for _ in ("running", "finished"):
        for stranger in (person(), person("Cy")):
            for suffix in ("", "/events", "/record", "/review", "/unavailable", "?version=1", "?seat=0"):
                problem(stranger.get(url + suffix), 404, "match_not_found")
            problem(stranger.listen(f"{url}/events"), 404, "match_not_found")
        problem(person("Cy").answer(rebel.match(url) | {"decision": "d1s1"}, {"type": "undo"}), 404, "match_not_found")
        assert rebel.match(url)["private"]
        ok(king.post(f"{url}/resign"))


def test_internal_routes_are_closed_to_callers(king, url):
    internal = url.replace("/v1/", "/internal/")
    for headers in ({}, {"X-Meadhall-Internal": "0" * 64}, {"X-Meadhall-Internal": king.token}):
        for path in (f"{internal}/bots", f"{internal}/seen?seat=1&after=0&up_to=2", f"/{internal}/bots"):
            problem(king.get(path, headers), 404)
