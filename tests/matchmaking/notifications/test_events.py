from itertools import islice

from tests.matchmaking.helpers import ORIGIN, WALHALLA, at_once, events, items, told
from tests.support.people import ok, playable, problem, start_match
from tests.support.transports import over_both
from tests.support.waiting import eventually


@over_both
def test_one_stream_tells_of_a_match_from_its_start_to_the_rating(twin, ada, bo):
    streams = [person.at(twin.url).stream("/v1/me/events") for person in (ada, bo)]
    match_url = start_match([ada, bo], rated=True)
    seat = ada.match(match_url)["to_act"][0]
    (_, found), (_, turn) = next(streams[seat]), next(streams[seat])
    assert (found["type"], found["match_url"], found["seat"]) == ("match_found", match_url, seat)
    assert (turn["type"], turn["deadline"]) == ("your_turn", (ada, bo)[seat].match(match_url)["deadline"])
    result = ok((ada, bo)[seat].post(f"{match_url}/resign"))["result"]
    (_, ended), (_, rated) = next(streams[seat]), next(streams[seat])
    assert (ended["type"], ended["result"]) == ("match_ended", result)
    assert (rated["type"], rated["before"], rated["rating"] < 1500) == ("rating_changed", None, True)


@over_both
def test_a_stream_resumes_where_it_stopped_and_the_list_says_the_same(ada, bo):
    for _ in range(2):
        ok(bo.post(f"{start_match([ada, bo])}/resign"))
    eventually(lambda: len(events(ada, "match_ended")) == 2)
    listed = items(ada, "/v1/me/events", limit=1)
    assert listed == items(ada, "/v1/me/events")
    for resumed in (
        ada.stream("/v1/me/events", {"Last-Event-ID": listed[1]["id"]}, after="latest"),
        ada.stream("/v1/me/events", after=listed[1]["id"]),
    ):
        assert [next(resumed) for _ in listed[2:]] == [(event["id"], event) for event in listed[2:]]
    fresh = ada.stream("/v1/me/events", after="latest")
    waited, match_url = at_once(
        [
            lambda: ok(ada.at(ada.url).get("/v1/me/events", after=listed[-1]["id"], wait=40)),
            lambda: start_match([ada, bo]),
        ]
    )
    assert waited["items"][0]["match_url"] == next(fresh)[1]["match_url"] == match_url


@over_both
def test_resuming_after_an_event_that_is_gone_says_so(ada, bo):
    start_match([ada, bo])
    assert [event["type"] for event in items(ada, "/v1/me/events", after="1-0", limit=1)][:2] == [
        "events_missed",
        "match_found",
    ]
    assert [event["type"] for _, event in islice(ada.stream("/v1/me/events", after="1-0"), 2)] == [
        "events_missed",
        "match_found",
    ]
    for wrong in ("x", "1-", "9" * 30 + "-0"):
        problem(ada.get("/v1/me/events", after=wrong), 422)
        problem(ada.listen("/v1/me/events", after=wrong), 422)
        problem(ada.get("/v1/me/events", {"Last-Event-ID": wrong}), 422)


@over_both
def test_a_stream_ticket_reads_events_and_is_no_token(player, ada, bo):
    match_url, browser = start_match([ada, bo], private=True), player()
    ticket = ok(ada.post("/v1/stream-tickets"), 201)["ticket"]
    assert next(browser.stream("/v1/me/events", ticket=ticket))[1]["match_url"] == match_url
    assert next(browser.stream(f"{match_url}/events", ticket=ticket))[1]["match"]["seat"] == 0
    problem(browser.listen("/v1/me/events", ticket=ticket[:-4]), 401, "invalid_ticket")
    problem(browser.listen("/v1/me/events"), 401, "token_required")
    problem(browser.get("/v1/me", ticket=ticket), 401)
    problem(browser.post(f"/v1/stream-tickets?ticket={ticket}"), 401)
    problem(browser.get("/v1/me", {"Authorization": f"Bearer {ticket}"}), 401)


def test_one_call_says_where_it_is_my_turn(ada, bo):
    opener = ada.match(finished := start_match([ada, bo]))["to_act"][0]
    mine, theirs = ([ada, bo], [bo, ada])[:: 1 - 2 * opener]
    soon, late = (start_match(mine, clock={"per_decision_s": seconds}) for seconds in (1000, 2000))
    waiting = start_match(theirs)
    ok(ada.post(f"{finished}/resign"))
    told(ada, "match_ended")

    def listed(**query):
        return [(match["match_url"], match["your_turn"]) for match in items(ada, "/v1/me/matches", **query)]

    assert listed(limit=2) == [(soon, True), (late, True), (waiting, False)]
    assert listed(your_turn="false") == [(waiting, False)]
    assert listed(status="finished") == [(finished, False)]
    assert listed(game=WALHALLA) == []
    while (match := ada.match(soon))["actions"]:
        ok(ada.answer(match, playable(match)[0]))
    eventually(lambda: listed(your_turn="true") == [(late, True)])
    watchable = [match["match_url"] for match in items(bo, "/v1/matches", limit=20)]
    assert [url for url in watchable if url in (finished, soon, late, waiting)] == [waiting, late, soon]


def test_only_the_operators_origins_may_call_from_a_browser(ada):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    allowed = ada.request("OPTIONS", "/v1/tables", {"Origin": ORIGIN, **asking}).headers
    assert allowed["Access-Control-Allow-Origin"] == ORIGIN
    assert allowed["Access-Control-Allow-Headers"].lower() == "authorization, idempotency-key"
    refusal = ada.get("/v1/tables/t-none", {"Origin": ORIGIN}).headers
    assert refusal["Access-Control-Allow-Origin"] == ORIGIN
    assert {"ETag", "Retry-After", "X-Server-Time"} <= set(refusal["Access-Control-Expose-Headers"].split(", "))
    for stranger in ("https://example.org", f"{ORIGIN}.example.org", "https://gamesxexample.com"):
        assert (
            "Access-Control-Allow-Origin"
            not in ada.request("OPTIONS", "/v1/tables", {"Origin": stranger, **asking}).headers
        )


def test_the_openapi_document_gives_both_forms_of_the_events(player):
    reply = ok(player().get("/openapi.json"))["paths"]["/v1/me/events"]["get"]["responses"]["200"]
    assert reply["content"].keys() == {"application/json", "text/event-stream"}
