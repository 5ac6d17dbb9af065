from tests.support.people import KA, offered, ok, problem, start_match
from tests.support.waiting import eventually


def test_a_review_is_computed_on_request_and_kept(king, rebel, person, url):
    problem(king.post(f"{url}/review"), 409, "match_running")
    offered_in_french = offered(king.match(url, lang="fr"), "end_turn")
    king.act(king.act(king.act(king.match(url), "step"), "undo"), "end_turn")
    ok(rebel.post(f"{url}/resign"))
    problem(king.get(f"{url}/review"), 404, "review_not_requested")
    problem(person().post(f"{url}/review"), 401)
    assert ok(king.post(f"{url}/review"), 202) == {"status": "pending"}
    eventually(lambda: person().get(f"{url}/review").status_code != 202, timeout=120)
    review = ok(person().get(f"{url}/review"))
    assert [(one["version"], one["seat"], one["played"]["type"]) for one in review["decisions"]] == [
        (1, 1, "choose_assassins"),
        (4, 0, "end_turn"),
    ]
    for decision in review["decisions"]:
        assert abs(sum(decision["chances"]) - 1) < 0.01
        assert decision["suggested"]["label"]
    assert ok(rebel.post(f"{url}/review")) == review

    french = ok(person().get(f"{url}/review", lang="fr"))
    assert french["decisions"][1]["played"]["label"] == offered_in_french["label"]
    assert ok(person().get(f"{url}/review")) == review


def test_a_fork_plays_on_from_a_version_of_a_finished_match(king, rebel, person, url):
    then = king.act(king.match(url), "step")
    fork = {"match": then["id"], "version": 3}
    cy = person("Cy")
    assert cy.post("/v1/tables", {"game": KA, "seats": ["bot:easy", "me"], "fork": fork}).status_code == 409
    ok(king.post(f"{url}/resign"))
    forked_url = start_match([cy, "bot:easy"], fork=fork)
    forked = cy.match(forked_url)
    assert (forked["version"], forked["view"], forked["forked_from"], forked["rated"]) == (1, then["view"], fork, False)
    assert forked["seed_hash"] != then["seed_hash"]
    assert cy.play_out(forked_url)["status"] == "finished"
