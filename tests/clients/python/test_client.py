"""The client gives the same results and errors over both transports."""

import gc
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from meadhall.client import ApiError, Client, Unreachable
from tests.support.people import offered, ok, playable, start_match
from tests.support.waiting import eventually

END_TURN = {"type": "end_turn"}


def refusal_of(call, *arguments):
    with pytest.raises(ApiError) as raised:
        call(*arguments)
    return raised.value.status, raised.value.code


def test_it_plays_a_match_and_then_tells_all_of_it(client_of, relay, sockets, king):
    client, choices = client_of(king), random.Random(0)
    url = start_match([king, "bot:random"], seed="client")
    ended = client.play(url, lambda match: choices.choice(playable(match)))
    assert (ended, ended["status"]) == (king.match(url), "finished")
    heard = list(client.versions(url))
    assert heard[-1]["match"] == ended
    listed = ok(king.get(f"{url}/events"))["items"]
    assert [{name: version[name] for name in version.keys() - {"match", "server_time"}} for version in heard] == listed
    assert list(client.versions(url, after=ended["version"])) == []
    used = {"GET socket"} if sockets else {"POST actions", "GET events"}
    assert set(relay.requests) == used | {f"GET {ended['id']}"}


def test_it_waits_for_a_hint_and_lists_what_is_unavailable(stack, king):
    url = start_match([king, "bot:random"])
    match = king.next_turn(url)
    with Client(stack.url, king.token) as client:
        assert client.hint(match) in match["actions"]
        assert client.unavailable(url) == ok(king.get(f"{url}/unavailable"))["items"]
        with pytest.raises(TimeoutError):
            client.hint(client.act(match, offered(match, "step")), wait_s=0)


def test_http_is_the_default(relay, king, url):
    with Client(relay.url, king.token) as client:
        client.act(king.match(url), END_TURN)
    assert relay.requests == ["POST actions"]


def test_a_repeat_gives_the_match_as_it_is_now(client_of, king, url):
    client, first = client_of(king), king.match(url)
    second = client.act(first, step := offered(first, "step"))
    assert client.act(first, step) == second == king.match(url)
    third = king.act(second, "end_turn")
    assert client.act(first, step) == client_of(king).act(third | {"decision": first["decision"]}, step) == third
    ended = ok(king.post(f"{url}/resign"))
    assert [client.act(first, step) for _ in range(2)] == [ended] * 2


def test_a_refusal_raises_with_its_code_and_the_client_goes_on(client_of, person, king, url):
    client, match, deep = client_of(king), king.match(url), []
    for _ in range(40):
        deep = [deep]
    assert refusal_of(client.act, match, {"type": "abdicate"}) == (422, "action_not_on_offer")
    assert refusal_of(client.act, match | {"decision": "d1s0"}, END_TURN) == (409, "stale_decision")
    assert refusal_of(client.act, match | {"decision": None}, END_TURN) == (422, "invalid_request")
    assert refusal_of(client.act, match, {"type": deep}) == (400, "nested_too_deep")
    assert refusal_of(client.act, match, {"type": "x" * 70_000}) == (413, "body_too_large")
    assert refusal_of(client.act, match | {"id": match["id"][:-16] + "a" * 16}, END_TURN) == (404, "match_not_found")
    assert refusal_of(client_of(person()).act, match, END_TURN) == (401, "token_required")
    assert refusal_of(next, client.versions(url, after=9)) == (409, "version_ahead")
    assert refusal_of(client.next_match, match | {"version": 9}) == (409, "version_ahead")
    stepped = client.act(match | {"version": 9}, offered(match, "step"))  # the decision counts, not the version
    ended = ok(king.post(f"{url}/resign"))
    for late in (stepped, ended | {"decision": stepped["decision"]}):
        assert refusal_of(client.act, late, END_TURN) == (409, "match_finished")


def test_the_next_match_is_the_newest_or_the_same_after_the_wait(client_of, king, rebel, url):
    client, seen = client_of(rebel), rebel.match(url)
    assert client.next_match(seen, 0.05) == seen
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.next_match, seen)
        king.act(king.match(url), "end_turn")
        assert waiting.result() == rebel.match(url)
    assert client_of(rebel).next_match(seen, 0) == rebel.match(url)
    ended = ok(rebel.post(f"{url}/resign"))
    assert client.next_match(waiting.result()) == client.next_match(ended) == ended


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(client_of, relay, king, url):
    client = client_of(king)
    stepped = client.act(match := king.match(url), offered(match, "step"))
    relay.mute()
    with ThreadPoolExecutor() as pool:
        acting = pool.submit(client.act, stepped, END_TURN)
        stored = king.newer(stepped)
        assert not acting.done()
        relay.cut()
        assert acting.result() == stored == king.match(url)


def test_versions_resume_after_a_lost_connection(client_of, relay, king, rebel, url):
    listener, match = client_of(rebel).versions(url, after=1), king.match(url)
    heard = [next(listener)]
    for _ in range(3):
        relay.mute()
        match = king.act(king.act(match, "step"), "undo")
        relay.cut()
        heard += islice(listener, 2)
    ok(king.post(f"{url}/resign"))
    assert [version["version"] for version in (*heard, *listener)] == list(range(2, 10))


def test_events_resume_and_latest_means_from_the_call_on(client_of, relay, king, rebel):
    def next_match_found(events):
        return next(event["match_url"] for event in events if event["type"] == "match_found")

    client, first = client_of(king), start_match([king, rebel])
    everything = client.events()
    assert next_match_found(everything) == first
    fresh = client.events("latest")
    relay.mute()
    second = start_match([king, rebel])
    relay.cut()
    assert next_match_found(everything) == next_match_found(fresh) == second


def test_a_revoked_token_ends_listening_with_401(client_of, king, url):
    listeners = [client_of(king).versions(url, after=1), client_of(king).events()]
    for listener in listeners:
        next(listener)
    assert king.delete(f"/v1/tokens/{king.token.split('.')[2]}").status_code == 204
    assert [refusal_of(list, listener) for listener in listeners] == [(401, "invalid_token")] * 2


def test_a_server_that_is_away_is_waited_for_only_so_long(client_of, relay, king, url):
    client, match = client_of(king, retry_for_s=0.2), king.match(url)
    relay.is_down = True
    for call in (lambda: client.act(match, END_TURN), lambda: client.next_match(match), client.events().__next__):
        with pytest.raises(Unreachable, match=relay.url):
            call()
    relay.is_down = False
    assert client.act(match, END_TURN)["version"] == 3


def test_a_client_acts_as_whoever_it_has_become_and_leaves_nothing_open(client_of, relay, king, url):
    with client_of(king) as client:
        stepped = client.act(match := king.match(url), offered(match, "step"))
        client.register("Cy")
        assert refusal_of(client.act, stepped, END_TURN) == (403, "no_seat")
    gc.collect()  # requests closes no connection while an exception still refers to its reply
    eventually(lambda: relay.connections == 0)
