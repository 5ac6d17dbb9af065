"""Long polls, event streams, sockets and looking back."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from tests.support.people import ok, problem
from tests.support.transports import over_both


@pytest.fixture(scope="module")
def replica(stack):
    other = stack.replica("rules")
    yield other
    other.kill()


def test_a_long_poll_returns_with_the_next_version_stored_by_any_process(king, rebel, url, replica):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(rebel.at(replica.url).match, url, after=2, wait=50)
        assert rebel.match(url, after=2, wait=0.3)["version"] == 2
        assert not waiting.done()
        king.act(king.match(url), "end_turn")
        assert waiting.result()["to_act"] == [1]


@over_both
def test_two_processes_take_turns_with_one_match(king, url, replica):
    here, there = king, king.at(replica.url)
    match = here.match(url)
    for version in range(3, 9):
        here, there = there, here
        match = here.act(match, "undo" if version % 2 == 0 else "step")
        assert match["version"] == version
        assert there.match(url) == match


def test_a_version_that_is_still_to_come_is_refused(king, url):
    for path, query in ((url, {"after": 3}), (url, {"version": 3}), (f"{url}/events", {"after": 3})):
        problem(king.get(path, **query), 409, "version_ahead")


@over_both
def test_a_stream_sends_each_version_once_and_resumes(king, rebel, url):
    stream = rebel.stream(f"{url}/events")
    (first_id, first), (second_id, second) = islice(stream, 2)
    assert (first_id, second_id, "match" in first, second["match"]) == ("1", "2", False, rebel.match(url))
    match = king.act(king.match(url), "step")
    assert next(stream)[1]["match"]["version"] == 3
    stream.close()
    king.act(match, "end_turn")
    ok(king.post(f"{url}/resign"))
    for resumed in (
        rebel.stream(f"{url}/events", {"Last-Event-ID": "3"}, after=1),
        rebel.stream(f"{url}/events", after=3),
    ):
        messages = list(resumed)
        assert [(number, "match" in data) for number, data in messages] == [("4", False), ("5", True)]
        assert [data["events"] for _, data in messages] == [
            item["events"] for item in ok(rebel.get(f"{url}/events", after=3))["items"]
        ]


@over_both
def test_a_listener_who_moves_between_processes_hears_each_version_once(stack, king, rebel, url, replica):
    places, heard, match = [stack.url, replica.url], ["2"], king.match(url)
    for turn in range(4):
        stream = rebel.at(places[turn % 2]).stream(f"{url}/events", after=heard[-1])
        mover = king.at(places[turn // 2])
        match = mover.act(mover.act(match, "step"), "undo")
        heard.append(next(stream)[0])  # so it falls behind, and hangs up on versions that it has not read
        stream.close()
    ok(king.post(f"{url}/resign"))
    heard += [version for version, _ in rebel.stream(f"{url}/events", after=heard[-1])]
    assert heard == [str(version) for version in range(2, 12)]


def test_an_event_source_is_told_not_to_come_back_after_the_end(king, rebel, url):
    ok(king.post(f"{url}/resign"))
    assert rebel.get(f"{url}/events", {"Accept": "text/event-stream", "Last-Event-ID": "3"}).status_code == 204
    refused = rebel.get(f"{url}/events", {"Accept": "text/event-stream", "Last-Event-ID": "abc"})
    assert (refused.status_code, list(refused.json()["errors"])) == (422, ["Last-Event-ID"])


@over_both
def test_a_ticket_opens_a_stream_as_its_seat_and_is_no_token(rebel, person, url):
    ticket, anyone = ok(rebel.post("/v1/stream-tickets"), 201)["ticket"], person()
    assert next(anyone.stream(f"{url}/events", after=1, ticket=ticket))[1]["match"]["seat"] == 1
    problem(anyone.post(f"{url}/resign?ticket={ticket}"), 401)
    problem(anyone.post(f"{url}/resign", headers={"Authorization": f"Bearer {ticket}"}), 401)
    problem(anyone.listen(f"{url}/events", ticket=ticket[:-4] + "AAAA"), 401, "invalid_ticket")


def test_looking_back_shows_the_view_of_then_and_offers_nothing(king, url):
    then = king.match(url)
    king.act(king.act(then, "step"), "step")
    back = king.match(url, version=2)
    assert (back["version"], back["view"], back["latest_version"]) == (2, then["view"], 4)
    assert (back["actions"], back["decision"]) == ([], None)


def test_an_etag_holds_until_the_match_changes_for_that_caller(king, rebel, url):
    tag = {"If-None-Match": king.get(url).headers["ETag"]}
    assert (king.get(url, tag).status_code, rebel.get(url, tag).status_code) == (304, 200)
    king.act(king.match(url), "step")
    assert king.get(url, tag).status_code == 200
    assert king.get(url).headers["X-Server-Time"] >= king.match(url)["at"]


def test_names_are_joined_on_reading(king, rebel, url):
    ok(rebel.request("PATCH", "/v1/me", json={"name": "{who} 李"}))
    assert king.match(url)["seats"][1]["name"] == "{who} 李"
    assert "{who} 李 hides" in ok(king.get(f"{url}/events", after=1))["items"][0]["events"][0]["text"]
    ok(king.post(f"{url}/resign"))
    assert b"Ada" not in king.get(f"{url}/record").content
