import json

import pytest

from meadhall_matchmaking.moderation import moderation_keys
from meadhall_matchmaking.storage import lobby_keys
from tests.matchmaking.helpers import at_once, befriend, block, events, fresh_key, id_of, ids, items, told, write
from tests.support.people import ok, problem, start_match
from tests.support.waiting import eventually


def report(reporter, accused, headers=None, **more):
    return reporter.post("/v1/reports", {"player": accused.id, "reason": "Rude", **more}, headers)


def filed(maria, *arguments, **more):
    return ok(maria.get(f"/v1/admin/reports/{ok(report(*arguments, **more), 201)['id']}"))


def quoted(shown):
    return [message["text"] for message in shown["evidence"]["messages"]]


def test_a_report_keeps_the_name_and_the_messages_as_they_were(backend, maria, ada, bo):
    match = id_of(start_match([ada, bo], private=True))
    messages = [write((ada, bo)[number % 2], match, str(number)) for number in range(20)]
    block(ada, bo)
    reason = "<b>Rude</b>\nand slow"
    report_id = ok(report(ada, bo, message=messages[13]["id"], reason=reason), 201)["id"]
    ok(bo.request("PATCH", "/v1/me", json={"name": "Angel"}))

    shown = ok(maria.get(f"/v1/admin/reports/{report_id}"))
    assert (shown["status"], shown["reason"], shown["message"]) == ("open", reason, messages[13]["id"])
    assert (shown["player"], shown["reporter"]["id"]) == ({"id": bo.id, "name": "Angel"}, ada.id)
    evidence = shown["evidence"]
    assert (evidence["name"], evidence["chat"], evidence["messages"]) == ("Bo", "match", messages[3:19])
    assert (evidence["match"]["id"], evidence["match"]["status"]) == (match, "running")
    (hook,) = eventually(lambda: backend.hooks(bo, "report_filed"))
    assert hook["data"] == {"player": bo.id, "reporter": ada.id, "report": report_id, "match": match}


def test_without_a_message_the_recent_chat_is_copied(maria, ada, bo, cy):
    match = id_of(start_match([ada, bo]))
    befriend(ada, bo)
    write(bo, match, "at the table")
    write(bo, ada.id, "between us")
    assert quoted(filed(maria, ada, bo, match=match)) == ["at the table"]
    assert quoted(filed(maria, ada, bo)) == ["between us"]
    assert quoted(filed(maria, cy, bo, match=match)) == []  # a spectator cannot read the seats' chat
    for letter in "abc":
        write(bo, ada.id, letter + "\N{DRAGON}" * 999)
    assert [text[0] for text in quoted(filed(maria, ada, bo, reason="Long"))] == ["b", "c"]


def test_nobody_reports_what_they_cannot_see(maria, ada, bo, cy):
    public, private = id_of(start_match([ada, bo])), id_of(start_match([ada, bo], private=True))
    befriend(ada, bo)
    for chat in (public, private, ada.id):
        problem(report(cy, bo, message=write(bo, chat, "Hello")["id"]), 404, "message_not_found")
    problem(report(ada, bo, message=write(ada, public, "My own words")["id"]), 404, "message_not_found")
    for match in (private, "m0-" + "a" * 16, "nonsense"):
        problem(report(cy, bo, match=match), 404, "match_not_found")
    assert items(maria, "/v1/admin/reports", player=bo.id) == []


@pytest.mark.parametrize("wrong", [{"reason": " "}, {"reason": "x" * 1001}, {"reason": "\x1b[2J"}, {"message": "1"}])
def test_bad_input_is_refused(ada, bo, wrong):
    assert problem(report(ada, bo, **wrong), 422)["errors"].keys() == wrong.keys()


def test_a_report_needs_a_reporter_and_another_player(player, ada):
    problem(report(player(), ada), 401)
    problem(report(ada, ada), 422, "own_report")
    problem(ada.post("/v1/reports", {"player": "p-nobody", "reason": "Rude"}), 404, "player_not_found")


def test_reports_are_filed_once_listed_oldest_first_and_closed_once(maria, ada, bo, cy):
    (first,) = {ok(reply, 201)["id"] for reply in at_once([lambda: report(ada.at(ada.url), bo)] * 4)}
    key = fresh_key()
    second = ok(report(cy, bo, key), 201)["id"]
    assert ids(items(maria, "/v1/admin/reports", player=bo.id, limit=1)) == [first, second]
    assert ids(items(maria, "/v1/admin/reports", player=bo.id, limit=1, order="newest")) == [second, first]

    for _ in range(2):
        closed = ok(maria.post(f"/v1/admin/reports/{second}/close", {"upheld": False, "note": "Banter"}))
    assert {"upheld": False, "note": "Banter", "actor": maria.id}.items() <= closed["verdict"].items()
    problem(maria.post(f"/v1/admin/reports/{second}/close", {"upheld": True}), 409, "report_closed")
    problem(maria.post("/v1/admin/reports/r-none/close", {"upheld": True}), 404, "report_not_found")
    assert ok(report(cy, bo, key), 201)["id"] == second
    assert [(event["report"], event["upheld"]) for event in events(cy, "report_closed")] == [(second, False)]
    assert "Banter" not in json.dumps(told(cy, "report_closed"))
    assert items(bo, "/v1/me/events") == []
    assert ids(items(maria, "/v1/admin/reports", player=bo.id)) == [first]
    assert second in set(ids(items(maria, "/v1/admin/reports", status="closed"))) - set(
        ids(items(maria, "/v1/admin/reports"))
    )


def test_a_download_has_both_sides_but_never_names_a_reporter(maria, ada, bo):
    report_id = ok(report(ada, bo, reason="Secret words"), 201)["id"]
    ok(maria.post(f"/v1/admin/reports/{report_id}/close", {"upheld": True, "note": "Secret note"}))
    ok(maria.post(f"/v1/admin/players/{bo.id}/rename", {"name": "Guest", "reason": "A rude name"}))
    own, other = (ok(one.get("/v1/me/export"))["moderation"] for one in (ada, bo))
    assert [(one["id"], one["reason"], one["upheld"]) for one in own["reports"]] == [(report_id, "Secret words", True)]
    assert [(one["name"], one["upheld"]) for one in other["reports_about_you"]] == [("Bo", True)]
    assert [(one["act"], one["reason"]) for one in other["acts"]] == [("rename", "A rude name")]
    assert [word for word in (ada.id, "Secret") if word in json.dumps(other)] == []


def test_deleting_an_account_takes_its_names_and_words_out_of_all_reports(site, maria, player, bo):
    gone = player("Zebulon")
    match = id_of(start_match([gone, bo]))
    write(gone, match, "Zebulon speaks")
    write(bo, match, "Bo speaks")
    about, by = filed(maria, bo, gone, match=match), filed(maria, gone, bo, match=match, reason="Zebulon complains")
    ok(maria.post(f"/v1/admin/players/{gone.id}/rename", {"name": "Zebulon II", "reason": "Was Zebulon"}))
    assert gone.delete("/v1/me").status_code == 204

    problem(maria.get(f"/v1/admin/reports/{about['id']}"), 404)
    left = ok(maria.get(f"/v1/admin/reports/{by['id']}"))
    assert (left["reason"], quoted(left), left["reporter"]["name"]) == (None, ["Bo speaks"], "Deleted player")
    log = items(maria, "/v1/admin/audit", player=gone.id)
    assert [(entry["act"], entry["reason"]) for entry in log] == [("rename", None)]
    assert b"Zebulon" not in site.store.redis.get(moderation_keys.report(by["id"]))
    ok(maria.post(f"/v1/admin/reports/{by['id']}/close", {"upheld": True}))
    assert "report_closed" not in str(site.store.redis.xrange(lobby_keys.inbox(gone.id)))
