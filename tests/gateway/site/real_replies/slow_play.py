"""The routes for time away and for forced moves."""

from meadhall.moments import now_ms, rfc3339
from tests.support.people import ok, start_match
from tests.support.waiting import eventually


def play_slowly(ada, bo):
    url = start_match([ada, bo], clock={"per_turn_s": 86_400}, allow_undo=False)
    ok(ada.put("/v1/me/auto-play"))
    ok(ada.get("/v1/me/auto-play"))
    ok(ada.put("/v1/me/away", {"until": rfc3339(now_ms() + 3_600_000)}))
    ok(ada.get("/v1/me/away"))
    eventually(lambda: "away_until" in bo.match(url)["clocks"][0])
    eventually(lambda: any(event["type"] == "rival_away" for event in ok(bo.get("/v1/me/events", limit=200))["items"]))
    ok(ada.delete("/v1/me/away"))
    ok(ada.delete("/v1/me/auto-play"))
    ok(bo.get(f"{url}/events"))
    ok(ada.post(f"{url}/resign"))
    ok(ada.get(f"{url}/record"))
