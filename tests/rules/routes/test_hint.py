import pytest

from meadhall.engine.registry import game_ids, load_game
from tests.support.people import ok, playable, problem, start_match, url_of
from tests.support.waiting import eventually


def ask(person, match):
    return person.post(f"{url_of(match)}/hint", {"decision": match["decision"] or "d1s0"})


def hint(person, match):
    eventually(lambda: ask(person, match).status_code != 202)
    return ok(ask(person, match))["action"]


@pytest.mark.parametrize("game_id", game_ids())
def test_a_hint_is_an_offered_action_in_the_language_of_the_request(king, game_id):
    url = start_match([king, *["bot:random"] * (load_game(game_id).min_players - 1)], game_id, private=True)
    eventually(lambda: king.match(url)["to_act"] == [0])
    match, french = king.match(url), king.speaking("fr")
    action = hint(king, match)
    assert action in playable(match)
    assert hint(french, match) == french.match(url)["actions"][match["actions"].index(action)]
    assert king.match(url) == match
    ok(king.answer(match, action))


def test_there_is_none_where_it_would_be_cheating(king, rebel, person):
    program = person("Robo", is_bot=True)
    for url in (
        start_match([king, "bot:easy"], rated=True),
        start_match([king, rebel]),
        start_match([king, program]),
        start_match([king, "bot:easy", rebel], "walhalla"),
    ):
        problem(ask(king, king.match(url)), 403, "hints_not_allowed")
    ok(rebel.post(f"{url}/resign"))
    problem(ask(king, king.match(url)), 403, "hints_not_allowed")


def test_it_is_for_the_players_open_decision_alone(king, rebel, person):
    url = start_match([king, "bot:easy"])
    match = king.next_turn(url)
    problem(ask(person(), match), 401, "token_required")
    problem(ask(rebel, match), 403, "no_seat")
    for body in ({}, {"decision": 1}, {"decision": "d" * 65}, {"decision": match["decision"], "seat": 1}):
        problem(king.post(f"{url}/hint", body), 422, "invalid_request")
    later = king.act(match, "step")
    problem(ask(king, match), 409, "stale_decision")
    ok(king.post(f"{url}/resign"))
    problem(ask(king, later), 409, "match_finished")
