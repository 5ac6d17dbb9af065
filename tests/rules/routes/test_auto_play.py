"""A forced move on a whole server, while its player is elsewhere."""

from meadhall.engine.records.verification import verify
from tests.support.people import ok, start_match
from tests.support.waiting import eventually


def test_the_only_action_is_played_and_its_player_is_told_of_the_next_real_decision(person):
    """In the second round of Through the Ages nobody has a military card, so politics offers only a pass."""
    people = [person("Ada"), person("Bo")]
    url = start_match(people, "through-the-ages")
    seat = people[0].match(url)["to_act"][0]
    first, second = people[seat], people[1 - seat]
    assert ok(first.get("/v1/me/auto-play")) == {"auto_play": False}
    assert ok(first.put("/v1/me/auto-play")) == {"auto_play": True}
    first.act(first.match(url), "end_turn")
    forced_at = second.act(second.match(url), "end_turn")["version"]

    def told_at():
        events = ok(first.get("/v1/me/events"))["items"]
        return [event["version"] for event in events if event["type"] == "your_turn" and event["version"] >= forced_at]

    assert min(eventually(told_at)) > forced_at
    assert first.match(url)["steps"][0]["type"] == "acting"
    own, rivals = (ok(one.get(f"{url}/events", after=forced_at))["items"] for one in (first, second))
    assert "auto_played" in str(own)
    assert "yours" not in str(own)
    assert "auto_played" not in str(rivals)

    first.act(first.match(url), "end_turn")
    assert second.match(url)["steps"][0]["type"] == "politics"
    eventually(lambda: ok(second.get("/v1/me/matches", your_turn="true"))["items"])
    ok(second.post(f"{url}/resign"))
    assert verify(first.get(f"{url}/record").content).older is None
