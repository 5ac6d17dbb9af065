import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from tests.support.people import offered, ok, problem, start_match
from tests.support.transports import over_both


def log_of(person, url):
    return ok(person.get(f"{url}/events"))["items"]


def test_a_new_match_as_each_caller_sees_it(king, rebel, person):
    url = start_match([king, rebel])
    seen = [one.match(url) for one in (king, rebel, person(), person("Cy"))]
    assert [match["seat"] for match in seen] == [0, 1, None, None]
    assert [bool(match["decision"]) for match in seen] == [bool(match["actions"]) for match in seen] == [0, 1, 0, 0]
    for match in seen:
        assert (match["version"], match["status"], match["to_act"], match["result"]) == (1, "running", [1], None)
        assert match["seats"] == [{"player": king.id, "name": "Ada"}, {"player": rebel.id, "name": "Bo"}]
        assert (moment(match["deadline"]) - moment(match["at"])) == pytest.approx(3 * 24 * 3600)


def moment(text):
    return datetime.fromisoformat(text).timestamp()


@over_both
def test_an_action_needs_no_label(king, url):
    assert ok(king.answer(king.match(url), {"type": "end_turn"}))["to_act"] == [1]


@over_both
def test_the_same_action_from_twenty_threads_counts_once(king, url, stack):
    match = king.match(url)
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda _: king.at(stack.url).answer(match, offered(match, "step")), range(20)))
    assert [ok(reply)["version"] for reply in replies] == [3] * 20
    assert len(log_of(king, url)) == 3


@over_both
def test_of_twenty_different_answers_one_counts(king, url, stack):
    match = king.match(url)
    actions = (match["actions"] * 2)[:20]
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda action: king.at(stack.url).answer(match, action), actions))
    assert len({action["label"] for action, reply in zip(actions, replies, strict=True) if reply.ok}) == 1
    assert {reply.json()["code"] for reply in replies if not reply.ok} == {"decision_answered"}
    assert king.match(url)["version"] == 3


@over_both
def test_a_refused_action_changes_no_version_log_or_deadline(king, rebel, person, url):
    before, log = king.match(url), log_of(king, url)
    step = offered(before, "step")
    problem(king.answer(before, step | {"to": [0, 0]}), 422, "action_not_on_offer")
    problem(king.answer(before, {"type": "abdicate"}), 422, "action_not_on_offer")
    problem(king.answer(before, step | {"speed": 2}), 422, "action_not_on_offer")
    problem(king.answer(before | {"decision": "d1s0"}, step), 409, "stale_decision")
    problem(rebel.answer(before, step), 409, "stale_decision")
    problem(person("Cy").answer(before, step), 403, "no_seat")
    problem(person().answer(before, step), 401, "token_required")
    assert (king.match(url), log_of(king, url)) == (before, log)


@over_both
def test_a_finished_match_never_changes_again(king, rebel, url):
    first = king.match(url)
    second = king.act(first, "step")
    ended = ok(king.post(f"{url}/resign"))
    assert ended["result"] == {"ranks": [2, 1], "scores": [0, 0], "reason": "resignation"}
    record = king.get(f"{url}/record").content
    assert ok(king.post(f"{url}/resign")) == ok(king.answer(first, offered(first, "step"))) == ended
    problem(king.answer(second, offered(second, "end_turn")), 409, "match_finished")
    problem(rebel.post(f"{url}/resign"), 409, "match_finished")
    assert (king.match(url), king.get(f"{url}/record").content) == (ended, record)


@over_both
def test_an_undo_is_a_new_version_with_the_old_view(king, url):
    before = king.match(url)
    stepped = king.act(before, "step")
    undone = king.act(stepped, "undo")
    assert (undone["version"], undone["view"], undone["deadline"]) == (4, before["view"], stepped["deadline"])
    assert len({before["decision"], stepped["decision"], undone["decision"]}) == 3
    assert log_of(king, url)[-1]["events"] == [
        {"type": "undone", "seat": 0, "version": 3, "text": "Ada takes back the last action."}
    ]


@over_both
def test_a_move_racing_its_deadline_is_a_move_or_a_timeout(stack, person):
    def race(offset_s):
        king, rebel = person("Ada"), person("Bo")
        url = start_match([king, rebel], clock={"per_decision_s": 4})
        rebel.act(rebel.match(url))
        match = king.act(king.match(url), "step")
        time.sleep(max(0, moment(match["deadline"]) + offset_s - time.time()))
        reply = king.answer(match, offered(match, "end_turn"))
        events = [event["type"] for event in ok(king.get(f"{url}/events", after=3, wait=30))["items"][0]["events"]]
        assert (reply.status_code, events) in ((200, ["turn_ended"]), (409, ["seat_left", "match_ended"]))
        return reply.status_code

    with ThreadPoolExecutor(9) as pool:
        outcomes = list(pool.map(race, [-3, -0.05, -0.02, -0.01, -0.005, 0, 0.005, 0.02, 0.5]))
    assert set(outcomes) == {200, 409}


def test_a_worker_ends_the_time_of_a_seat_that_nobody_asks_about(king, rebel):
    url = start_match([king, rebel], clock={"bank_s": 3, "increment_s": 0})
    rebel.act(rebel.match(url))
    assert king.act(king.match(url), "step")["clocks"][0]["time_left_s"] < 3
    ended = rebel.match(url, after=3, wait=30)
    assert (ended["result"]["ranks"], ended["result"]["reason"]) == ([2, 1], "timeout")
    assert ended["seats"][0]["left"] == "timeout"


def test_a_live_match_that_somebody_never_starts_is_called_off(king, rebel):
    url = start_match([king, rebel], clock={"per_decision_s": 1}, rated=True)
    assert king.next_turn(url)["result"] == {"ranks": None, "scores": [0, 0], "reason": "aborted"}


def test_calling_off_is_refused_without_a_no_show(king, url):
    problem(king.post(f"{url}/call-off"), 409, "not_due")


@over_both
def test_a_bot_plays_on_for_a_seat_that_resigned(person):
    quitter, stayer = person("Ada"), person("Bo")
    url = start_match([quitter, stayer, "bot:random"], "walhalla")
    left = ok(quitter.post(f"{url}/resign"))
    assert (left["status"], left["actions"], left["seats"][0]["left"]) == ("running", [], "resignation")
    problem(quitter.answer(left | {"decision": "d1s0"}, {"type": "undo"}), 409, "seat_has_left")
    assert stayer.play_out(url)["result"]["ranks"][0] == 3
